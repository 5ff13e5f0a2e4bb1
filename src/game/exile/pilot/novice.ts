/**
 * Wraps a pilot to act like a novice: each press is delayed by a quarter of a second, with up to 10° of aim error.
 * The navigator reacts to a new goal with the same delay. Only the movement stick is not delayed.
 */
import { axisValue, quantise, type Input } from '../../core/input.ts';
import { between, createRandom } from '../../core/random.ts';
import { toTicks } from '../../core/time.ts';
import { atan2, cos, DEGREE, sin } from '../../core/trig.ts';
import { WEAPONS } from '../rules/weapons/ammo.ts';
import { ACTION, type ReadonlyWorld } from '../rules/world.ts';

export const LATE: number = toTicks(0.25);
const MAX_AIM_ERROR = 10 * DEGREE;

export function asNovice(world: ReadonlyWorld, expert: () => Input, player: number): () => Input {
  const random = createRandom(world.tick + world.random.state + player, 'pilot');
  const delayed: Input[] = [];
  let error = 0;
  let waitsUntil = 0;

  /** After a press, waits to see its result before making another. The flamer is simply held down. */
  function decide(wanted: Input): Input {
    const isSpraying = wanted.held === ACTION.fire && WEAPONS[wanted.weapon - 1] === 'flame';
    const presses = wanted.held & ~ACTION.boost;
    if (presses === 0) return wanted;
    if (world.tick < waitsUntil) return isSpraying ? wanted : { ...wanted, held: wanted.held & ACTION.boost };
    waitsUntil = world.tick + LATE + 2;
    error = between(random, -MAX_AIM_ERROR, MAX_AIM_ERROR);
    return wanted;
  }

  function misaimed(input: Input): Input {
    if (input.aimX === 0 && input.aimY === 0) return input;
    const angle =
      atan2(axisValue(input.aimY), axisValue(input.aimX)) + (input.held & ~ACTION.boost ? error : 0);
    return { ...input, aimX: quantise(cos(angle)), aimY: quantise(sin(angle)) };
  }

  return () => {
    const wanted = expert();
    delayed.push(misaimed(decide(wanted)));
    const late = delayed.length > LATE ? delayed.shift() : undefined;
    const { moveX, moveY } = wanted;
    return { ...(late ?? { ...wanted, held: 0 }), moveX, moveY };
  };
}
