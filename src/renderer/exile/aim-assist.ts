/** Help with aiming. It acts before the input is made, so the rules know nothing of it. */
import { distance, type Point } from '../../game/core/maths.ts';
import { DEGREE, wrapAngle } from '../../game/core/trig.ts';
import { isRayClear } from '../../game/exile/rules/minds/sight.ts';
import { kindOf, type Thing } from '../../game/exile/rules/things/thing.ts';
import { AMMO } from '../../game/exile/rules/weapons/ammo.ts';
import { playerOf, type ExileWorld } from '../../game/exile/rules/world.ts';

/** In tiles: about as far as can be seen. */
const REACH = 13;
/** How far off a target may be at each step of the setting, and for auto-fire. */
const CONE_A_STEP = 1.5 * DEGREE;
const FIRING_CONE = 5 * DEGREE;
const CENTRE: Point = { x: 0, y: 0 };

function isFoe(thing: Thing): boolean {
  const isMissile = thing.shot?.side === 'blockade' && AMMO[thing.shot.ammo].canBeShotDown;
  return isMissile || kindOf(thing).side === 'blockade';
}

/** The wanted thing in plain sight that lies nearest to a direction, and within the cone about it. */
function targetAlong(
  world: ExileWorld,
  aim: Point,
  cone: number,
  isWanted: (thing: Thing) => boolean,
): Thing | undefined {
  const player = playerOf(world);
  const offBy = ({ x, y }: Point): number =>
    Math.abs(wrapAngle(Math.atan2(y - player.y, x - player.x) - Math.atan2(aim.y, aim.x)));
  return world.things
    .filter((thing) => isWanted(thing) && distance(thing, player) < REACH && offBy(thing) < cone)
    .toSorted((a, b) => offBy(a) - offBy(b))
    .find((thing) => isRayClear(world, player, thing, CENTRE));
}

/** A throw or a lob is left alone, since pointing straight at a target would miss it. */
export function assistedAim(world: ExileWorld, aim: Point, strength: number): Point {
  const { weapon, carrying } = world.explorer;
  if (weapon === null || carrying !== 0 || AMMO[weapon].weight !== 0) return aim;
  const target = targetAlong(
    world,
    aim,
    strength * CONE_A_STEP,
    (thing) => isFoe(thing) || thing.type === 'switch',
  );
  const player = playerOf(world);
  return target ? { x: target.x - player.x, y: target.y - player.y } : aim;
}

export function isAimedAtFoe(world: ExileWorld): boolean {
  const { aim, carrying } = world.explorer;
  return carrying === 0 && targetAlong(world, aim, FIRING_CONE, isFoe) !== undefined;
}
