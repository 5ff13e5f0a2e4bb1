import { distance } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import { AMMO, type AmmoName } from '../../../game/exile/rules/weapons/ammo.ts';
import { thingBy } from '../../../game/exile/rules/world.ts';
import { CYAN, FIRE, FROST, GOLD, MAGENTA, mix, ORANGE, RED, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { lamp, type Drawer } from './sketch.ts';

const SHOT_COLOURS: Partial<Record<AmmoName, number>> = {
  flak: GOLD,
  grenade: GOLD,
  rocket: FIRE,
  shell: ORANGE,
  seeker: MAGENTA,
  mine: RED,
  flame: FIRE,
  frost: FROST,
  slug: WHITE,
  shard: GOLD,
};

export function colourOfShot(ammo: AmmoName): number {
  return SHOT_COLOURS[ammo] ?? CYAN;
}

/** Cyan fire is the player's, so a machine's blaster is drawn as a small shell. */
export function hostileLookOf(ammo: AmmoName): AmmoName {
  return ammo === 'blaster' ? 'shell' : ammo;
}
const SMALL_SHELL = 0.75;

/** A shot starts at its shooter's centre, and is not shown until it is about at the muzzle. In tiles. */
const MUZZLE = 0.45;

export const drawShot: Drawer = (sketch, thing, at) => {
  if (!thing.shot) return;
  const { layers, world } = sketch;
  const { ammo, owner, side } = thing.shot;
  const look = side === 'blockade' ? hostileLookOf(ammo) : ammo;
  const shooter = thingBy(world, owner);
  if (shooter && thing.age < 10 && distance(shooter, thing) < MUZZLE) return;
  const spent = thing.age / toTicks(AMMO[ammo].life);
  const colour = colourOfShot(look);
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
    layers.fittings.strip('exile/line', sketch.placeOf(shooter), at, { pitch: 12 });
  const hasFuse = ammo === 'grenade' || ammo === 'mine';
  const sprite = layers.marks.draw(
    `exile/shot-${look}`,
    at.x,
    at.y,
    hasFuse ? at.x / 9 : Math.atan2(thing.vy, thing.vx),
    look === ammo ? 1 : SMALL_SHELL,
  );
  if (ammo === 'pusher') paint(sprite, WHITE, 1.2 - spent).scale.set(0.8 + spent);
  // A fuse blinks ever faster as it runs out.
  if (hasFuse) lamp(sketch, at, RED, Math.sin(spent * spent * 70) > 0 ? 1 : 0.1);
  else layers.bloom.glow(at.x, at.y, 24, colour, 0.55);
  if (ammo !== 'shard') layers.light.glow(at.x, at.y, 150, colour, 0.7);
};
