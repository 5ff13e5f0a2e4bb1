import { removeWhere } from '../../../core/lists.ts';
import { nearestApproach } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { cos, sin } from '../../../core/trig.ts';
import type { Laser } from '../content.ts';
import { isStunned } from '../enemies/enemy-state.ts';
import { announce } from '../events.ts';
import { graze, GRAZE_REACH } from '../score.ts';
import { SHIP_HITBOX, hitShip } from '../ships/ship-damage.ts';
import { burnWithReflections, reflect } from '../tow/mirrors.ts';
import { enemyBy, stageOf, type Beam, type ReadonlyWorld, type ShooterWorld } from '../world.ts';

/** Ticks between grazes while a ship stays close to a beam. */
const GRAZE_TICKS = 10;
/** The fraction of a beam's drawn width that does damage. */
export const BEAM_HITBOX_FRACTION = 0.7;

export function laserOf(world: ReadonlyWorld, beam: Pick<Beam, 'weapon'>): Laser {
  const { laser, name } = stageOf(world).weapons[beam.weapon];
  if (!laser) throw new Error(`The weapon "${name}" has a beam and is no laser`);
  return laser;
}

function burn(world: ShooterWorld, beam: Beam, { width }: Laser): void {
  const [dx, dy] = [cos(beam.angle) * beam.length, sin(beam.angle) * beam.length];
  for (const ship of world.ships) {
    if (ship.hull <= 0 || ship.immunity > 0 || ship.pendingDamage > 0) continue;
    const gap =
      nearestApproach(beam.x - ship.x, beam.y - ship.y, dx, dy) - (width / 2) * BEAM_HITBOX_FRACTION;
    if (gap < SHIP_HITBOX) {
      world.counts.hitsTaken++;
      hitShip(ship, stageOf(world).weapons[beam.weapon].damage);
    } else if (gap < GRAZE_REACH && beam.age % GRAZE_TICKS === 0) {
      graze(world, ship, ship);
    }
  }
}

/** Returns whether the beam has ended. */
function runBeam(world: ShooterWorld, beam: Beam): boolean {
  const owner = enemyBy(world, beam.owner);
  const laser = laserOf(world, beam);
  if (!owner || isStunned(world, owner) || beam.age >= laser.warn + laser.burn) return true;
  beam.x = owner.x + beam.offset.x;
  beam.y = owner.y + beam.offset.y;
  if (beam.age === laser.warn) announce(world, beam, { type: 'laser-fire' });
  if (beam.age >= laser.warn) {
    beam.angle += laser.sweep * beam.side * TICK;
    reflect(world, beam, laser);
    burn(world, beam, laser);
  }
  beam.age++;
  return false;
}

export function runBeams(world: ShooterWorld): void {
  if (world.beams.length === 0) return;
  removeWhere(world.beams, (beam) => runBeam(world, beam));
  burnWithReflections(world);
}
