/** A mirror on the line cuts a laser short, and turns it onto the bracketed enemy. */
import { nearestApproach, nearestFraction } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { cos, sin } from '../../../core/trig.ts';
import type { Laser } from '../content.ts';
import { hurtEnemy } from '../enemies/enemy-damage.ts';
import { enemyBy, type Beam, type ShooterWorld } from '../world.ts';
import { bracketFrom } from './bracket.ts';
import { isOnLine } from './loads.ts';
import { hasTrait, radiusOf } from './rig.ts';

/** Per second: the turned beam's damage, and the mirror's wear. */
const DAMAGE = 120;
const WEAR = 9;

export function reflect(world: ShooterWorld, beam: Beam, { length, width }: Laser): void {
  beam.length = length;
  beam.reflectedAt = 0;
  for (const load of world.loads) {
    if (!isOnLine(load) || !(load.is === 'mirror' || hasTrait(world, 'reflects'))) continue;
    const ray = [
      beam.x - load.x,
      beam.y - load.y,
      cos(beam.angle) * beam.length,
      sin(beam.angle) * beam.length,
    ] as const;
    if (nearestApproach(...ray) > radiusOf(world, load) + width / 2) continue;
    beam.length *= nearestFraction(...ray);
    load.wear -= WEAR * TICK;
    beam.reflectedAt = bracketFrom(world, world.ships[load.player])?.id ?? 0;
  }
}

/** Call it after the beams have been updated, since hurting a boss may put them all out. */
export function burnWithReflections(world: ShooterWorld): void {
  for (const { reflectedAt } of world.beams) {
    const target = enemyBy(world, reflectedAt);
    if (target) hurtEnemy(world, target, DAMAGE * TICK, { by: 'throw', isHot: false });
  }
}
