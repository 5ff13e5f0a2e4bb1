/**
 * The targeting state machine of turrets and creatures: list, rank, lock, sight, fire, reload. It is time-sliced:
 * all minds share a fixed budget of steps per tick, round-robin.
 */

import { truncate } from '../../../core/lists.ts';
import { distance, type Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { QUARTER_TURN } from '../../../core/trig.ts';
import { announceBy } from '../events.ts';
import { kindOf } from '../kinds/kinds.ts';
import { indexOfSerial } from '../physics/space.ts';
import { hasMind, type ReadonlyThing, type Thing, type With } from '../things/thing.ts';
import { thingBy, type ExileWorld, type ReadonlyWorld } from '../world.ts';

type StepName = 'list' | 'rank' | 'lock' | 'sight' | 'fire' | 'reload';

export interface Mind {
  step: StepName;
  /** Serials of possible targets, best first once they are ranked. */
  candidates: number[];
  /** Serials, or 0: the current candidate, and the last target that it saw. */
  target: number;
  lastSeen: number;
  /** The visible point on `lastSeen`, relative to that target's centre. */
  readonly seenPart: Point;
  /** The ticks at which it last locked on to a target, saw one, and attacked. */
  lockedAt: number;
  sawAt: number;
  actedAt: number;
  /** It takes no step before either of these ticks. A deactivated machine sleeps until Infinity. */
  waitsUntil: number;
  sleepsUntil: number;
  /** Whether its target is in sight and in range, and the ticks of wind-up since its last attack. */
  isWindingUp: boolean;
  windUp: number;
  /** The current and the desired angle of its body or gun. */
  angle: number;
  wantedAngle: number;
}

export type Agent = With<'body' | 'mind'>;

export const STEPS_PER_TICK = 24;
const IDLE_WAIT = toTicks(0.25);
const STAYS_ALERT = toTicks(3);
const RELOAD = toTicks(1.1);
/** How long an attack is telegraphed. */
export const WIND_UP: number = toTicks(0.7);

/** What differs between a turret's mind and a creature's. */
export interface Tactics {
  /** Its detection range, as a multiple of `range`. */
  readonly awareness: number;
  /** Ticks after which it looks for a better target. */
  readonly retargetsAfter: number;
  range(world: ExileWorld, self: Agent): number;
  /** A thing's priority as a target; 0 if it is not a target. */
  priority(world: ExileWorld, self: Agent, thing: Thing): number;
  /** The part of a target that it can make out, relative to that target's centre. */
  perceive(world: ExileWorld, self: Agent, target: Thing): Point | undefined;
  /** Whether it is hostile to the target, and so telegraphs its attack. */
  isThreat(world: ExileWorld, self: Agent, target: Thing): boolean;
  /** Tries to fire, and returns whether it did. */
  attack(world: ExileWorld, self: Agent, target: Thing): boolean;
}

export function createMind(): Mind {
  return {
    step: 'list',
    candidates: [],
    target: 0,
    lastSeen: 0,
    seenPart: { x: 0, y: 0 },
    lockedAt: 0,
    sawAt: -Infinity,
    actedAt: -Infinity,
    waitsUntil: 0,
    sleepsUntil: 0,
    isWindingUp: false,
    windUp: 0,
    angle: -QUARTER_TURN,
    wantedAngle: -QUARTER_TURN,
  };
}

export function isAlert({ tick }: ReadonlyWorld, { mind }: ReadonlyThing): boolean {
  return mind !== null && tick - mind.sawAt < STAYS_ALERT;
}

export function isAsleep({ tick }: ReadonlyWorld, { mind }: ReadonlyThing): boolean {
  return mind !== null && tick < mind.sleepsUntil;
}

function loseTarget(world: ExileWorld, mind: Mind): StepName {
  mind.target = 0;
  if (mind.candidates.length > 0) return 'lock';
  mind.isWindingUp = false;
  mind.waitsUntil = world.tick + IDLE_WAIT;
  return 'list';
}

function ranked(world: ExileWorld, self: Agent, tactics: Tactics): number[] {
  const priority = (thing: Thing): number => tactics.priority(world, self, thing);
  return self.mind.candidates
    .flatMap((serial) => thingBy(world, serial) ?? [])
    .toSorted((a, b) => priority(b) - priority(a) || distance(self, a) - distance(self, b))
    .map((thing) => thing.serial);
}

/** Each returns the next step. */
const STEPS: Record<StepName, (world: ExileWorld, self: Agent, tactics: Tactics) => StepName> = {
  list(world, self, tactics) {
    const { mind } = self;
    const reach = tactics.range(world, self) * tactics.awareness;
    const { items, count } = world.scratch.space.query(self, reach, world.scratch.nearby);
    truncate(mind.candidates, 0);
    for (let index = 0; index < count; index++) {
      const thing = items[index];
      if (tactics.priority(world, self, thing) > 0 && distance(self, thing) <= reach)
        mind.candidates.push(thing.serial);
    }
    return mind.candidates.length > 0 ? 'rank' : loseTarget(world, mind);
  },

  rank(world, self, tactics) {
    const { candidates } = self.mind;
    const isAlone = candidates.length === 1 && thingBy(world, candidates[0]);
    if (!isAlone) self.mind.candidates = ranked(world, self, tactics);
    return 'lock';
  },

  lock(world, { mind }) {
    mind.lockedAt = world.tick;
    mind.target = mind.candidates.shift() ?? 0;
    return 'sight';
  },

  sight(world, self, tactics) {
    const { mind } = self;
    const target = thingBy(world, mind.target);
    if (!target || tactics.priority(world, self, target) === 0) return loseTarget(world, mind);
    const isNoticed = distance(self, target) <= tactics.range(world, self) * tactics.awareness;
    const part = isNoticed && tactics.perceive(world, self, target);
    if (!part) return loseTarget(world, mind);
    mind.seenPart.x = part.x;
    mind.seenPart.y = part.y;
    const isNew = !isAlert(world, self) || (target.suit && mind.lastSeen !== target.serial);
    if (isNew && kindOf(target).side === 'crew' && tactics.isThreat(world, self, target))
      announceBy(world, self, { type: 'alert' });
    mind.sawAt = world.tick;
    mind.lastSeen = target.serial;
    return world.tick - mind.lockedAt > tactics.retargetsAfter ? 'list' : 'fire';
  },

  fire(world, self, tactics) {
    const { mind } = self;
    const target = thingBy(world, mind.target);
    if (!target) return loseTarget(world, mind);
    const isInRange = distance(self, target) <= tactics.range(world, self);
    const isAiming = isInRange && tactics.isThreat(world, self, target);
    if (isAiming && !mind.isWindingUp)
      announceBy(world, self, { type: 'wind-up', hasGun: kindOf(self).species?.ammo !== null });
    mind.isWindingUp = isAiming;
    // Another candidate may be in range while this one is not.
    if (!isInRange && mind.candidates.length > 0) return 'lock';
    return isInRange && mind.windUp >= WIND_UP && tactics.attack(world, self, target) ? 'reload' : 'sight';
  },

  reload(world, self, tactics) {
    self.mind.isWindingUp = false;
    self.mind.waitsUntil = world.tick + RELOAD;
    // Retarget if something with a higher priority, such as a new fire, has appeared since the last listing.
    const target = thingBy(world, self.mind.target);
    const current = target ? tactics.priority(world, self, target) : 0;
    const isBetter = (thing: Thing): boolean => tactics.priority(world, self, thing) > current;
    return world.scratch.space.near(self, tactics.range(world, self)).some(isBetter) ? 'list' : 'sight';
  },
};

/** Steps the awake minds round-robin, resuming from the last tick, so that every mind gets a turn. */
export function think(world: ExileWorld, tacticsOf: (thing: Thing) => Tactics): void {
  const { things } = world;
  const first = indexOfSerial(things, world.lastThinker + 1);
  const count = things.length;
  let budget = STEPS_PER_TICK;
  for (let turn = 0; turn < count && budget > 0; turn++) {
    const self = things[(first + turn) % count];
    if (!hasMind(self) || self.frozen > 0 || world.tick < self.mind.waitsUntil || isAsleep(world, self))
      continue;
    self.mind.step = STEPS[self.mind.step](world, self, tacticsOf(self));
    world.lastThinker = self.serial;
    budget--;
  }
}
