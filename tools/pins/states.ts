/** Lists the fields of each mode's state, by playing a scene that uses all of them. */
import { contentOf } from '../../src/cli/installation.ts';
import { NO_INPUT, type Input } from '../../src/game/core/input.ts';
import { DEFAULT_SETUP, stateOf } from '../../src/game/core/mode.ts';
import { WEAPONS } from '../../src/game/exile/rules/weapons/ammo.ts';
import { ACTION as EXPLORE } from '../../src/game/exile/rules/world.ts';
import { openTarget } from '../../src/game/runner/open.ts';
import { ACTION as FLY } from '../../src/game/shooter/rules/world.ts';
import { ROOT } from '../paths.ts';

const TICKS = 1500;

const CAVE = `
cave: 1
size: [200, 6]
map: "${Array.from({ length: 6 }, () => '.'.repeat(200)).join('\\n')}"
things:
  - { type: player, at: [3, 5.5], weapons: [mine] }
  - { type: key, at: [3.3, 5.8] }
  - { type: turret, at: [12, 5.5] }
  - { type: crate, id: load, at: [7, 3] }
  - { type: rope, at: [7, 1], holds: load }
  - { type: crate, at: [190, 5.6] }
  - { type: tuppence, at: [3, 5] }
  - { type: lummox, at: [24, 5.5] }
  - { type: door, id: door, at: [20, 5] }
  - { type: plate, at: [18, 5.93], opens: door }
  - { type: switch, at: [16, 5.5] }
`;

const STAGE = `
stage: 1
timeline:
  - { time: 0, say: Hello, landmark: toll-gate, call: { enemy: gun, count: 2, every: 0.5, x: 360, y: 200 } }
  - { time: 0, call: { enemy: prey, x: 360, y: 600 } }
  - { time: 0, call: { enemy: worm, x: 100, y: 100 } }
  - { time: 99, end: true }
enemies:
  worm: { patience: 1, parts: [{ enemy: prey, behind: 40 }] }
  prey: { health: 1 }
  gun: { health: 99999, routine: gun, weapons: { ray: { laser: { warn: 0.6 } }, shot: { aim: ship, damage: 50, speed: 900 } } }
routines:
  gun:
    - { speed: 50, path: [[300, 200], [400, 200]], wait: 0.2 }
    - { to: [360, 200] }
    - { repeat: 99, fire: [ray, shot], wait: 0.5 }
`;

function addPaths(value: unknown, path: string, paths: Set<string>): void {
  paths.add(path);
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return;
  if (Array.isArray(value) || value instanceof Map) {
    for (const item of value.values()) addPaths(item, `${path}[]`, paths);
  } else {
    for (const [key, item] of Object.entries(value)) addPaths(item, `${path}.${key}`, paths);
  }
}

function pathsIn(text: string, inputAt: (tick: number) => Partial<Input>): string[] {
  const run = openTarget({ name: 'scene', text }, DEFAULT_SETUP, contentOf(ROOT));
  const paths = new Set<string>();
  for (let tick = 0; tick < TICKS; tick++) {
    run.step([{ ...NO_INPUT, ...inputAt(tick) }]);
    addPaths(stateOf(run.world), `state of ${run.world.mode}`, paths);
  }
  return [...paths];
}

export function statePaths(): string[] {
  const exploring = {
    held: EXPLORE.fire | EXPLORE.pocket | EXPLORE.remember,
    aimY: -127,
    weapon: WEAPONS.indexOf('mine') + 1,
  };
  return [
    ...pathsIn(CAVE, (tick) => (tick === 0 ? exploring : { held: EXPLORE.call })),
    ...pathsIn(STAGE, () => ({ held: FLY.fire | FLY.continue })),
  ];
}
