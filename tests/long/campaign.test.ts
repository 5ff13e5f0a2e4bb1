import { describe, expect, test } from 'vitest';
import { NO_INPUT } from '../../src/game/core/input.ts';
import { distance } from '../../src/game/core/maths.ts';
import { Pilot } from '../../src/game/exile/pilot/pilot.ts';
import { step } from '../../src/game/exile/rules/step.ts';
import type { PilotName } from '../../src/game/core/mode.ts';
import type { Room } from '../../src/game/exile/rules/content.ts';
import {
  answersOf,
  attempt,
  DIFFICULTY_FOR,
  newCampaign,
  routeOf,
  truePuzzles,
  worldAfter,
  worldBefore,
} from '../../tools/campaign/trials.ts';
import { isBeatenWhileHovering } from '../../tools/campaign/hovering.ts';
import { explorerIn } from '../support/game.ts';

const SEEDS = [1, 2, 3];
const cave = newCampaign().content;

/** Plays seeds in turn until most have been solved, or cannot be. */
function expectMostSolved(room: Room, pilot: PilotName) {
  const setbacks = [];
  for (const [tried, seed] of SEEDS.entries()) {
    if (tried - setbacks.length > SEEDS.length / 2) break;
    const { isSolved, setback } = attempt(
      worldBefore(cave, room, seed, DIFFICULTY_FOR[pilot]),
      [room],
      pilot,
    );
    if (!isSolved) setbacks.push(setback);
  }
  expect(setbacks.length, setbacks.join('\n')).toBeLessThan(SEEDS.length / 2);
}

describe.each(truePuzzles(cave))('$id', (room) => {
  test.each(answersOf(room))('the expert solves it by its %s on most seeds', (_, answer) => {
    expectMostSolved(answer, 'expert');
  });

  test('the novice solves it on most seeds', () => {
    expectMostSolved(room, 'novice');
  });
});

test.each([...cave.fights.values()].flat())('$id beats a player who hovers and fires in a corner', (room) => {
  const corners = [0, 1].flatMap((x) => [0, 1].map((y) => ({ x, y })));
  expect(corners.filter((corner) => !isBeatenWhileHovering(cave, room, corner))).toEqual([]);
});

test.each([...cave.things.values()].filter(({ type, to }) => type === 'flag' && to))(
  'the expert flies $title in about its par',
  (start) => {
    const world = worldAfter(cave, routeOf(cave), start);
    const pilot = new Pilot(world, explorerIn(world));
    // The Wind Tunnel is a loop, so it must be flown by way of its far end.
    const goals = [
      ...(start.id === 'tunnel-start'
        ? [
            { x: 265, y: 256 },
            { x: 266, y: 296 },
          ]
        : []),
      cave.things.get(start.to),
    ];
    for (const goal of goals)
      while (distance(explorerIn(world), goal) > 1.9 && world.tick < 3600)
        step(world, [pilot.travelTo(goal)]);
    step(world, [NO_INPUT]);
    expect(world.bestTimes.get(start.id)).toBeLessThan(1.25 * 60 * start.par);
  },
);
