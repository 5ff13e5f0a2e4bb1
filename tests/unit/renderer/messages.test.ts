import { expect, test } from 'vitest';
import { Messages } from '../../../src/renderer/exile/hud/messages.ts';
import { crewTally, remarkOnSolving } from '../../../src/renderer/exile/hud/news.ts';
import { nearbySigns } from '../../../src/renderer/exile/hud/notices.ts';
import { pagesOf } from '../../../src/renderer/exile/hud/subtitle.ts';
import { cave, explorerIn, hall, hold, player, put } from '../../support/game.ts';

function reader(things: object[], more: object = {}) {
  const run = cave(hall(20, 4), [player(3, 3.5), ...things], more);
  const messages = new Messages(run.world, explorerIn(run.world));
  const play = (ticks: number, line: object = {}) => hold(run, ticks, line, () => messages.update());
  return { messages, play, world: run.world };
}

test('a bell is offered only within reach, and not at first', () => {
  const room = { id: 'room', at: [0, 0], size: [20, 4], solved: { in: [19, 0, 1, 1] } };
  const { messages, play } = reader([], { rooms: [{ ...room, things: [put('waypoint', 'post', 3, 3.5)] }] });
  play(30);
  expect(messages.shown).toBeNull();
  play(600);
  expect(messages.shown?.text).toContain('{use} Ring');
  play(120, { move: [1, 0] });
  expect(messages.shown).toBeNull();
});

test('a voice has its say once, and then leaves the screen to one who is working beside it', () => {
  const { messages, play } = reader([put('speaker', 'horn', 2, 2, { text: 'Rent.' })]);
  play(60);
  expect(messages.shown).toMatchObject({ from: 'The Landlord', text: 'Rent.' });
  play(600);
  expect(messages.shown).toBeNull();
});

test('the journal repeats the words round about, nearest first, but none that are yet to be seen', () => {
  const run = cave(hall(40, 4), [
    player(3, 3.5),
    put('speaker', 'horn', 12, 2, { text: 'Rent.' }),
    put('sign', 'near', 8, 3.5, { text: 'Mind.' }),
    put('sign', 'unseen', 16.5, 3.5, { text: 'Surprise.' }),
  ]);
  hold(run, 20);
  expect(nearbySigns(run.world, explorerIn(run.world)).map(({ text }) => text)).toEqual(['Mind.', 'Rent.']);
});

test('hints are mentioned to one who has been long in a puzzle, and then left alone', () => {
  const room = { id: 'room', at: [0, 0], size: [20, 4], hints: ['East.'], solved: { in: [19, 0, 1, 1] } };
  const { messages, play } = reader([], { rooms: [room] });
  const noticeAfter = (seconds: number) => play(seconds * 60) && messages.shown?.text;
  expect([85, 7, 20].map(noticeAfter)).toEqual([undefined, expect.stringContaining('hints'), undefined]);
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
    const messages = new Messages(world, explorerIn(world));
    world.solved.push(...solved);
    messages.update();
    return messages.shown?.text;
  };
  expect([heardAfter('room'), heardAfter('room', 'another')]).toEqual(['It is shut.', undefined]);

  const { world } = cave(hall(20, 4), [player(3, 3.5)], { rooms });
  world.solved.push('room');
  const afterLoading = new Messages(world, explorerIn(world));
  afterLoading.update();
  expect(afterLoading.shown).toBeNull();
});

test('two voices in one room do not start again as the player goes to and fro', () => {
  const { messages, play } = reader([
    put('speaker', 'horn', 2, 2, { text: 'Rent.' }),
    put('speaker', 'other', 18, 2, { text: 'Now.' }),
  ]);
  play(600);
  play(900, { move: [1, 0] });
  play(200, { move: [-1, 0] });
  expect(messages.shown).toBeNull();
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
  expect(messages.shown).toBeNull();
  play(30, { aim: [1, 0], hold: ['fire'] });
  play(1300);
  expect(messages.shown?.text).toContain('The bell');
  play(1300);
  expect(messages.shown).toBeNull();
});

test('time that was skipped is not taken for time spent stuck', () => {
  const room = { id: 'room', at: [0, 0], size: [20, 4], hints: ['East.'], solved: { in: [19, 0, 1, 1] } };
  const run = cave(hall(20, 4), [player(3, 3.5)], { rooms: [room] });
  const messages = new Messages(run.world, explorerIn(run.world));
  hold(run, 100 * 60);
  messages.update();
  expect(messages.shown).toBeNull();
});

test('a log waits to be read, interrupts a voice, and turns its page at each press', () => {
  const text = `${'Pears. '.repeat(15)}And plums.`;
  const { messages, play } = reader([
    put('log', 'note', 3.5, 3.5, { title: 'Pell', text }),
    put('speaker', 'horn', 2, 2, { text: 'Rent.' }),
  ]);
  const afterPress = () => play(2, { hold: ['use'] }) && play(2) && messages.shown?.text;
  play(30);
  expect([messages.shown?.text, messages.logInReach?.id]).toEqual(['Rent.', 'note']);
  expect([afterPress(), afterPress(), afterPress()]).toEqual([
    'Pears. '.repeat(15).trim(),
    'And plums.',
    'Rent.',
  ]);
});

test('a log gives way to a sign further on, and a voice is not heard through a door', () => {
  const { messages, play } = reader([
    put('log', 'note', 3.5, 3.5, { title: 'Pell', text: 'Pears. '.repeat(40) }),
    put('sign', 'sign', 11, 3.5, { text: 'Mind the door.' }),
    put('door', 'door', 15, 2, { length: 4 }),
    put('speaker', 'horn', 16, 3, { text: 'Rent.' }),
  ]);
  play(5, { hold: ['use'] });
  const shown = new Set<string | undefined>();
  for (let step = 0; step < 60; step++)
    shown.add(play(10, { move: [1, 0] }) && messages.shown?.text.slice(0, 5));
  expect([...shown].filter(Boolean)).toEqual(['Pears', 'Mind ']);
});

test('words about a room stop when the player has left it', () => {
  const things = [put('speaker', 'horn', 2, 2, { text: 'Rent. '.repeat(60) })];
  const { messages, play } = reader([], { rooms: [{ name: 'Hall', at: [0, 0], size: [6, 4], things }] });
  play(60);
  expect(messages.shown?.text).toContain('Rent.');
  play(200, { move: [1, 0] });
  expect(messages.shown).toBeNull();
});

test('a find is named at once, and the remark that it interrupts follows', () => {
  const { messages, play } = reader([]);
  messages.remark({ text: 'Go west.' }, { x: 3, y: 3 });
  play(60);
  messages.tell({ from: 'Rockets', text: 'Bang' });
  const textAfter = (ticks: number) => play(ticks) && messages.shown?.text;
  expect([1, 200, 200].map(textAfter)).toEqual(['Bang', 'Go west.', undefined]);
});

test('one of the crew is heard out, and only then remarked on', () => {
  const things = [put('crew', 'pell', 3.5, 3.5, { title: 'Pell', text: 'At last.' })];
  const room = { id: 'cell', at: [0, 0], size: [9, 4], things, says: 'The Landlord: He has left.' };
  const run = cave(hall(20, 4), [player(3, 3.5)], { rooms: [{ ...room, solved: { gone: 'pell' } }] });
  const messages = new Messages(run.world, explorerIn(run.world));
  const shown = new Set();
  for (let tick = 0; tick < 900; tick++) {
    run.step([]);
    for (const event of run.world.events.splice(0)) {
      if (event.type === 'solved') messages.remark(remarkOnSolving(event.id, run.world), event);
      if (event.type === 'read') messages.meet(event.id);
    }
    messages.update();
    if (messages.shown) shown.add(`${messages.shown.from} says ${messages.shown.text}`);
  }
  expect([...shown]).toEqual(['Pell says At last.', 'The Landlord says He has left.']);
  expect(crewTally(run.world)).toEqual({ text: 'Crew found: 1 of 1' });
});

test('a cave with no crew has no tally of them', () => {
  expect(crewTally(cave(hall(20, 4), [player(3, 3.5)]).world)).toBeUndefined();
});

test.each([
  ['One two three. Four five six seven', ['One two three.', 'Four five six seven']],
  ['One two three, four five six seven', ['One two three,', 'four five six seven']],
  ['One two three four five six seven', ['One two three four', 'five six seven']],
  ['x'.repeat(25), ['x'.repeat(20), 'x'.repeat(5)]],
])('pages break at the strongest pause that there is: %s', (text, pages) => {
  expect(pagesOf(text, 20)).toEqual(pages);
});

test('a quip that has had to wait is dropped, and one that has not is heard out', () => {
  const { messages, play } = reader([]);
  messages.aside({ text: `${'Pears. '.repeat(15)}And plums.` });
  messages.aside({ text: 'Too late.' });
  const shown = new Set(Array.from({ length: 100 }, () => play(10) && messages.shown?.text.slice(0, 5)));
  expect([...shown]).toEqual(['Pears', 'And p', undefined]);
});

test('a puzzle’s only creature is said to be coming back', () => {
  const things = [put('filch', 'thief', 6, 3.7, { returns: true })];
  const room = {
    id: 'room',
    hints: ['East.'],
    at: [0, 0],
    size: [20, 4],
    solved: { in: [19, 0, 1, 1] },
    things,
  };
  const { messages, play, world } = reader([], { rooms: [room] });
  play(10);
  expect(messages.shown).toBeNull();
  world.things.find(({ type }) => type === 'filch').health = 0;
  play(10);
  expect(messages.shown?.text).toBe('The filch is gone. Another will be along soon');
});

test('in a quake, only a voice that came with it speaks', () => {
  const rooms = [
    { id: 'start', at: [0, 0], size: [6, 4], solved: { in: [0, 0, 6, 4] } },
    { id: 'out', at: [17, 0], size: [3, 4], solved: { in: [0, 0, 3, 4] } },
  ];
  const heard = (more: object) => {
    const speaker = put('speaker', 'horn', 9, 2, { text: 'Rent.', ...more });
    const { messages, play } = reader([speaker], {
      rooms,
      quake: { after: 'start', until: 'out', every: 60 },
    });
    const texts = new Set();
    for (let step = 0; step < 12; step++) {
      play(10, { move: [0.6, 0] });
      texts.add(messages.shown?.text);
    }
    return texts.has('Rent.');
  };
  expect([heard({}), heard({ after: 'start' })]).toEqual([false, true]);
});
