/** The constraints that hold a load to an explorer. */
import { distance } from '../../../core/maths.ts';
import { announceBy } from '../events.ts';
import { hasHabit } from '../life/creature.ts';
import { motor, type Constraint } from '../physics/constraint.ts';
import { boxGap } from '../physics/shape.ts';
import { fromLocal } from '../physics/turn.ts';
import { isFixture, turns, type Explorer } from '../things/thing.ts';
import type { ExileWorld } from '../world.ts';
import { loadOf, type Load } from './carrying.ts';
import { awaitsRevival, bearWeight, cling, helperOf, passThrough, takesTwo } from './teamwork.ts';
import { isLong, turnWrist } from './wrist.ts';

/** In tiles, from the suit's centre: where a load is held, and where the grip breaks. */
const HOLD_DISTANCE = 0.55;
const GRIP_BREAK_DISTANCE = 2.2;
/** In tiles: from the side of a load that two carry to each one's centre, and from the middle of a mount to each seat. */
const AT_THE_SIDE = 0.2;
const TWO_SEATS = 0.35;
/** A load is never held lower than this, or it would prop the explorer up off the floor. */
const LOWEST_HOLD = 0.05;
/** In tiles, from a mount's back to its rider's centre. */
const SADDLE = 0.2;
const GRIP_FORCE = 5000;
const GRIP_SPEED = 9;

export function createGrip(): [Constraint, Constraint] {
  return [motor({ x: 1, y: 0 }, 0, GRIP_FORCE, GRIP_SPEED), motor({ x: 0, y: 1 }, 0, GRIP_FORCE, GRIP_SPEED)];
}

/** Sets where the grip holds the load: along the aim or, if it is shared or too heavy, from one side. */
function aimGrip(explorer: Explorer, load: Load, helper: Explorer | undefined, isHeavy: boolean): void {
  const {
    aim,
    grip: [across, down],
  } = explorer.suit;
  const other = helper ?? load;
  const side = explorer.x < other.x || (explorer.x === other.x && explorer.serial < other.serial) ? 1 : -1;
  if (hasHabit(load, 'mount')) {
    across.max = helper ? side * TWO_SEATS : 0;
    down.max = load.halfHeight + SADDLE;
  } else if (helper || isHeavy) {
    across.max = side * (load.turn && isLong(load.turn) ? HOLD_DISTANCE : load.halfWidth + AT_THE_SIDE);
    down.max = 0;
  } else {
    across.max = aim.x * HOLD_DISTANCE;
    down.max = Math.min(aim.y * HOLD_DISTANCE, LOWEST_HOLD);
  }
}

/** Holds the load, with constraints that apply equal and opposite forces to both bodies. */
export function carry(world: ExileWorld, explorer: Explorer): void {
  const { suit } = explorer;
  const { space, solver } = world.scratch;
  const load = loadOf(world, explorer);
  const handle = load?.turn ? fromLocal(load, suit.gripAt[1]) : load;
  const isMount = load !== undefined && hasHabit(load, 'mount');
  const isHeavy = load !== undefined && takesTwo(world, load);
  if (
    !load ||
    !handle ||
    // One who is down could not let go, and would hold the partner fast.
    awaitsRevival(world, explorer) ||
    (isMount || isHeavy ? 2 * boxGap(load, explorer) : distance(handle, explorer)) > GRIP_BREAK_DISTANCE ||
    !space.isClear(explorer, handle, isFixture)
  ) {
    if (load) announceBy(world, explorer, { type: 'release' });
    suit.carrying = 0;
    return;
  }
  load.body.heldAt = load.body.handledAt = world.tick;
  const [across, down] = suit.grip;
  const helper = helperOf(world, explorer);
  aimGrip(explorer, load, helper, isHeavy);
  if (helper || load.suit || isHeavy) passThrough(world, explorer, load);
  if (isHeavy && !helper) return cling(explorer, load, { x: handle.x - across.max, y: handle.y });
  if (helper && !isMount) bearWeight(world, explorer, load);
  solver.constrain(across, explorer, load, suit.gripAt);
  solver.constrain(down, explorer, load, suit.gripAt);
  if (turns(load) && !(helper && isLong(load.turn))) turnWrist(load, suit.gripAt[1], suit.aim);
}
