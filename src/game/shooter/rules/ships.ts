import { NO_INPUT, type Input } from '../../core/input.ts';
import { clearEnemyBullets, hurtEnemy } from './damage.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, isOnField } from './field.ts';
import { fly } from './flight.ts';
import { fireShipWeapon } from './weapons.ts';
import { ACTION, announce, type Ship, type ShooterWorld } from './world.ts';

const START_HEIGHT = 130;
const START_SPACING = 160;
const START_AMMO = 6;
const START_BOMBS = 3;
/** In ticks. */
const SHOT_RELOAD = 5;
const SPECIAL_RELOAD = 36;
const BOMB_IMMUNITY = 150;
/** Enough for any light or middling enemy, and a dent in a boss. */
const BOMB_DAMAGE = 90;

export function createShip(kind: string, hull: number, player: number, players: number): Ship {
  const x = FIELD_WIDTH / 2 + (player - (players - 1) / 2) * START_SPACING;
  const y = FIELD_HEIGHT - START_HEIGHT;
  return {
    kind,
    x,
    y,
    lastX: x,
    lastY: y,
    vx: 0,
    vy: 0,
    fallX: 0,
    fallY: 0,
    hull,
    power: 0,
    ammo: START_AMMO,
    bombs: START_BOMBS,
    held: 0,
    assists: 0,
    reload: 0,
    specialReload: 0,
    immunity: 0,
    pendingDamage: 0,
    grace: 0,
  };
}

export function moveShips(world: ShooterWorld, inputs: readonly Input[]): void {
  world.ships.forEach((ship, player) => {
    ship.lastX = ship.x;
    ship.lastY = ship.y;
    if (ship.hull > 0)
      fly(ship, inputs[player] ?? NO_INPUT, world.content.ships[ship.kind].speed, world.weather);
  });
}

function fireShot(world: ShooterWorld, ship: Ship): void {
  const kind = world.content.ships[ship.kind];
  const levels = ship.held & ACTION.focus ? kind.focusedShot : kind.shot;
  for (const weapon of levels[ship.power]) fireShipWeapon(world, ship, weapon);
  ship.reload = SHOT_RELOAD;
  announce(world, 'shot', ship.x, ship.y);
}

function fireSpecial(world: ShooterWorld, ship: Ship): void {
  ship.specialReload = SPECIAL_RELOAD;
  announce(world, ship.ammo > 0 ? 'special' : 'empty', ship.x, ship.y);
  if (ship.ammo === 0) return;
  ship.ammo--;
  fireShipWeapon(world, ship, world.content.ships[ship.kind].special);
}

function dropBomb(world: ShooterWorld, ship: Ship): void {
  announce(world, ship.bombs > 0 ? 'bomb' : 'empty', ship.x, ship.y);
  if (ship.bombs === 0) return;
  ship.bombs--;
  ship.pendingDamage = 0;
  ship.immunity = BOMB_IMMUNITY;
  clearEnemyBullets(world, ship, Infinity);
  for (const enemy of world.enemies) {
    if (isOnField(enemy.x, enemy.y, 0)) hurtEnemy(world, enemy, BOMB_DAMAGE);
  }
}

export function fireShips(world: ShooterWorld, inputs: readonly Input[]): void {
  world.ships.forEach((ship, player) => {
    if (ship.hull <= 0) return;
    const { held, assists } = inputs[player] ?? NO_INPUT;
    const pressed = held & ~ship.held;
    ship.held = held;
    ship.assists = assists;
    world.isAssisted ||= assists !== 0;
    ship.reload = Math.max(0, ship.reload - 1);
    ship.specialReload = Math.max(0, ship.specialReload - 1);
    if (held & ACTION.fire && ship.reload === 0) fireShot(world, ship);
    if (held & ACTION.special && ship.specialReload === 0) fireSpecial(world, ship);
    if (pressed & ACTION.bomb) dropBomb(world, ship);
  });
}
