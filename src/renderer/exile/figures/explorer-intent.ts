/** The stance that an explorer is easing towards, from what its body is doing. Angles are radians. */
import { clamp } from '../../../game/core/maths.ts';
import { awaitsRevival } from '../../../game/exile/rules/explorer/teamwork.ts';
import { hasFullHands } from '../../../game/exile/rules/life/riding.ts';
import type { ReadonlyExplorer } from '../../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import type { Intent } from './intent.ts';

/** Tiles/s. Any faster along a floor is flying. */
const MAX_WALK_SPEED = 5;
const SWIMS_AT_WETNESS = 0.6;
/** At full thrust. Speed adds a little. */
const LEAN = { walking: 0.12, flying: 0.32, swimming: 0.9, perSpeed: 0.015, maxForSpeed: 0.2, down: 1.1 };
/** The fraction of the aim's slope that the head follows. */
const HEAD_FOLLOWS = 0.4;
/** A load is held no lower than this slope. */
const LOWEST_CARRY = 0.3;

export function isWalking(explorer: ReadonlyExplorer): boolean {
  return explorer.body.isGrounded && Math.abs(explorer.vx) < MAX_WALK_SPEED;
}

export function isSwimming(explorer: ReadonlyExplorer): boolean {
  return explorer.wetness > SWIMS_AT_WETNESS;
}

export function explorerIntent(world: ReadonlyWorld, explorer: ReadonlyExplorer): Intent {
  const { aim, thrust } = explorer.suit;
  const isLaden = hasFullHands(world, explorer);
  const facing = aim.x < 0 ? -1 : 1;
  const forSpeed = clamp(explorer.vx * LEAN.perSpeed, -LEAN.maxForSpeed, LEAN.maxForSpeed);
  const inFlight = thrust.x * (isSwimming(explorer) ? LEAN.swimming : LEAN.flying) + forSpeed;
  const upright = isWalking(explorer) ? thrust.x * LEAN.walking : inFlight;
  const lean = awaitsRevival(world, explorer) ? -facing * LEAN.down : upright;
  const slope = Math.asin(clamp(aim.y, -1, isLaden ? LOWEST_CARRY : 1));
  const moving = isSwimming(explorer) ? 'swims' : 'flies';
  const activity = isLaden ? 'carries' : isWalking(explorer) ? 'idle' : moving;
  return {
    alertness: 'awake',
    facing,
    lean,
    gape: 0,
    aim: slope - lean * facing,
    look: HEAD_FOLLOWS * slope,
    footing: Number(isWalking(explorer)),
    activity,
  };
}
