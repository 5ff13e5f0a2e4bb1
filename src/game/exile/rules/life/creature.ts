/** The component of a creature or a machine. */
import type { Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { kindOf, type ThingType } from '../kinds/kinds.ts';
import type { Habit, Species } from '../kinds/species.ts';
import { createMind } from '../minds/mind.ts';
import type { Being, ReadonlyThing, Thing } from '../things/thing.ts';
import { thingBy, type ExileWorld, type ReadonlyWorld } from '../world.ts';

/** A passing state that comes before, or between, its wants. Its place is that of its cause, or of its goal. */
export interface Urge extends Point {
  is: 'fear' | 'anger' | 'curiosity' | 'cover' | 'retreat' | 'bolting';
  /** The serial of its cause, or 0 for a noise. */
  about: number;
  /** The tick at which it ends. */
  until: number;
}

export interface Creature {
  readonly home: Point;
  /** In tiles: how far it wanders from home. */
  readonly roams: number;
  readonly isHomebound: boolean;
  /** A wild one also hears, finds paths, herds, and eats only when it is hungry. */
  readonly isWild: boolean;
  /** It started life small. Only the view cares. */
  isYoung: boolean;
  /** What it remembers of the explorers: from -1, a grudge, to 1, friendship. */
  trust: number;
  readonly urge: Urge;
  /** The serial of what it carries, or 0. */
  holds: number;
  /** -1 or 1 while it charges, and otherwise 0. */
  charging: number;
  /** The ticks at which its action cooldown ends, it is hungry again, and its latest pounce takes off. */
  busyUntil: number;
  fedUntil: number;
  leapsAt: number;
  /** The next places on its path, the nearest last. Empty if it goes straight. */
  readonly path: Point[];
  plansAt: number;
  /** For an `isAlight` species: the last tick at which water or frost put it out. */
  quenchedAt: number;
}

/** Trust beyond this, either way, is a friendship or a grudge. */
const STRONG_FEELING = 0.5;

export function speciesOf(thing: { readonly type: ThingType }): Species {
  const { species } = kindOf(thing);
  if (!species) throw new Error(`A ${thing.type} is not a creature`);
  return species;
}

export function hasHabit(thing: { readonly type: ThingType }, habit: Habit): boolean {
  return kindOf(thing).species?.habits.includes(habit) ?? false;
}

export function addCreature(world: ExileWorld, thing: Thing): void {
  const spec = world.content.things.get(thing.id);
  const written = spec && 'roams' in spec ? spec : undefined;
  const species = speciesOf(thing);
  const nest = world.content.things.get(written?.nest.at(0) ?? '');
  const { x, y } = written?.home ?? nest ?? thing;
  thing.mind = createMind();
  thing.creature = {
    home: { x, y },
    roams: written?.roams ?? species.roams,
    isHomebound: species.isHomebound || nest !== undefined,
    isWild: written?.wild ?? false,
    isYoung: written?.young ?? false,
    trust: 0,
    urge: { is: 'fear', about: 0, x, y, until: 0 },
    holds: 0,
    charging: 0,
    busyUntil: 0,
    fedUntil: 0,
    leapsAt: -Infinity,
    path: [],
    plansAt: 0,
    quenchedAt: -Infinity,
  };
}

export function urgeOf({ tick }: ReadonlyWorld, { creature }: ReadonlyThing): Urge['is'] | null {
  return creature && tick < creature.urge.until ? creature.urge.is : null;
}

/** Gives it an urge, and wakes it unless it has been switched off. */
export function stir(
  world: ExileWorld,
  self: Being,
  is: Urge['is'],
  cause: Point | Thing,
  seconds: number,
): void {
  const { creature, mind } = self;
  if (urgeOf(world, self) !== is) creature.plansAt = 0;
  const about = 'serial' in cause ? cause.serial : 0;
  Object.assign(creature.urge, { is, about, x: cause.x, y: cause.y, until: world.tick + toTicks(seconds) });
  if (mind.sleepsUntil < Infinity) mind.sleepsUntil = 0;
}

export function isFriendly({ creature }: ReadonlyThing): boolean {
  return creature !== null && creature.trust >= STRONG_FEELING;
}

export function bearsGrudge({ creature }: ReadonlyThing): boolean {
  return creature !== null && creature.trust <= -STRONG_FEELING;
}

/** Whether a creature has it in its grip. */
export function isTaken(world: ReadonlyWorld, { body, serial }: ReadonlyThing): boolean {
  return body !== null && body.ignores !== 0 && thingBy(world, body.ignores)?.creature?.holds === serial;
}

export function makeHomeAt({ creature: { home } }: Being, { x, y }: Point): void {
  home.x = x;
  home.y = y;
}
