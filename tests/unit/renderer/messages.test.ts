import { expect, test } from 'vitest';
import { Berth, isInTheWay } from '../../../src/renderer/exile/hud/berth.ts';
import { Messages } from '../../../src/renderer/exile/hud/messages.ts';
import {
  crewTally,
  newsOfFind,
  newsOfSolving,
  remarkOnSolving,
} from '../../../src/renderer/exile/hud/news.ts';
import { noticesAbout } from '../../../src/renderer/exile/hud/notices.ts';
import { cave, hall, hold, player, put } from '../../support/game.ts';

function reader(things: object[], more: object = {}) {
  const run = cave(hall(20, 4), [player(3, 3.5), ...things], more);
  const messages = new Messages(run.world);
  const play = (ticks: number, line: object = {}) => hold(run, ticks, line, () => messages.update());
  return { messages, play };
}

test('a log that has been read is offered again, and is shown over a speaker', () => {
  const { messages, play } = reader([
    put('log', 'note', 3.5, 3.5, { title: 'Pell', text: 'Pears.' }),
    put('speaker', 'horn', 2, 2, { text: 'Rent.' }),
  ]);
  play(30);
  expect([messages.sign?.text, messages.notice?.text]).toEqual(['Rent.', '{use} Read again']);
  play(1, { hold: ['use'] });
  expect([messages.sign, messages.notice]).toMatchObject([{ from: 'Pell', text: 'Pears.' }, null]);
});

test('a bell is offered only within reach, and not at first', () => {
  const room = { id: 'room', at: [0, 0], size: [20, 4], solved: { in: [19, 0, 1, 1] } };
  const { messages, play } = reader([], { rooms: [{ ...room, things: [put('waypoint', 'post', 3, 3.5)] }] });
  play(30);
  expect(messages.notice).toBeNull();
  play(600);
  expect(messages.notice?.text).toContain('{use} Ring');
  play(120, { move: [1, 0] });
  expect(messages.notice).toBeNull();
});

test('a log gives way to a sign further on, and a voice is not heard through a door', () => {
  const { messages, play } = reader([
    put('log', 'note', 3.5, 3.5, { title: 'Pell', text: 'Pears. '.repeat(40) }),
    put('sign', 'sign', 11, 3.5, { text: 'Mind the door.' }),
    put('door', 'door', 15, 2, { length: 4 }),
    put('speaker', 'horn', 16, 3, { text: 'Rent.' }),
  ]);
  play(5);
  messages.read('note');
  play(200, { move: [1, 0] });
  expect(messages.sign?.text).toBe('Mind the door.');
});

test('a voice has its say once, and then leaves the screen to one who is working beside it', () => {
  const { messages, play } = reader([put('speaker', 'horn', 2, 2, { text: 'Rent.' })]);
  play(60);
  expect(messages.sign).toMatchObject({ from: 'The Landlord', text: 'Rent.' });
  play(600);
  expect(messages.sign).toBeNull();
});

test('words go where they hide least', () => {
  const berthWith = (...things: object[]) => {
    const berth = new Berth(cave(hall(24, 13), [player(12, 6.5), ...things]).world);
    berth.update('Rent.', { left: 0, top: 0, width: 24, height: 13 });
    return berth.name;
  };
  const [below, above] = [put('switch', 'below', 12, 11.5), put('switch', 'above', 12, 3)];
  expect([berthWith(), berthWith(below), berthWith(below, above)]).toEqual(['low', 'high', 'left']);
});

test('the journal repeats the words round about, nearest first, but none that are yet to be seen', () => {
  const run = cave(hall(40, 4), [
    player(3, 3.5),
    put('speaker', 'horn', 12, 2, { text: 'Rent.' }),
    put('sign', 'near', 8, 3.5, { text: 'Mind.' }),
    put('sign', 'unseen', 16.5, 3.5, { text: 'Surprise.' }),
  ]);
  hold(run, 20);
  expect(noticesAbout(run.world).map(({ text }) => text)).toEqual(['Mind.', 'Rent.']);
});

test('a prize is named, and then its secret is counted', () => {
  const things = [put('find', 'prize', 3, 3.5, { gives: 'flame' })];
  const room = { id: 'nook', name: 'The Nook', secret: true, at: [0, 0], size: [9, 4], things };
  const run = cave(hall(20, 4), [player(3, 3.5)], { rooms: [{ ...room, solved: { gone: 'prize' } }] });
  const messages = new Messages(run.world);
  const headings = new Set<string | undefined>();
  for (let tick = 0; tick < 600; tick++) {
    run.step([]);
    for (const { type, subject } of run.world.events.splice(0)) {
      const news = type === 'find' ? newsOfFind(subject, run.world) : newsOfSolving(subject, run.world);
      if (news) messages.celebrate(news);
    }
    messages.update();
    headings.add(messages.notice?.from);
  }
  expect([...headings].filter(Boolean)).toEqual(['New weapon: Flamer', 'Secret 1 of 1']);
});

test('hints are mentioned to one who has been long in a puzzle, and then left alone', () => {
  const room = { id: 'room', at: [0, 0], size: [20, 4], hints: ['East.'], solved: { in: [19, 0, 1, 1] } };
  const { messages, play } = reader([], { rooms: [room] });
  const noticeAfter = (seconds: number) => play(seconds * 60) && messages.notice?.text;
  expect([85, 7, 20].map(noticeAfter)).toEqual([undefined, expect.stringContaining('hints'), undefined]);
});

test('only a corner with something behind it is in the way', () => {
  const { world } = cave(hall(24, 13), [player(12, 6.5), put('turret', 'gun', 3, 1)]);
  const view = { left: 0, top: 0, width: 24, height: 13 };
  expect([isInTheWay(world, view, 'top left'), isInTheWay(world, view, 'top right')]).toEqual([true, false]);
});

test('a voice does not go on about a door that was opened long ago', () => {
  const things = [
    put('speaker', 'horn', 2, 2, { text: 'It is shut.' }),
    put('door', 'door', 9, 2, { length: 4 }),
  ];
  const rooms = [
    { id: 'room', at: [0, 0], size: [20, 4], things, opens: 'door', solved: { in: [19, 0, 1, 1] } },
  ];
  const heardAfter = (...solved: string[]) => {
    const { world } = cave(hall(20, 4), [player(3, 3.5)], { rooms });
    world.solved.push(...solved);
    const messages = new Messages(world);
    messages.update();
    return messages.sign?.text;
  };
  expect([heardAfter('room'), heardAfter('room', 'another')]).toEqual(['It is shut.', undefined]);
});

test('words get out of the explorer’s way at once', () => {
  const berth = new Berth(cave(hall(24, 13), [player(12, 6.5)]).world);
  berth.update('Rent.', { left: 0, top: 0, width: 24, height: 13 });
  berth.update('Rent.', { left: 0, top: -5, width: 24, height: 13 });
  expect(berth.name).toBe('high');
});

test('two voices in one room do not start again as the player goes to and fro', () => {
  const { messages, play } = reader([
    put('speaker', 'horn', 2, 2, { text: 'Rent.' }),
    put('speaker', 'other', 18, 2, { text: 'Now.' }),
  ]);
  play(600);
  play(900, { move: [1, 0] });
  play(200, { move: [-1, 0] });
  expect(messages.sign).toBeNull();
});

test('the bell is mentioned, once, a while after a piece of the puzzle is lost', () => {
  const things = [put('waypoint', 'post', 17, 3.5), put('crate', 'box', 7, 3.6, { toughness: 0.01 })];
  const room = {
    id: 'room',
    hints: ['East.'],
    at: [0, 0],
    size: [20, 4],
    solved: { in: [19, 0, 1, 1] },
    things,
  };
  const { messages, play } = reader([], { rooms: [room] });
  play(1300);
  expect(messages.notice).toBeNull();
  play(30, { aim: [1, 0], hold: ['fire'] });
  play(1300);
  expect(messages.notice?.text).toContain('The bell');
  play(1300);
  expect(messages.notice).toBeNull();
});

test('a prize is named at once, ahead of older news', () => {
  const { messages, play } = reader([]);
  messages.celebrate({ from: 'Solved', text: '' });
  messages.celebrate({ text: 'Go west.' });
  play(60);
  messages.celebrate({ from: 'Rockets', text: 'Bang', isPrize: true });
  const textAfter = (ticks: number) => play(ticks) && messages.notice?.text;
  expect([1, 300, 300].map(textAfter)).toEqual(['Bang', 'Go west.', undefined]);
});

test('one of the crew is counted and heard out, and only then remarked on', () => {
  const things = [put('crew', 'pell', 3.5, 3.5, { title: 'Pell', text: 'At last.' })];
  const room = { id: 'cell', at: [0, 0], size: [9, 4], things, says: 'The Landlord: He has left.' };
  const run = cave(hall(20, 4), [player(3, 3.5)], { rooms: [{ ...room, solved: { gone: 'pell' } }] });
  const messages = new Messages(run.world);
  const shown = new Set();
  for (let tick = 0; tick < 900; tick++) {
    run.step([]);
    for (const { type, subject } of run.world.events.splice(0)) {
      if (type === 'solved') messages.overhear(remarkOnSolving(subject, run.world));
      if (type === 'read') messages.read(subject);
    }
    messages.update();
    if (messages.sign) shown.add(`${messages.sign.from} says ${messages.sign.text}`);
  }
  expect([...shown]).toEqual(['Pell says At last.', 'The Landlord says He has left.']);
  expect([crewTally(run.world), newsOfSolving('cell', run.world)]).toEqual(['Crew found: 1 of 1', undefined]);
});

test('time that was skipped is not taken for time spent stuck', () => {
  const room = { id: 'room', at: [0, 0], size: [20, 4], hints: ['East.'], solved: { in: [19, 0, 1, 1] } };
  const run = cave(hall(20, 4), [player(3, 3.5)], { rooms: [room] });
  const messages = new Messages(run.world);
  hold(run, 100 * 60);
  messages.update();
  expect(messages.notice).toBeNull();
});
