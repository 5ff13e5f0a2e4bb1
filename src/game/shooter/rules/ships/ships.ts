import { HOT_RELOAD } from '../../../core/assists.ts';
import { NO_INPUT, type Input } from '../../../core/input.ts';
import { distance, magnitude, type Point } from '../../../core/maths.ts';
import { leastOf } from '../amount.ts';
import { fireShipWeapon } from '../bullets/weapons.ts';
import { announce } from '../events.ts';
import { isOnField } from '../field.ts';
import { ACTION, shipKindOf, type Ship, type ShooterWorld } from '../world.ts';
import { dropBomb, runBomb } from './bombs.ts';
import { fireFittings } from './fittings.ts';
import { fly } from './flight.ts';

/** px/s. Caps the total pull of all enemies, so that any ship can still escape. */
const MAX_PULL = 200;
/** In pixels. A pull fades and ends near the enemy, so that it never drags a ship onto it by itself. */
const PULL_ENDS = 150;
const PULL_FADES = 60;

/** Sets `current` to the velocity that the wind and pulling enemies add to a ship at this point, and returns it. */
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
  const fraction = MAX_PULL / Math.max(MAX_PULL, magnitude(pullX, pullY));
  current.x = world.weather.wind.x + pullX * fraction;
  current.y = world.weather.wind.y + pullY * fraction;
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
  announce(world, ship, { type: 'shot', ship: ship.kind });
}

function fireSpecial(world: ShooterWorld, ship: Ship): void {
  const { special } = shipKindOf(world, ship);
  ship.specialReload = leastOf(special.every);
  announce(world, ship, ship.ammo > 0 ? { type: 'special', look: special.look } : { type: 'empty' });
  if (ship.ammo === 0) return;
  ship.ammo--;
  fireShipWeapon(world, ship, special);
}

export function fireShips(world: ShooterWorld, inputs: readonly Input[]): void {
  for (let player = 0; player < world.ships.length; player++) {
    const ship = world.ships[player];
    // Between stages the buttons control a menu, and must not spend a bomb.
    if (ship.hull <= 0 || world.progress.clearedAt !== null) continue;
    const { held, assists } = inputs[player] ?? NO_INPUT;
    const pressed = held & ~ship.held;
    ship.held = held;
    ship.assists = assists;
    world.isAssisted ||= (assists & ~HOT_RELOAD) !== 0;
    ship.reload = Math.max(0, ship.reload - 1);
    ship.specialReload = Math.max(0, ship.specialReload - 1);
    if (held & ACTION.fire && ship.reload === 0) fireShot(world, ship);
    if (held & ACTION.fire) fireFittings(world, ship);
    if (held & ACTION.special && ship.specialReload === 0) fireSpecial(world, ship);
    if (pressed & ACTION.bomb) dropBomb(world, ship);
    runBomb(world, ship);
  }
}
