/** What two explorers do to each other, and with one load between them. */
import { clamp, magnitude, type Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { boxGap } from '../physics/shape.ts';
import { isTied } from '../things/joints.ts';
import {
  canBeCarried,
  isLoose,
  massOf,
  type Explorer,
  type ReadonlyExplorer,
  type ReadonlyThing,
  type With,
} from '../things/thing.ts';
import { AMMO, type AmmoName } from '../weapons/ammo.ts';
import { ACTION, partnerOf, type ExileWorld, type ReadonlyWorld } from '../world.ts';

/** In kg: the heaviest thing that two can take hold of. */
const MAX_TEAM_LOAD = 600;
/** In flight, a load between two weighs this fraction, so that they can lift a boulder without the boost. */
export const TEAM_WEIGHT = 0.5;
/** Per second, and in tiles/s: how a lone explorer is drawn to its place beside a load that it cannot move. */
const CLING = { gain: 8, speed: 6 };
/** In tiles, tiles/s and ticks. */
const SQUEEZE = { gap: 0.05, speed: 1, after: toTicks(0.35) };
/** A partner can always teleport to it, so without this limit two could never be hurt. */
const BETWEEN_REVIVALS = toTicks(15);

/** Whether it is down, and its partner can still revive it. */
export function awaitsRevival(world: ReadonlyWorld, explorer: ReadonlyExplorer): boolean {
  if (explorer.health > 0 || explorer.hurtAt - explorer.suit.revivedAt < BETWEEN_REVIVALS) return false;
  return (partnerOf(world, explorer)?.health ?? 0) > 0;
}

/** Whether it can be carried only by two. */
export function takesTwo(world: ReadonlyWorld, thing: ReadonlyThing): boolean {
  const isInert = isLoose(thing) && !thing.suit && !thing.mind && !thing.boss && !thing.companion;
  return isInert && !canBeCarried(thing) && massOf(thing) <= MAX_TEAM_LOAD && !isTied(world, thing);
}

/** The partner, if it has hold of the same load. */
export function helperOf(world: ExileWorld, explorer: Explorer): Explorer | undefined;
export function helperOf(world: ReadonlyWorld, explorer: ReadonlyExplorer): ReadonlyExplorer | undefined;
export function helperOf(world: ReadonlyWorld, explorer: ReadonlyExplorer): ReadonlyExplorer | undefined {
  const partner = partnerOf(world, explorer);
  return explorer.suit.carrying !== 0 && partner?.suit.carrying === explorer.suit.carrying
    ? partner
    : undefined;
}

/** The partner, unless the shooter has chosen that its weapons harm them. */
export function sparedBy(
  world: ReadonlyWorld,
  shooter: ReadonlyThing | undefined,
): ReadonlyExplorer | undefined {
  return shooter?.suit && !(shooter.suit.held & ACTION.harm) ? partnerOf(world, shooter) : undefined;
}

/** The partner whom a shot passes through. The tether and the pusher do no harm, and always meet them. */
export function passedBy(world: ReadonlyWorld, shooter: ReadonlyThing | undefined, ammo: AmmoName): number[] {
  const spared = AMMO[ammo].effect === 'hook' || ammo === 'pusher' ? undefined : sparedBy(world, shooter);
  return spared ? [spared.serial] : [];
}

/** Lets two bodies overlap in this tick, and until they part. An explorer's own `ignores` may be taken by a companion. */
export function passThrough({ tick }: ExileWorld, explorer: Explorer, other: With<'body'>): void {
  const [ghost, host] = explorer.suit.companion === 0 ? [explorer, other] : [other, explorer];
  ghost.body.ignores = host.serial;
  ghost.body.heldAt = tick;
}

/** One who keeps pushing against the other slips past, so that nobody is stuck behind a partner in a tunnel. */
export function squeezePast(world: ExileWorld, explorer: Explorer): void {
  const partner = partnerOf(world, explorer);
  if (!partner) return;
  const { suit } = explorer;
  const towards = suit.stick.x * (partner.x - explorer.x) + suit.stick.y * (partner.y - explorer.y);
  const isHeldUp =
    towards > 0 &&
    boxGap(explorer, partner) < SQUEEZE.gap &&
    magnitude(explorer.vx, explorer.vy) < SQUEEZE.speed;
  suit.shoved = isHeldUp ? suit.shoved + 1 : 0;
  if (suit.shoved >= SQUEEZE.after) passThrough(world, explorer, partner);
}

/** It waits for help at `place`, and the load feels nothing. */
export function cling(explorer: Explorer, load: ReadonlyThing, place: Point): void {
  explorer.vx = load.vx + clamp((place.x - explorer.x) * CLING.gain, -CLING.speed, CLING.speed);
  explorer.vy = load.vy + clamp((place.y - explorer.y) * CLING.gain, -CLING.speed, CLING.speed);
  explorer.body.ax = explorer.body.ay = 0;
}

/** Each of the two takes half of the weight that is taken off. On the ground it weighs what it does, for plates. */
export function bearWeight({ content }: ExileWorld, { suit }: Explorer, load: With<'body'>): void {
  if (load.body.isGrounded && suit.stick.y >= 0) return;
  load.body.ay -= ((1 - TEAM_WEIGHT * suit.tuning.loadWeight) * (1 - load.wetness) * content.gravity) / 2;
}
