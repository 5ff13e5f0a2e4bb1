/**
 * Makes a pilot's hands a novice's: every press lands a quarter of a second late, and with its aim up to 10° off.
 * The navigator is as late in following a change of goal. Only its balance in the air is as quick as the expert's.
 */
import { axisValue, quantise, type Input } from '../../core/input.ts';
import type { Controller } from '../../core/mode.ts';
import { between, createRandom } from '../../core/random.ts';
import { toTicks } from '../../core/time.ts';
import { atan2, cos, DEGREE, sin } from '../../core/trig.ts';
import { WEAPONS } from '../rules/weapons/ammo.ts';
import { ACTION, type ExileWorld } from '../rules/world.ts';

export const LATE: number = toTicks(0.25);
const WORST_AIM = 10 * DEGREE;

export function asNovice(world: ExileWorld, expert: Controller): Controller {
  const random = createRandom(world.tick + world.random.state, 'pilot');
  const delayed: Input[] = [];
  let error = 0;
  let waitsUntil = 0;

  /** Having decided on a press, it waits to see what that does before making another. Flame is simply held. */
  function decide(wanted: Input): Input {
    const isSpraying = wanted.held === ACTION.fire && WEAPONS[wanted.weapon - 1] === 'flame';
    const presses = wanted.held & ~ACTION.boost;
    if (presses === 0) return wanted;
    if (world.tick < waitsUntil) return isSpraying ? wanted : { ...wanted, held: wanted.held & ACTION.boost };
    waitsUntil = world.tick + LATE + 2;
    error = between(random, -WORST_AIM, WORST_AIM);
    return wanted;
  }

  function misaimed(input: Input): Input {
    if (input.aimX === 0 && input.aimY === 0) return input;
    const angle =
      atan2(axisValue(input.aimY), axisValue(input.aimX)) + (input.held & ~ACTION.boost ? error : 0);
    return { ...input, aimX: quantise(cos(angle)), aimY: quantise(sin(angle)) };
  }

  return () => {
    const [wanted] = expert();
    delayed.push(misaimed(decide(wanted)));
    const late = delayed.length > LATE ? delayed.shift() : undefined;
    const { moveX, moveY } = wanted;
    return [{ ...(late ?? { ...wanted, held: 0 }), moveX, moveY }];
  };
}
