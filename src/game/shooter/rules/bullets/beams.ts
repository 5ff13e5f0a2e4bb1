import { removeWhere } from '../../../core/lists.ts';
import { nearestApproach } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { cos, sin } from '../../../core/trig.ts';
import type { Laser } from '../content.ts';
import { graze, GRAZE_REACH } from '../score.ts';
import { SHIP_HITBOX, strikeShip } from '../ships/ship-damage.ts';
import { announce, enemyBy, stageOf, type Beam, type ShooterWorld } from '../world.ts';

/** Flying along a beam counts as a graze this often. */
const GRAZE_TICKS = 10;
/** The share of a beam's drawn width that hurts. */
export const BURNING_CORE = 0.7;

export function laserOf(world: ShooterWorld, beam: Beam): Laser {
  const { laser, name } = stageOf(world).weapons[beam.weapon];
  if (!laser) throw new Error(`The weapon "${name}" has a beam and is no laser`);
  return laser;
}

function burn(world: ShooterWorld, beam: Beam, { length, width }: Laser): void {
  const [dx, dy] = [cos(beam.angle) * length, sin(beam.angle) * length];
  for (const ship of world.ships) {
    if (ship.hull <= 0 || ship.immunity > 0 || ship.pendingDamage > 0) continue;
    const gap = nearestApproach(beam.x - ship.x, beam.y - ship.y, dx, dy) - (width / 2) * BURNING_CORE;
    if (gap < SHIP_HITBOX) {
      world.counts.hitsTaken++;
      strikeShip(ship, stageOf(world).weapons[beam.weapon].damage);
    } else if (gap < GRAZE_REACH && beam.age % GRAZE_TICKS === 0) {
      graze(world, ship, ship);
    }
  }
}

/** Returns whether the beam is spent. */
function runBeam(world: ShooterWorld, beam: Beam): boolean {
  const owner = enemyBy(world, beam.owner);
  const laser = laserOf(world, beam);
  if (!owner || beam.age >= laser.warn + laser.burn) return true;
  beam.x = owner.x + beam.offset.x;
  beam.y = owner.y + beam.offset.y;
  if (beam.age === laser.warn) announce(world, 'laser-fire', beam);
  if (beam.age >= laser.warn) {
    beam.angle += laser.sweep * beam.side * TICK;
    burn(world, beam, laser);
  }
  beam.age++;
  return false;
}

export function runBeams(world: ShooterWorld): void {
  if (world.beams.length > 0) removeWhere(world.beams, (beam) => runBeam(world, beam));
}
