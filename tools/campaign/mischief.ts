/** What a careless or curious player might do to a world, for checking that it can still be won. */
import { NO_INPUT, quantise, type Input } from '../../src/game/core/input.ts';
import { distance } from '../../src/game/core/maths.ts';
import { between, createRandom, nextRandom } from '../../src/game/core/random.ts';
import { toTicks } from '../../src/game/core/time.ts';
import { freezeFlow } from '../../src/game/exile/rules/flow/plumbing.ts';
import { columnOf, FULL, rowOf } from '../../src/game/exile/rules/flow/water-grid.ts';
import { WEAPONS } from '../../src/game/exile/rules/weapons/ammo.ts';
import { ACTION, ACTIONS, explorersOf, type ExileWorld } from '../../src/game/exile/rules/world.ts';
import { play } from './trials.ts';

/** In tiles. */
const REACH = 14;

/** Monkey test: plays a minute of random inputs, each held briefly. */
export function flail(world: ExileWorld, seed: number): void {
  const random = createRandom(seed, 'pilot');
  const axis = (): number => quantise(between(random, -1, 1));
  let input = NO_INPUT;
  const next = (): Input[] => {
    if (nextRandom(random) > 1 / 20) return [input];
    const held = ACTIONS.reduce(
      (bits, action) => bits | (nextRandom(random) < (action === 'fire' ? 0.5 : 0.12) ? ACTION[action] : 0),
      0,
    );
    const weapon = Math.floor(between(random, 0, WEAPONS.length + 1));
    input = { ...NO_INPUT, moveX: axis(), moveY: axis(), aimX: axis(), aimY: axis(), held, weapon };
    return [input];
  };
  play(world, next, toTicks(60));
}

/** Destroys everything destructible nearby, however well armoured. */
export function wreck(world: ExileWorld): void {
  const [player] = explorersOf(world);
  for (const thing of world.things) {
    const canBeHarmed = thing.health < Infinity && thing.armour < Infinity && thing !== player;
    if (canBeHarmed && distance(thing, player) < REACH) thing.health = 0;
  }
  play(world, () => [NO_INPUT], toTicks(2));
}

function wetCellsInReach(world: ExileWorld): number[] {
  const [{ x, y }] = explorersOf(world);
  const { water } = world.scratch;
  const reach = { left: x - REACH, top: y - REACH, width: 2 * REACH, height: 2 * REACH };
  return water.cellsIn(reach).filter((cell) => water.volume(cell) > FULL / 2);
}

export function canDrain(world: ExileWorld): boolean {
  return wetCellsInReach(world).length > 0;
}

/** Takes away all the water nearby, as if it had run down a drain. */
export function drain(world: ExileWorld): void {
  const { water } = world.scratch;
  for (const cell of wetCellsInReach(world)) {
    water.add(cell, -FULL);
    water.stirAround(cell);
  }
  play(world, () => [NO_INPUT], toTicks(2));
}

/** Only frost makes a dam. */
export function canDam(world: ExileWorld): boolean {
  return explorersOf(world)[0].suit.weapons.includes('frost') && canDrain(world);
}

/** Freezes all the water nearby. */
export function dam(world: ExileWorld): void {
  for (const cell of wetCellsInReach(world))
    freezeFlow(world, { x: columnOf(cell) + 0.5, y: rowOf(cell) + 0.5 });
  play(world, () => [NO_INPUT], toTicks(2));
}
