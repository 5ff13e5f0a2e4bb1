/** The few labels that stand beside things: what a button would do here, and what the scanner reads. */
import { isInside, type Area } from '../../game/core/area.ts';
import { clamp, distance, magnitude, type Point } from '../../game/core/maths.ts';
import { grabbable, loadOf } from '../../game/exile/rules/explorer/carrying.ts';
import { helperOf, takesTwo } from '../../game/exile/rules/explorer/teamwork.ts';
import { hasTrait, kindOf } from '../../game/exile/rules/kinds/kinds.ts';
import { hasHabit } from '../../game/exile/rules/life/creature.ts';
import { moodOf } from '../../game/exile/rules/life/moods.ts';
import {
  isLoose,
  isOpaque,
  massOf,
  type ReadonlyExplorer,
  type ReadonlyThing,
} from '../../game/exile/rules/things/thing.ts';
import { AMMO, type Ammo } from '../../game/exile/rules/weapons/ammo.ts';
import { postNear } from '../../game/exile/rules/puzzles.ts';
import { isOn } from '../../game/exile/rules/wiring.ts';
import { specOf, type ReadonlyWorld } from '../../game/exile/rules/world.ts';
import type { Scales } from './things/scales.ts';

export interface Tag extends Point {
  /** The serial of what it is about. */
  readonly about: number;
  readonly text: string;
  /** CSS classes. */
  readonly look: string;
}

/** What the use button is being offered for. */
export interface Offers {
  readonly logInReach?: ReadonlyThing;
  readonly isBellOffered?: boolean;
}

/** In tiles. */
const TAG = { perLetter: 0.19, padding: 0.5, height: 0.8 };
const GAP = 0.12;
const MAX_TAGS = 14;
/** Tiles/s. Nothing is offered to one who is only passing. */
const PASSING = 3;
/** In kg. Anything lighter is of no use on a plate, so its weight is left out. */
const WORTH_WEIGHING = 8;

const BOSS_READING = 'shots only scratch it · heavy blows stun it';

/** A tag hangs under its thing, where there is usually only rock to cover. */
function tagUnder(thing: ReadonlyThing, text: string, look: string): Tag {
  return { x: thing.x, y: thing.y + thing.halfHeight + GAP, about: thing.serial, text, look };
}

function halfWidthOf({ text }: Tag): number {
  return (TAG.padding + TAG.perLetter * text.length) / 2;
}

function keptWithin({ left, width }: Area, tag: Tag): Tag {
  return { ...tag, x: clamp(tag.x, left + halfWidthOf(tag), left + width - halfWidthOf(tag)) };
}

/** Leaves out each tag that would overlap an earlier one. */
function withoutOverlaps(tags: readonly Tag[]): Tag[] {
  const kept: Tag[] = [];
  for (const tag of tags) {
    const overlaps = (other: Tag): boolean =>
      Math.abs(other.y - tag.y) < TAG.height &&
      Math.abs(other.x - tag.x) < halfWidthOf(other) + halfWidthOf(tag);
    if (!kept.some(overlaps)) kept.push(tag);
  }
  return kept;
}

function weightOf(thing: ReadonlyThing): string[] {
  return isLoose(thing) && massOf(thing) >= WORTH_WEIGHING ? [`${Math.round(massOf(thing))} kg`] : [];
}

/** With the scanner off, these are all: the weight in hand, and the buttons for what is in reach. */
export function handTags(
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  { logInReach, isBellOffered }: Offers,
): Tag[] {
  const load = loadOf(world, explorer);
  if (load && takesTwo(world, load) && !helperOf(world, explorer))
    return [tagUnder(load, 'It takes two', 'bare')];
  if (load && (load.suit || hasHabit(load, 'mount') || hasTrait(load, 'prized'))) return [];
  if (load) return weightOf(load).map((text) => tagUnder(load, text, 'bare'));
  if (magnitude(explorer.vx, explorer.vy) > PASSING) return [];
  const thing = grabbable(world, explorer);
  const taking =
    thing && !thing.suit
      ? [tagUnder(thing, kindOf(thing).fits === 'pocket' ? '{grab} Hold {pocket} Pocket' : '{grab}', 'bare')]
      : [];
  const bell = isBellOffered ? postNear(world, explorer) : undefined;
  const reading = logInReach ? [tagUnder(logInReach, '{use}', 'bare')] : [];
  // A ring undoes the player's work, so it says what it does.
  const ringing = bell ? [tagUnder(bell, '{use} Reset room', 'bare')] : [];
  return withoutOverlaps([...reading, ...taking, ...ringing]);
}

/** Fire, frost, a hook and a shove work whatever the armour. */
function isStoppedBy(armour: number, { damage, blast, effect }: Ammo): boolean {
  const harm = Math.max(damage, blast?.damage ?? 0);
  return effect === null && harm > 0 && harm <= armour;
}

function proofOf({ armour }: ReadonlyThing, ammo: Ammo | null): string {
  if (armour === Infinity) return 'nothing harms it';
  return ammo ? `armour ${armour} stops the ${ammo.title.toLowerCase()}` : `armour ${armour}`;
}

function readingOf(
  world: ReadonlyWorld,
  { suit }: ReadonlyExplorer,
  scales: Scales,
  thing: ReadonlyThing,
  isFirstOfKind: boolean,
): Tag[] {
  if (thing.boss) return [tagUnder(thing, BOSS_READING, 'red')];
  if (thing.plate) {
    const text = `${Math.round(scales.of(thing))} of ${specOf(world, thing, 'plate').needs} kg`;
    return [tagUnder(thing, text, isOn(world, thing.id) ? 'green' : 'orange')];
  }
  const isTarget =
    thing.mind !== null || thing.joint !== null || isOpaque(thing) || kindOf(thing).behaviour === 'target';
  const mood = thing.creature ? moodOf(world, thing) : 'calm';
  const name = thing.mind ? [mood === 'calm' ? thing.type : `${mood} ${thing.type}`] : [];
  const isArmoured = isFirstOfKind && isTarget && thing.armour > 0 && thing.health < Infinity;
  const ammo = suit.weapon === null ? null : AMMO[suit.weapon];
  const isProof = isArmoured && (!ammo || isStoppedBy(thing.armour, ammo));
  const facts = [...name, ...weightOf(thing), ...(isProof ? [proofOf(thing, ammo)] : [])];
  const isThreat = thing.mind !== null && (mood === 'angry' || kindOf(thing).side === 'blockade');
  return facts.length === 0 ? [] : [tagUnder(thing, facts.join(' · '), isThreat ? 'red' : 'cyan')];
}

/**
 * Armour is given only where the weapon in hand cannot get through it, and for creatures only on the nearest of each
 * kind. Where tags would overlap, plates come first, then a boss, and then the nearest.
 */
export function scannerTags(
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  scales: Scales,
  view: Area,
): Tag[] {
  const rank = (thing: ReadonlyThing): number =>
    thing.plate ? -1 - scales.of(thing) : thing.boss ? 0 : distance(thing, explorer);
  const seen = world.things
    .filter((thing) => isInside(view, thing) && !thing.shot)
    .toSorted((a, b) => rank(a) - rank(b));
  const isFirstOfKind = (thing: ReadonlyThing): boolean =>
    !thing.creature || seen.find(({ type }) => type === thing.type) === thing;
  const tags = seen.flatMap((thing) => readingOf(world, explorer, scales, thing, isFirstOfKind(thing)));
  return withoutOverlaps(tags.map((tag) => keptWithin(view, tag))).slice(0, MAX_TAGS);
}
