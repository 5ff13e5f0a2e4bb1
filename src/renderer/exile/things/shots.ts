import { distance } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import { AMMO, type AmmoName } from '../../../game/exile/rules/weapons/ammo.ts';
import { thingBy } from '../../../game/exile/rules/world.ts';
import { CYAN, FIRE, FROST, GOLD, MAGENTA, mix, ORANGE, RED, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { lamp, type Drawer } from './draw-context.ts';

/** Each also has the sprite `exile/shot-NAME` and the sound `fire-NAME`. A weapon also has `exile/gun-NAME`. */
export interface AmmoLook {
  readonly colour: number;
  /** The impact sound. Only `hit` makes sparks. */
  readonly impact: 'hit' | 'clink' | null;
  /** The screen shake on firing, in pixels. */
  readonly kick: number;
  readonly hasTrail: boolean;
  /** The shot tumbles, and blinks faster as its fuse runs out. */
  readonly hasFuse: boolean;
}

const PLAIN: AmmoLook = { colour: CYAN, impact: 'hit', kick: 0, hasTrail: false, hasFuse: false };

export const AMMO_LOOKS: Record<AmmoName, AmmoLook> = {
  blaster: PLAIN,
  flak: { ...PLAIN, colour: GOLD },
  grenade: { ...PLAIN, colour: GOLD, impact: 'clink', hasFuse: true },
  rocket: { ...PLAIN, colour: FIRE, hasTrail: true },
  shell: { ...PLAIN, colour: ORANGE, hasTrail: true },
  seeker: { ...PLAIN, colour: MAGENTA, hasTrail: true },
  mine: { ...PLAIN, colour: RED, impact: 'clink', hasFuse: true },
  flame: { ...PLAIN, colour: FIRE, impact: null },
  frost: { ...PLAIN, colour: FROST },
  slug: { ...PLAIN, colour: WHITE, kick: 4 },
  tether: { ...PLAIN, impact: 'clink' },
  pusher: PLAIN,
  shard: { ...PLAIN, colour: GOLD },
};

/** Cyan shots are reserved for the player, so an enemy's blaster shot is drawn as a small shell. */
export function hostileLookOf(ammo: AmmoName): AmmoName {
  return ammo === 'blaster' ? 'shell' : ammo;
}
const SMALL_SHELL = 0.75;

/** A shot starts at its shooter's centre, and is not shown until it is about at the muzzle. In tiles. */
const MUZZLE = 0.45;

export const drawShot: Drawer = (ctx, thing, at) => {
  if (!thing.shot) return;
  const { layers, world } = ctx;
  const { ammo, owner, side } = thing.shot;
  const look = side === 'blockade' ? hostileLookOf(ammo) : ammo;
  const shooter = thingBy(world, owner);
  if (shooter && thing.age < 10 && distance(shooter, thing) < MUZZLE) return;
  const spent = thing.age / toTicks(AMMO[ammo].life);
  const { colour, hasFuse } = AMMO_LOOKS[look];
  if (ammo === 'flame') {
    const flame = layers.bloom.draw(
      'effects/fireball',
      at.x,
      at.y,
      thing.serial + spent * 3,
      0.18 + spent * 0.55,
    );
    paint(flame, mix(WHITE, 0xd84a1a, spent), 1.1 - spent * spent);
    layers.light.glow(at.x, at.y, 150, FIRE, 0.5);
    return;
  }
  if (ammo === 'tether' && shooter)
    layers.fittings.strip('exile/line', ctx.placeOf(shooter), at, { pitch: 12 });
  const sprite = layers.marks.draw(
    `exile/shot-${look}`,
    at.x,
    at.y,
    hasFuse ? at.x / 9 : Math.atan2(thing.vy, thing.vx),
    look === ammo ? 1 : SMALL_SHELL,
  );
  if (ammo === 'pusher') paint(sprite, WHITE, 1.2 - spent).scale.set(0.8 + spent);
  if (hasFuse) lamp(ctx, at, RED, Math.sin(spent * spent * 70) > 0 ? 1 : 0.1);
  else layers.bloom.glow(at.x, at.y, 24, colour, 0.55);
  if (ammo !== 'shard') layers.light.lamp(at, 2.2, colour, 1.5);
};
