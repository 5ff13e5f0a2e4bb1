/** Turns a player's input into what their explorer does. */

import { axisValue, NO_INPUT, type Input } from '../../../core/input.ts';
import { magnitude, type Point } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { announceBy } from '../events.ts';
import { callCompanion } from '../life/companion.ts';
import { hasFullHands } from '../life/riding.ts';
import { ringBell } from '../puzzles.ts';
import { isHeldByScene } from '../scenes/scene.ts';
import type { Explorer, ReadonlyExplorer } from '../things/thing.ts';
import { AMMO, WEAPONS, type WeaponName } from '../weapons/ammo.ts';
import { fire } from '../weapons/firing.ts';
import { ACTION, type ExileWorld } from '../world.ts';
import { grabOrRelease } from './carrying.ts';
import { canTakeRemedy, mendAlone, takeRemedy } from './mending.ts';
import { offerInReach, takeOffer } from './offers.ts';
import { ammoOf } from './perks.ts';
import { usePocket } from './pockets.ts';
import { remember, teleport } from './teleport.ts';
import { THROW_RECOVERY, throwLoad } from './throwing.ts';

/** Fractions of a full charge per second: while firing, and after RESTED_AFTER ticks without firing. */
const RECHARGE = 0.12;
const RESTED_RECHARGE = 0.45;
const RESTED_AFTER = toTicks(1.2);
/** Each cell that is found adds this fraction to the capacity. */
const CELL_CAPACITY = 0.25;

export function costOfShot({ suit }: ReadonlyExplorer, weapon: WeaponName): number {
  return ammoOf(weapon, suit.tuning.rounds).cost / (1 + suit.cells * CELL_CAPACITY);
}

export function muzzleVelocity(weapon: WeaponName, aim: Point): Point {
  return { x: aim.x * AMMO[weapon].speed, y: aim.y * AMMO[weapon].speed };
}

function pullTrigger(world: ExileWorld, explorer: Explorer): void {
  const { suit } = explorer;
  const isNewPress = (suit.pressed & ACTION.fire) !== 0;
  if (hasFullHands(world, explorer)) {
    if (!isNewPress) return;
    throwLoad(world, explorer);
    suit.reload = THROW_RECOVERY;
    suit.threwAt = world.tick;
    return;
  }
  if (suit.weapon === null || suit.reload > 0) return;
  const cost = costOfShot(explorer, suit.weapon);
  if (suit.charge < cost) {
    if (isNewPress) announceBy(world, explorer, { type: 'dry' });
    return;
  }
  suit.charge -= cost;
  suit.reload = toTicks(ammoOf(suit.weapon, suit.tuning.rounds).reload);
  suit.firedAt = world.tick;
  fire(world, explorer, suit.weapon, muzzleVelocity(suit.weapon, suit.aim));
}

function recover({ tick }: ExileWorld, explorer: Explorer): void {
  const { suit } = explorer;
  suit.reload = Math.max(0, suit.reload - 1);
  suit.charge = Math.min(
    1,
    suit.charge + (tick - suit.firedAt > RESTED_AFTER ? RESTED_RECHARGE : RECHARGE) * TICK,
  );
}

function readSticks({ suit: { stick, aim } }: Explorer, input: Input): void {
  const push = Math.max(1, magnitude(axisValue(input.moveX), axisValue(input.moveY)));
  stick.x = axisValue(input.moveX) / push;
  stick.y = axisValue(input.moveY) / push;
  const length = magnitude(axisValue(input.aimX), axisValue(input.aimY));
  if (length === 0) return;
  aim.x = axisValue(input.aimX) / length;
  aim.y = axisValue(input.aimY) / length;
}

function selectWeapon(world: ExileWorld, explorer: Explorer, weapon: WeaponName): void {
  if (weapon === explorer.suit.weapon || !explorer.suit.weapons.includes(weapon)) return;
  explorer.suit.weapon = weapon;
  announceBy(world, explorer, { type: 'select' });
}

function use(world: ExileWorld, explorer: Explorer): void {
  if (canTakeRemedy(world, explorer)) takeRemedy(world, explorer);
  else if (offerInReach(world, explorer)) takeOffer(world, explorer);
  else ringBell(world, explorer);
}

export function applyInput(world: ExileWorld, explorer: Explorer, input: Input): void {
  const { suit } = explorer;
  suit.pressed = input.held & ~suit.held;
  suit.held = input.held;
  suit.assists = input.assists;
  recover(world, explorer);
  if (explorer.health > 0) mendAlone(world, explorer);
  if (explorer.health <= 0 || isHeldByScene(world, explorer)) {
    // Only the press that calls for the rescue, or that skips the scene, counts.
    suit.held &= explorer.health <= 0 ? ACTION.teleport : ACTION.use;
    return readSticks(explorer, NO_INPUT);
  }
  readSticks(explorer, input);
  if (input.weapon > 0) selectWeapon(world, explorer, WEAPONS[input.weapon - 1]);
  if (suit.pressed & ACTION.remember) remember(world, explorer);
  if (suit.pressed & ACTION.teleport) teleport(world, explorer, input.slot);
  if (suit.pressed & ACTION.grab) grabOrRelease(world, explorer);
  if (suit.pressed & ACTION.pocket) usePocket(world, explorer, input.slot);
  if (suit.pressed & ACTION.call) callCompanion(world, explorer);
  if (suit.pressed & ACTION.use) use(world, explorer);
  if (suit.held & ACTION.fire) pullTrigger(world, explorer);
}
