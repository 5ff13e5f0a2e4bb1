/** How harm and food change a creature. */
import { clamp, type Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { announceBy } from '../events.ts';
import { kindOf } from '../kinds/kinds.ts';
import { healthOf, isCreature, type Being, type ReadonlyThing, type Thing } from '../things/thing.ts';
import { thingBy, type ExileWorld, type ReadonlyWorld } from '../world.ts';
import { hasHabit, isFriendly, speciesOf, stir, urgeOf } from './creature.ts';
import { isGift, isHostile, isSheltered, pursuitOf } from './wants.ts';

export type Mood = 'calm' | 'afraid' | 'angry' | 'friendly' | 'curious' | 'off';

/** In seconds. */
export const FEAR_LASTS = 3.5;
const ANGER_LASTS = 8;
export const RETREAT_LASTS = 20;
/** One blow is forgiven, and two are not. */
const TRUST_PER_BLOW = 0.35;
/** Below this fraction of its health, a wild fighter gives up. */
const BEATEN = 0.3;
/** In tiles: how far an alarm spreads through a herd, and from how far a friend comes to help. */
const ALARM_RANGE = 6;
const RALLY_RANGE = 12;

export function moodOf(world: ReadonlyWorld, thing: ReadonlyThing): Mood {
  if (thing.companion) return 'friendly';
  if (thing.mind?.sleepsUntil === Infinity) return 'off';
  const urge = urgeOf(world, thing);
  const want = pursuitOf(world, thing)?.want;
  if (urge === 'fear' || urge === 'bolting' || want?.does === 'flees') return 'afraid';
  if (urge === 'anger' || urge === 'cover' || thing.creature?.charging || isHostile(want)) return 'angry';
  if (isFriendly(thing)) return 'friendly';
  return urge === 'curiosity' ? 'curious' : 'calm';
}

/** Whether it hunts by ear, and is after something. */
export function isOnTheProwl(world: ReadonlyWorld, thing: ReadonlyThing): boolean {
  if (kindOf(thing).species?.ears !== 'keen' || thing.frozen > 0) return false;
  return ['curious', 'angry'].includes(moodOf(world, thing));
}

function enrage(world: ExileWorld, self: Being, culprit: Thing): void {
  stir(world, self, 'anger', culprit, ANGER_LASTS);
  Object.assign(self.mind, { step: 'list', waitsUntil: 0, lastSeen: culprit.serial, sawAt: world.tick });
}

function react(world: ExileWorld, self: Being, culprit: Thing | undefined, from: Point): void {
  const { temper, gait } = speciesOf(self);
  const before = urgeOf(world, self);
  const isBeaten = self.creature.isWild && gait !== 'rooted' && healthOf(self) < BEATEN;
  if (culprit && isSheltered(world, self, culprit))
    stir(world, self, 'retreat', self.creature.home, RETREAT_LASTS);
  else if (temper === 'fights' && culprit && !isBeaten) enrage(world, self, culprit);
  else if (temper === 'flees' || self.creature.isWild) stir(world, self, 'fear', culprit ?? from, FEAR_LASTS);
  const after = urgeOf(world, self);
  if (after !== before) announceBy(world, self, { type: 'cry', of: self.type, isAngry: after === 'anger' });
}

function beingsNear(world: ExileWorld, thing: Thing, range: number): Being[] {
  return world.scratch.space.near(thing, range).filter(isCreature);
}

/** Prey that an explorer has saved is a friend. */
function letGo(world: ExileWorld, self: Being, culprit: Thing | undefined): void {
  const load = thingBy(world, self.creature.holds);
  self.creature.holds = 0;
  if (load && isCreature(load) && culprit?.suit) befriend(world, load);
}

/**
 * A blow has landed, whether or not it did damage. A tame creature minds only an explorer's blow, or a blast, so that
 * a puzzle that is left alone goes on working. `culprit` is undefined if nobody is to blame.
 */
export function provoke(world: ExileWorld, victim: Thing, culprit: Thing | undefined, from: Point): void {
  if (victim.suit && culprit?.mind) {
    for (const friend of beingsNear(world, victim, RALLY_RANGE))
      if (friend !== culprit && isFriendly(friend) && speciesOf(friend).temper === 'fights')
        enrage(world, friend, culprit);
  }
  if (!isCreature(victim) || speciesOf(victim).temper === null || victim.mind.sleepsUntil === Infinity)
    return;
  const { creature } = victim;
  if (culprit?.type === victim.type || (!creature.isWild && culprit && !culprit.suit)) return;
  if (culprit?.suit) creature.trust = clamp(creature.trust - TRUST_PER_BLOW, -1, 1);
  letGo(world, victim, culprit);
  react(world, victim, culprit, from);
  alarmHerd(world, victim, culprit, from);
}

export function alarmHerd(world: ExileWorld, victim: Being, culprit: Thing | undefined, from: Point): void {
  if (!victim.creature.isWild || !hasHabit(victim, 'herds')) return;
  for (const kin of beingsNear(world, victim, ALARM_RANGE)) {
    const takesSides = kin.type === victim.type && kin.creature.isWild && !(culprit?.suit && isFriendly(kin));
    if (takesSides) react(world, kin, culprit, from);
  }
}

function befriend(world: ExileWorld, self: Being): void {
  const wasFriendly = isFriendly(self);
  self.creature.trust = Math.min(1, self.creature.trust + 1);
  self.creature.urge.until = 0;
  if (!wasFriendly && isFriendly(self))
    announceBy(world, self, { type: 'befriend' }, { x: self.x, y: self.y - self.halfHeight });
}

export function noteMeal(world: ExileWorld, self: Being, meal: Thing): void {
  self.creature.fedUntil = world.tick + toTicks(speciesOf(self).appetite);
  if (isGift(world, meal)) befriend(world, self);
}
