import { NO_INPUT, type Input } from '../../../core/input.ts';
import { distance, magnitude, type Point } from '../../../core/maths.ts';
import { dropBomb, runBomb } from './bombs.ts';
import { isOnField } from '../field.ts';
import { fly } from './flight.ts';
import { fireShipWeapon } from '../bullets/weapons.ts';
import { ACTION, announce, shipKindOf, type Ship, type ShooterWorld } from '../world.ts';

/** px/s. However many enemies pull, any ship can still fly away from them. */
const STRONGEST_PULL = 200;
/** In pixels. A pull fades and ends near the enemy, so that it never drags a ship onto it by itself. */
const PULL_ENDS = 150;
const PULL_FADES = 60;

/** Sets `current` to the speed at which the wind, and enemies that pull, carry a ship, and returns it. */
export function currentAt(world: ShooterWorld, at: Point, current: Point = { x: 0, y: 0 }): Point {
  let pullX = 0;
  let pullY = 0;
  for (const enemy of world.enemies) {
    if (enemy.pull === 0) continue;
    const gap = distance(enemy, at);
    if (gap < PULL_ENDS || !isOnField(enemy.x, enemy.y, 0)) continue;
    const speed = enemy.pull * Math.min(1, (gap - PULL_ENDS) / PULL_FADES);
    pullX += ((enemy.x - at.x) / gap) * speed;
    pullY += ((enemy.y - at.y) / gap) * speed;
  }
  const share = STRONGEST_PULL / Math.max(STRONGEST_PULL, magnitude(pullX, pullY));
  current.x = world.weather.wind.x + pullX * share;
  current.y = world.weather.wind.y + pullY * share;
  return current;
}

export function moveShips(world: ShooterWorld, inputs: readonly Input[]): void {
  for (let player = 0; player < world.ships.length; player++) {
    const ship = world.ships[player];
    ship.lastX = ship.x;
    ship.lastY = ship.y;
    if (ship.hull <= 0) continue;
    const current = currentAt(world, ship, world.scratch.current);
    fly(ship, inputs[player] ?? NO_INPUT, shipKindOf(world, ship).speed, world.weather, current);
  }
}

function fireShot(world: ShooterWorld, ship: Ship): void {
  const kind = shipKindOf(world, ship);
  const levels = ship.held & ACTION.focus ? kind.focusedShot : kind.shot;
  for (const weapon of levels[ship.power]) fireShipWeapon(world, ship, weapon);
  ship.reload = kind.reload;
  announce(world, 'shot', ship, ship.kind);
}

function fireSpecial(world: ShooterWorld, ship: Ship): void {
  const { special } = shipKindOf(world, ship);
  ship.specialReload = special.every;
  announce(world, ship.ammo > 0 ? 'special' : 'empty', ship, special.look);
  if (ship.ammo === 0) return;
  ship.ammo--;
  fireShipWeapon(world, ship, special);
}

export function fireShips(world: ShooterWorld, inputs: readonly Input[]): void {
  for (let player = 0; player < world.ships.length; player++) {
    const ship = world.ships[player];
    // Between stages the buttons work a menu, and must not spend a bomb.
    if (ship.hull <= 0 || world.progress.clearedAt !== null) continue;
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
    runBomb(world, ship);
  }
}
