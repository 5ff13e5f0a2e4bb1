/** Spawning ships: at the start, when a player joins, and on respawn. */
import { toTicks } from '../../../core/time.ts';
import type { ShipKind } from '../content.ts';
import { announce } from '../events.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../field.ts';
import type { Ship, ShooterWorld } from '../world.ts';
import { makeInvulnerable } from './ship-damage.ts';

const START_HEIGHT = 130;
const START_SPACING = 160;
const START_AMMO = 6;
const START_BOMBS = 3;
const RESPAWN_IMMUNITY = toTicks(3);

export function lineUp(ships: readonly Ship[]): void {
  ships.forEach((ship, player) => {
    ship.x = ship.lastX = FIELD_WIDTH / 2 + (player - (ships.length - 1) / 2) * START_SPACING;
    ship.y = ship.lastY = FIELD_HEIGHT - START_HEIGHT;
    ship.vx = ship.vy = ship.fallX = ship.fallY = 0;
  });
}

export function createShip(name: string, kind: ShipKind, power: number): Ship {
  return {
    kind: name,
    x: 0,
    y: 0,
    lastX: 0,
    lastY: 0,
    vx: 0,
    vy: 0,
    fallX: 0,
    fallY: 0,
    hull: kind.hull,
    power: Math.min(power, kind.shot.length - 1),
    ammo: START_AMMO,
    bombs: START_BOMBS,
    held: 0,
    assists: 0,
    reload: 0,
    specialReload: 0,
    immunity: 0,
    bombing: 0,
    pendingDamage: 0,
    grace: 0,
    post: { x: 0, y: 0, since: 0 },
    pressesAt: 0,
  };
}

export function restock(ship: Ship): void {
  ship.ammo = Math.max(ship.ammo, START_AMMO);
  ship.bombs = Math.max(ship.bombs, START_BOMBS);
}

export function respawn(world: ShooterWorld, ship: Ship, hull: number): void {
  ship.hull = hull;
  makeInvulnerable(ship, RESPAWN_IMMUNITY);
  announce(world, ship, { type: 'ship-back' });
}
