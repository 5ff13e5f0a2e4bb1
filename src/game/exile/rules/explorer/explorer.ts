/** Turns the player's input into what the explorer does. */
import { axisValue, type Input } from '../../../core/input.ts';
import { magnitude, type Point } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import type { SpecOf } from '../content.ts';
import { call } from '../life/companion.ts';
import { ringBell } from '../puzzles.ts';
import type { Thing } from '../things/thing.ts';
import { AMMO, WEAPONS, type WeaponName } from '../weapons/ammo.ts';
import { fire } from '../weapons/firing.ts';
import { ACTION, announce, playerOf, type ExileWorld, type Explorer } from '../world.ts';
import { createGrip, grabOrRelease, POCKETS, throwLoad, usePocket } from './carrying.ts';
import { remember, teleport } from './teleport.ts';

/** Shares of a full charge, per second: while firing, and once the weapon has rested. */
const RECHARGE = 0.12;
const RESTED_RECHARGE = 0.45;
const RESTED_AFTER = toTicks(1.2);
/** Each cell found makes the charge go this much further. */
const CELL_SHARE = 0.25;
/** The suit mends itself by this much health a second, once it has gone unhurt for a while. */
const MENDING = 7;
const MENDS_AFTER = toTicks(6);
/** The trigger that threw a load must not also fire. */
const THROW_RECOVERY = toTicks(0.4);

export function createExplorer(serial: number, start: SpecOf<'player'>): Explorer {
  const { weapons } = start;
  return {
    serial,
    held: 0,
    pressed: 0,
    assists: 0,
    aim: { x: 1, y: 0 },
    thrust: { x: 0, y: 0 },
    weapons: [...new Set(weapons)],
    suit: [...new Set(start.suit)],
    companion: 'unmet',
    post: { x: 0, y: 0 },
    journal: [],
    weapon: weapons.at(0) ?? null,
    reload: 0,
    firedAt: -Infinity,
    charge: 1,
    jets: 1,
    isWinded: false,
    cells: 0,
    relics: 0,
    carrying: 0,
    grip: createGrip(),
    pockets: Array.from({ length: POCKETS }, () => null),
    marks: [],
    home: { x: start.x, y: start.y, madeAt: 0 },
    climbedAt: -Infinity,
    arrivedAt: -Infinity,
    rescuedAt: -Infinity,
  };
}

export function costOfShot(explorer: Explorer, weapon: WeaponName): number {
  return AMMO[weapon].cost / (1 + explorer.cells * CELL_SHARE);
}

export function muzzleVelocity(weapon: WeaponName, aim: Point): Point {
  return { x: aim.x * AMMO[weapon].speed, y: aim.y * AMMO[weapon].speed };
}

function pullTrigger(world: ExileWorld, player: Thing): void {
  const { explorer } = world;
  const isFresh = (explorer.pressed & ACTION.fire) !== 0;
  if (explorer.carrying !== 0) {
    if (!isFresh) return;
    throwLoad(world, player);
    explorer.reload = THROW_RECOVERY;
    return;
  }
  if (explorer.weapon === null || explorer.reload > 0) return;
  const cost = costOfShot(explorer, explorer.weapon);
  if (explorer.charge < cost) {
    if (isFresh) announce(world, 'dry', player);
    return;
  }
  explorer.charge -= cost;
  explorer.reload = toTicks(AMMO[explorer.weapon].reload);
  explorer.firedAt = world.tick;
  fire(world, player, explorer.weapon, muzzleVelocity(explorer.weapon, explorer.aim));
}

function recover(world: ExileWorld, player: Thing): void {
  const { explorer } = world;
  const isRested = world.tick - explorer.firedAt > RESTED_AFTER;
  explorer.reload = Math.max(0, explorer.reload - 1);
  explorer.charge = Math.min(1, explorer.charge + (isRested ? RESTED_RECHARGE : RECHARGE) * TICK);
  if (world.tick - player.hurtAt > MENDS_AFTER) {
    player.health = Math.min(player.fullHealth, player.health + MENDING * TICK);
  }
}

function takeAim(world: ExileWorld, player: Thing, input: Input): void {
  const { explorer } = world;
  const length = magnitude(axisValue(input.aimX), axisValue(input.aimY));
  if (length > 0) {
    explorer.aim.x = axisValue(input.aimX) / length;
    explorer.aim.y = axisValue(input.aimY) / length;
  }
  const weapon = WEAPONS[input.weapon - 1];
  if (weapon === explorer.weapon || !explorer.weapons.includes(weapon)) return;
  explorer.weapon = weapon;
  announce(world, 'select', player, weapon);
}

export function obeyPlayer(world: ExileWorld, input: Input): void {
  const { explorer } = world;
  const player = playerOf(world);
  explorer.pressed = input.held & ~explorer.held;
  explorer.held = input.held;
  explorer.assists = input.assists;
  recover(world, player);
  takeAim(world, player, input);
  if (explorer.pressed & ACTION.remember) remember(world, player);
  if (explorer.pressed & ACTION.teleport) teleport(world, player, input.slot);
  if (explorer.pressed & ACTION.grab) grabOrRelease(world, player);
  if (explorer.pressed & ACTION.pocket) usePocket(world, player, input.slot);
  if (explorer.pressed & ACTION.call) call(world, player);
  if (explorer.pressed & ACTION.use) ringBell(world);
  if (explorer.held & ACTION.fire) pullTrigger(world, player);
}
