import { removeWhere } from '../../../core/lists.ts';
import { approach, clamp, magnitude, type Point } from '../../../core/maths.ts';
import { between } from '../../../core/random.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import type { PickupKind } from '../content.ts';
import { announce } from '../events.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../field.ts';
import { award } from '../score.ts';
import { nearestShip, shipKindOf, stageOf, type Pickup, type Ship, type ShooterWorld } from '../world.ts';
import { respawn } from './spawning.ts';

export const MAX_AMMO = 12;
export const MAX_BOMBS = 5;
const AMMO_PER_PICKUP = 4;
const HULL_PER_REPAIR = 2;
const GEM_SCORE = 50;
const SUPPLY_SCORE = 500;

/** Pixels, and px/s. */
const COLLECT_RADIUS = 30;
const MAGNET_RADIUS = 130;
const MAGNET_SPEED = 620;
const SCATTER_SPEED = 150;
const SINK_SPEED = 130;
const ACCELERATION = 260;
const EDGE_MARGIN = 20;
/** Salvage scatters for this long, and is then drawn in from anywhere. */
const SALVAGE_SCATTERS = toTicks(0.45);

const EFFECTS: Record<PickupKind, (ship: Ship, world: ShooterWorld) => void> = {
  gem: (_, world) => {
    if (!stageOf(world).paysSalvage) return;
    world.salvage++;
    world.progress.tally.salvage++;
  },
  power: (_, world) => {
    // It applies to both players, so that they need not race for it.
    for (const each of world.ships)
      each.power = Math.min(each.power + 1, shipKindOf(world, each).shot.length - 1);
  },
  repair: (ship, world) => {
    const lost = world.ships.find((partner) => partner.hull <= 0);
    if (lost) respawn(world, lost, HULL_PER_REPAIR);
    else ship.hull = Math.min(ship.hull + HULL_PER_REPAIR, shipKindOf(world, ship).hull);
  },
  ammo: (ship) => {
    ship.ammo = Math.min(ship.ammo + AMMO_PER_PICKUP, MAX_AMMO);
  },
  bomb: (ship) => {
    ship.bombs = Math.min(ship.bombs + 1, MAX_BOMBS);
  },
};

function drop(world: ShooterWorld, kind: PickupKind, { x, y }: Point): void {
  const vx = between(world.random, -SCATTER_SPEED, SCATTER_SPEED);
  const vy = between(world.random, -SCATTER_SPEED, SCATTER_SPEED / 2);
  world.pickups.push({
    kind,
    piece: world.tick + world.pickups.length,
    x,
    y,
    vx,
    vy,
    age: 0,
    isTaken: false,
  });
}

export function dropPickups(world: ShooterWorld, at: Point, gems: number, supply: PickupKind | null): void {
  for (let gem = 0; gem < gems; gem++) drop(world, 'gem', at);
  if (supply !== null) drop(world, supply, at);
}

/** With no enemies or bullets left, all pickups are. */
function isDrawnFromAfar(world: ShooterWorld, { kind, age }: Pickup): boolean {
  if (kind === 'gem' && stageOf(world).paysSalvage && age > SALVAGE_SCATTERS) return true;
  return world.enemies.length === 0 && world.enemyBullets.count === 0;
}

function updatePickup(world: ShooterWorld, pickup: Pickup): void {
  const ship = nearestShip(world, pickup);
  const gap = magnitude(ship.x - pickup.x, ship.y - pickup.y);
  if (ship.hull > 0 && gap < COLLECT_RADIUS) {
    pickup.isTaken = true;
    award(world, pickup.kind === 'gem' ? GEM_SCORE : SUPPLY_SCORE);
    EFFECTS[pickup.kind](ship, world);
    announce(world, pickup, { type: 'pickup', kind: pickup.kind });
  } else if (ship.hull > 0 && (gap < MAGNET_RADIUS || isDrawnFromAfar(world, pickup))) {
    pickup.vx = ((ship.x - pickup.x) / gap) * MAGNET_SPEED;
    pickup.vy = ((ship.y - pickup.y) / gap) * MAGNET_SPEED;
  } else {
    pickup.vx = approach(pickup.vx, 0, ACCELERATION * TICK);
    pickup.vy = approach(pickup.vy, SINK_SPEED, ACCELERATION * TICK);
  }
  pickup.x = clamp(pickup.x + pickup.vx * TICK, EDGE_MARGIN, FIELD_WIDTH - EDGE_MARGIN);
  pickup.y += pickup.vy * TICK;
  pickup.age++;
}

function isGone(pickup: Pickup): boolean {
  return pickup.isTaken || pickup.y > FIELD_HEIGHT + EDGE_MARGIN;
}

export function collectPickups(world: ShooterWorld): void {
  for (const pickup of world.pickups) updatePickup(world, pickup);
  removeWhere(world.pickups, isGone);
}
