/** Hands and pockets. */
import { distance, type Point } from '../../../core/maths.ts';
import { TICK, toTicks } from '../../../core/time.ts';
import { push } from '../physics/body.ts';
import { motor, type Link } from '../physics/link.ts';
import { boxGap } from '../physics/shape.ts';
import { admit, jump, withdraw } from '../things/spawn.ts';
import { isFixture, kindOf, type Thing } from '../things/thing.ts';
import { announce, playerOf, thingBy, type ExileWorld } from '../world.ts';

export const POCKETS = 4;
/** In tiles: from the suit to what it can grab, from its centre to a load, and to where the grip fails. */
const REACH = 0.9;
const ARM = 0.55;
const GRIP_BREAKS = 2.2;
/** A load is never held lower than this, or it would prop the explorer up off the floor. */
const LOWEST_HOLD = 0.05;
const GRIP_FORCE = 5000;
const GRIP_SPEED = 9;
/** A throw parts the two at this speed at most, with no more than this impulse. */
const THROW_SPEED = 13;
const THROW_IMPULSE = 380;
const LONGEST_TRACE = toTicks(2.5);

export function createGrip(): [Link, Link] {
  return [motor({ x: 1, y: 0 }, 0, GRIP_FORCE, GRIP_SPEED), motor({ x: 0, y: 1 }, 0, GRIP_FORCE, GRIP_SPEED)];
}

function isWithinGrasp(world: ExileWorld, player: Thing, thing: Thing): boolean {
  return world.scratch.space.isClearBetween(player, thing, isFixture);
}

/** What a grab would take: the nearest thing that can be carried, with no rock, door or grate between. */
export function grabbable(world: ExileWorld, mustFitPocket = false): Thing | undefined {
  const player = playerOf(world);
  return world.scratch.space
    .near(player, REACH)
    .filter((thing) => (mustFitPocket ? kindOf(thing).fits === 'pocket' : kindOf(thing).fits !== null))
    .filter((thing) => thing.health > 0 && isWithinGrasp(world, player, thing))
    .toSorted((a, b) => distance(a, player) - distance(b, player))
    .at(0);
}

function take(world: ExileWorld, thing: Thing): void {
  world.explorer.carrying = thing.serial;
  thing.ignores = world.explorer.serial;
  for (const link of world.explorer.grip) link.impulse = 0;
}

/** Leaves the two moving as one, so that swinging a load round and letting go gains no speed. */
export function letGo(world: ExileWorld): Thing | undefined {
  const load = thingBy(world, world.explorer.carrying);
  world.explorer.carrying = 0;
  if (!load) return undefined;
  const player = playerOf(world);
  const mass = 1 / (load.inverseMass + player.inverseMass);
  const impulse = { x: (player.vx - load.vx) * mass, y: (player.vy - load.vy) * mass };
  push(load, impulse.x, impulse.y);
  push(player, -impulse.x, -impulse.y);
  return load;
}

export function grabOrRelease(world: ExileWorld, player: Thing): void {
  if (world.explorer.carrying !== 0) {
    letGo(world);
    announce(world, 'release', player);
    return;
  }
  const thing = grabbable(world);
  if (!thing) return;
  take(world, thing);
  announce(world, 'grab', thing);
}

/** The impulse that a throw gives a load, and takes from the explorer. */
function throwImpulse(player: Thing, load: Thing, aim: Point): Point {
  const impulse = Math.min(THROW_IMPULSE, THROW_SPEED / (load.inverseMass + player.inverseMass));
  return { x: aim.x * impulse, y: aim.y * impulse };
}

/** The path that a thrown load would take through still air, a tick at a time. It changes nothing. */
export function traceThrow(world: ExileWorld, load: Thing, aim: Point): Point[] {
  const player = playerOf(world);
  const impulse = throwImpulse(player, load, aim);
  const vx = player.vx + impulse.x * load.inverseMass;
  const vy = player.vy + impulse.y * load.inverseMass;
  const ghost = world.scratch.space.shapeAt(load, load);
  const stops = (thing: Thing): boolean => isFixture(thing) && !(load.isSmall && thing.isSieve);
  const path: Point[] = [{ x: ghost.x, y: ghost.y }];
  for (let tick = 0; tick < LONGEST_TRACE; tick++) {
    const dy = (vy + world.content.gravity * (tick + 0.5) * TICK) * TICK;
    if (world.scratch.space.sweep(ghost, vx * TICK, dy, stops)) break;
    ghost.x += vx * TICK;
    ghost.y += dy;
    path.push({ x: ghost.x, y: ghost.y });
  }
  return path;
}

export function throwLoad(world: ExileWorld, player: Thing): void {
  const load = letGo(world);
  if (!load) return;
  const { x, y } = throwImpulse(player, load, world.explorer.aim);
  push(load, x, y);
  push(player, -x, -y);
  announce(world, 'throw', load);
}

function stow(world: ExileWorld, player: Thing, thing: Thing): void {
  const { pockets } = world.explorer;
  const free = pockets.indexOf(null);
  const isTied = world.things.some(({ joint }) => joint?.to === thing.serial || joint?.from === thing.serial);
  if (kindOf(thing).fits !== 'pocket' || isTied || free < 0) {
    announce(world, 'refused', player, free < 0 ? 'pockets-full' : 'too-big');
    return;
  }
  world.explorer.carrying = 0;
  withdraw(world, thing);
  pockets[free] = thing;
  announce(world, 'pocket', player);
}

/**
 * Stows what is in hand, or a small thing in reach. Failing that, takes a thing out. `slot` counts from 1.
 */
export function usePocket(world: ExileWorld, player: Thing, slot: number): void {
  const { pockets, carrying } = world.explorer;
  const loose = thingBy(world, carrying) ?? (slot === 0 ? grabbable(world, true) : undefined);
  if (loose) {
    stow(world, player, loose);
    return;
  }
  const index = slot > 0 ? slot - 1 : pockets.findLastIndex((thing) => thing !== null);
  const thing = pockets[index];
  if (!thing) return;
  pockets[index] = null;
  admit(world, thing);
  // Whatever fits a pocket is smaller than the suit, so there is always room for it there.
  jump(world, thing, player);
  thing.vx = player.vx;
  thing.vy = player.vy;
  take(world, thing);
  announce(world, 'pocket', player);
}

/** Holds the load out towards the aim, through links that pull as hard on the explorer as on it. */
export function carry(world: ExileWorld, player: Thing): void {
  const { explorer } = world;
  for (const thing of world.things) {
    const isCompany = thing.type === 'tuppence' || thing.type === 'player';
    if (thing.ignores === 0 || thing.serial === explorer.carrying || isCompany) continue;
    // A released load turns solid to its bearer again once the two have parted.
    const bearer = thingBy(world, thing.ignores);
    if (!bearer || (bearer.mind?.holds !== thing.serial && boxGap(thing, bearer) > 0)) thing.ignores = 0;
  }
  const load = thingBy(world, explorer.carrying);
  if (!load || distance(load, player) > GRIP_BREAKS || !isWithinGrasp(world, player, load)) {
    if (load) announce(world, 'release', player);
    explorer.carrying = 0;
    return;
  }
  const [across, down] = explorer.grip;
  across.most = explorer.aim.x * ARM;
  down.most = Math.min(explorer.aim.y * ARM, LOWEST_HOLD);
  world.scratch.solver.bind(across, player, player, load);
  world.scratch.solver.bind(down, player, player, load);
}
