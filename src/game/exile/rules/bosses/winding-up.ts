/** How a boss chooses its next attack, and announces it. */
import { distance, lerpPoint, type Point } from '../../../core/maths.ts';
import { angleTo } from '../../../core/trig.ts';
import { announce, announceBy } from '../events.ts';
import { dangerOf } from '../explorer/mending.ts';
import { isDynamic, type Explorer, type Thing } from '../things/thing.ts';
import { isCarried, thingBy, type ExileWorld } from '../world.ts';
import { mouthOf } from './attacks.ts';
import { aimFixedFor, enter, phaseOf, progressOf, type Giant } from './boss.ts';
import type { Attack } from './fight.ts';
import { easeLimb, limbsOf, restOf } from './limbs.ts';

/** In tiles: how far a limb draws back before a swipe. */
const DRAW_BACK = 1.6;
/** The fraction of a hurl's warning that is spent in fetching the load. */
const FETCHING = 0.4;
/** Per second: how quickly a limb goes to what it fetches, and how tightly it holds that. */
const FETCH_RATE = 9;
const GRIP_GAIN = 3.5;
/** In tiles, over its shoulder. */
const RAISED = 1.5;

function nearestTo<T extends Point>(place: Point, things: readonly T[]): T | undefined {
  return things.toSorted((a, b) => distance(a, place) - distance(b, place)).at(0);
}

/** What a hurl or a pull would reach for. */
function loadFor(world: ExileWorld, self: Giant, { does, things }: Attack): Thing | undefined {
  const named = world.things.filter(({ id }) => things.includes(id));
  if (does === 'pull') return named.find(({ id }) => id === things[0]);
  return nearestTo(
    self,
    named.filter((thing) => isDynamic(thing) && !isCarried(world, thing)),
  );
}

/** Takes the next attack in its list that it can still make. Returns whether there was one. */
export function beginWarning(world: ExileWorld, self: Giant, quarry: Explorer): boolean {
  const { boss } = self;
  const { attacks } = phaseOf(world, self).fight;
  const limbs = limbsOf(world, self);
  for (let tries = attacks.length; tries > 0; tries--) {
    boss.attack = (boss.attack + 1) % attacks.length;
    const attack = attacks[boss.attack];
    const load = loadFor(world, self, attack);
    const able = limbs.filter(({ id }) => attack.with.includes(id));
    const limb = nearestTo(load ?? quarry, able);
    if ((attack.with.length > 0 && !limb) || (attack.things.length > 0 && !load)) continue;
    boss.limb = limb?.serial ?? 0;
    boss.load = load?.serial ?? 0;
    enter(world, self, 'warning', attack.warning * dangerOf(world).warnings);
    announceBy(world, self, { type: 'warn', attack: attack.does });
    return true;
  }
  return false;
}

/** It tears the load from whatever holds it, and lifts it. */
function lift(world: ExileWorld, self: Giant, limb: Thing, load: Thing): void {
  if (!isDynamic(load)) return;
  for (const tie of world.things) {
    if (tie.joint?.to !== load.serial || tie.health <= 0) continue;
    tie.health = 0;
    announce(world, tie, { type: 'slam' });
  }
  const rest = restOf(world, self, limb);
  load.vx = (rest.x - load.x) * GRIP_GAIN;
  load.vy = (rest.y - RAISED - load.y) * GRIP_GAIN;
  load.body.ay = 0;
  load.body.ignores = self.serial;
  load.body.heldAt = world.tick;
}

export function windUp(world: ExileWorld, self: Giant, attack: Attack, quarry: Explorer): void {
  const { boss } = self;
  if (aimFixedFor(world, boss) < 0) Object.assign(boss.target, { x: quarry.x, y: quarry.y });
  const from = attack.does === 'lunge' ? self : mouthOf(world, self);
  boss.angle = angleTo(from, boss.target);
  const [limb, load] = [thingBy(world, boss.limb), thingBy(world, boss.load)];
  if (!limb) return;
  const rest = restOf(world, self, limb);
  const back = attack.does === 'swipe' ? -DRAW_BACK / Math.max(1, distance(rest, boss.target)) : 0;
  const drawn = lerpPoint(rest, boss.target, back);
  easeLimb(limb, load ?? drawn, load ? FETCH_RATE * (1 + 4 * progressOf(world, boss)) : undefined);
  if (load && attack.does === 'hurl' && progressOf(world, boss) > FETCHING) lift(world, self, limb, load);
}
