/** Aim assist. It is applied before the input is built, so the game rules do not know about it. */
import { distance, type Point } from '../../game/core/maths.ts';
import { DEGREE, wrapAngle } from '../../game/core/trig.ts';
import { kindOf } from '../../game/exile/rules/kinds/kinds.ts';
import { hasFullHands } from '../../game/exile/rules/life/riding.ts';
import { isRayClear } from '../../game/exile/rules/minds/sight.ts';
import type { ReadonlyExplorer, ReadonlyThing } from '../../game/exile/rules/things/thing.ts';
import { AMMO } from '../../game/exile/rules/weapons/ammo.ts';
import type { ReadonlyWorld } from '../../game/exile/rules/world.ts';

/** In tiles: roughly the visible range. */
const REACH = 13;
/** The cone's half-angle for each step of the aim assist setting, and for auto-fire. */
const CONE_PER_STEP = 1.5 * DEGREE;
const FIRING_CONE = 5 * DEGREE;
const CENTRE: Point = { x: 0, y: 0 };

function isFoe(thing: ReadonlyThing): boolean {
  const isMissile = thing.shot?.side === 'blockade' && AMMO[thing.shot.ammo].canBeShotDown;
  return isMissile || kindOf(thing).side === 'blockade';
}

/** The matching thing in line of sight that is closest in angle to `aim`, and within `cone` radians of it. */
function targetAlong(
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  aim: Point,
  cone: number,
  isWanted: (thing: ReadonlyThing) => boolean,
): ReadonlyThing | undefined {
  const angleTo = ({ x, y }: Point): number =>
    Math.abs(wrapAngle(Math.atan2(y - explorer.y, x - explorer.x) - Math.atan2(aim.y, aim.x)));
  return world.things
    .filter((thing) => isWanted(thing) && distance(thing, explorer) < REACH && angleTo(thing) < cone)
    .toSorted((a, b) => angleTo(a) - angleTo(b))
    .find((thing) => isRayClear(world, explorer, thing, CENTRE));
}

/** Throws and arcing shots get no assist, since aiming them straight at a target would miss. */
export function assistedAim(
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  aim: Point,
  strength: number,
): Point {
  const { weapon } = explorer.suit;
  if (weapon === null || hasFullHands(world, explorer) || AMMO[weapon].weight !== 0) return aim;
  const target = targetAlong(
    world,
    explorer,
    aim,
    strength * CONE_PER_STEP,
    (thing) => isFoe(thing) || thing.lever !== null,
  );
  return target ? { x: target.x - explorer.x, y: target.y - explorer.y } : aim;
}

export function isAimedAtFoe(world: ReadonlyWorld, explorer: ReadonlyExplorer): boolean {
  const { aim } = explorer.suit;
  return (
    !hasFullHands(world, explorer) && targetAlong(world, explorer, aim, FIRING_CONE, isFoe) !== undefined
  );
}
