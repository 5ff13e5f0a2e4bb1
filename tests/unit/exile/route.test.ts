import { expect, test } from 'vitest';
import { isInside } from '../../../src/game/core/area.ts';
import { NO_INPUT } from '../../../src/game/core/input.ts';
import { PathField } from '../../../src/game/exile/pilot/path-field.ts';
import { entranceOf } from '../../../src/game/exile/pilot/route.ts';
import { allHold, thingById } from '../../../src/game/exile/rules/conditions.ts';
import type { Room } from '../../../src/game/exile/rules/content.ts';
import { allThings } from '../../../src/game/exile/rules/sleep.ts';
import { step } from '../../../src/game/exile/rules/step.ts';
import { warp } from '../../../src/game/exile/rules/things/spawn.ts';
import { isOn } from '../../../src/game/exile/rules/wiring.ts';
import { explorersOf } from '../../../src/game/exile/rules/world.ts';
import { playOn } from '../../../src/game/runner/run.ts';
import { newCampaign, routeOf, worldAfter, worldBefore } from '../../../tools/campaign/trials.ts';
import { cave as caveOf, explorerIn, hall, player as playerAt, put } from '../../support/game.ts';

const cave = newCampaign().content;
const route = routeOf(cave);
const BARRIERS = ['door', 'grate', 'rubble', 'thicket', 'ice'];
const IMPASSABLE = 1e6;

/** Whether, after these rooms, another is solved by no more than flying there. */
function isFlownTo(room: Room, solved: Room[]) {
  const world = worldAfter(cave, solved, entranceOf(route[solved.length]));
  const [player] = explorersOf(world);
  const field = new PathField(cave.terrain, player);
  for (const thing of allThings(world)) {
    const isShut = BARRIERS.includes(thing.type) && !(thing.type === 'door' && isOn(world, thing.id));
    if (isShut) field.addCost(thing, IMPASSABLE);
  }
  const solves = (place: { x: number; y: number }) =>
    isInside(room, place) && Object.assign(player, place) && allHold(world, room.solved);
  return field.nearest(solves, IMPASSABLE / 100) !== null;
}

test('no goal can be met by flying to the way out of its region, with its puzzles left unsolved', () => {
  const indexOf = (id: string | null) => route.findIndex((room) => room.id === id);
  const skipped = cave.goals.filter(({ after, until }) => {
    const [start, end] = [Math.max(-1, ...after.map(indexOf)) + 1, indexOf(until)];
    return end > start && isFlownTo(route[end], route.slice(0, start));
  });
  expect(skipped.map(({ text }) => text)).toEqual([]);
});

test('the floor of the Plunge gives way under a lummox whose fall was broken', () => {
  const room = route.find(({ id }) => id === 'hollows-plunge');
  const world = worldBefore(cave, room);
  warp(world, thingById(world, 'hollows-plunge.lummox'), { x: room.left + 4, y: room.top + 11.3 });
  warp(world, explorerIn(world), { x: room.left + 4, y: room.top + 6 });
  for (let tick = 0; tick < 60; tick++) step(world, [NO_INPUT]);
  expect(world.destroyed).toContain('hollows-plunge.plug');
});

test('the pilot shoots a wild creature that stands for good between it and its target', () => {
  const room = {
    id: 'range',
    at: [0, 0],
    map: hall(20, 2),
    things: [put('lummox', 'ox', 10, 1.4, { wild: true, roams: 0 }), put('crate', 'box', 15, 1.6)],
    solved: { gone: 'box' },
    solution: [{ shoot: 'box', from: [4, 1.4] }],
  };
  const run = caveOf(hall(20, 2), [playerAt(3, 1.5)], { rooms: [room] });
  playOn(run, run.pilot('expert'), 3600);
  expect(run.world.solved).toEqual(['range']);
});
