/** A compiled cave. Lengths are in tiles, and times in seconds. */
import { isInside, type Area } from '../../core/area.ts';
import { magnitude, type Point } from '../../core/maths.ts';
import type { Fight } from './bosses/fight.ts';
import type { Terms } from './expedition/expedition.ts';
import { PERK_NAMES } from './explorer/perks.ts';
import type { FieldsOf, ThingType } from './kinds/kinds.ts';
import type { Character, Script } from './scenes/scene.ts';
import type { Terrain } from './terrain/terrain.ts';
import { WEAPONS, type WeaponName } from './weapons/ammo.ts';

/** In tiles: the maximum side length of a cave, and of a thing that has a `size`. */
export const LARGEST_CAVE = 4096;
export const LARGEST_SIZE = 64;

export const MAIN_ROUTE = 'main';

export const OCCASIONS = [
  'rescue',
  'howl',
  'befriend',
  'steal',
  'blast',
  'splash',
  'ride',
  'bolt',
  'reset',
  'relic',
  'blow',
  'sever',
] as const;
export type Occasion = (typeof OCCASIONS)[number];

export const SUIT_PARTS = ['booster', 'fins', 'lamp', 'liner'] as const;
export type SuitPart = (typeof SUIT_PARTS)[number];

/** What a `find` (a pickup) can give. */
export const REWARDS = [...WEAPONS, ...SUIT_PARTS, ...PERK_NAMES, 'cell', 'plating', 'relic'] as const;
export type Reward = (typeof REWARDS)[number];

export const CAVE_TRACKS = [
  'cave',
  'landing',
  'depths',
  'draughts',
  'gloam',
  'works',
  'encounter',
  'onslaught',
  'last-stand',
  'landlord',
  'blackout',
  'ascent',
  'cradle',
  'title',
] as const;
export type CaveTrack = (typeof CAVE_TRACKS)[number];
/** The level data that every type of thing has. */
export interface CommonSpec extends Point {
  /** The author's id, or else one generated from its type and position, so that it is stable across other edits. */
  readonly id: string;
  readonly isNamed: boolean;
  readonly velocity: Point;
  /** Null unless it turns. In degrees, and degrees a second, clockwise. */
  readonly turning: { readonly angle: number; readonly spin: number } | null;
  /** Multiplies its kind's health. */
  readonly toughness: number;
  readonly armour: number | null;
  readonly burning: boolean;
  /** It respawns some time after it is destroyed, so that a puzzle cannot run out of it. */
  readonly returns: boolean;
  /** Puzzle ids: it spawns when `after` is solved, and is retired when `until` is. */
  readonly after: string | null;
  readonly until: string | null;
}

export type SpecOf<Type extends ThingType> = Type extends ThingType
  ? CommonSpec & { readonly type: Type } & FieldsOf<Type>
  : never;
export type ThingSpec = SpecOf<ThingType>;

/** A line of dialogue that is shown to the player. */
export interface Speech {
  /** Null when the suit is speaking. */
  readonly speaker: string | null;
  /** Whether the speaker is the cave's `voice`. */
  readonly isCaveVoice: boolean;
  readonly text: string;
  /** Whose portrait and voice it has. */
  readonly who: Character | null;
}

/** A point belongs to the nearest region. */
export interface Region extends Point {
  /** Regions with the same name count as one, and share an id. */
  readonly id: number;
  readonly name: string;
  readonly theme: (typeof THEMES)[number];
  readonly music: CaveTrack;
  /** The size of a box around its centre, which always belongs to this region. 0, 0 for a point region. */
  readonly size: Point;
}

export const THING_STATES = [
  'on',
  'off',
  'gone',
  'held',
  'pocketed',
  'burning',
  'frozen',
  'asleep',
  'taken',
  'mined',
  'friendly',
] as const;

/** A predicate on the world, which decides when a puzzle is solved or a pilot's move is done. */
export type Condition =
  | { readonly is: (typeof THING_STATES)[number]; readonly thing: string }
  | { readonly is: 'within'; readonly thing: string | null; readonly area: Area }
  | { readonly is: 'present'; readonly type: ThingType; readonly area: Area }
  | { readonly is: 'armed'; readonly gear: WeaponName | SuitPart }
  | { readonly is: 'companion'; readonly state: 'following' | 'posted' }
  | { readonly is: 'hurt'; readonly thing: string; readonly below: number }
  | { readonly is: 'relics'; readonly count: number }
  | { readonly is: 'together' }
  | { readonly is: 'marked'; readonly area: Area };

/** One move of a room's solution. The rules never read these; the pilot does. */
export interface Move {
  /** Who makes it, in a cave that needs two: 0 for the first explorer, 1 for the second, or both. */
  readonly players: readonly number[];
  /** Where to do it from, or null for any suitable position. */
  readonly from: Point | null;
  readonly does:
    | 'fly'
    | 'travel'
    | 'push'
    | 'shoot'
    | 'grab'
    | 'drop'
    | 'throw'
    | 'pocket'
    | 'unpocket'
    | 'remember'
    | 'teleport'
    | 'meet'
    | 'send'
    | 'recall'
    | 'wait'
    | 'take'
    | 'bait'
    | 'pelt'
    | 'ambush';
  /** A thing's id or a position. */
  readonly target: string | Point | null;
  /** The type of thing that a move in a fight makes use of. */
  readonly using: ThingType | null;
  readonly weapon: WeaponName;
  readonly boost: boolean;
  /** Seconds to wait after a shot or a throw before retrying. */
  readonly patience: number;
  readonly until: readonly Condition[];
}

export interface Room extends Area {
  readonly id: string | null;
  readonly name: string | null;
  /** The objective, shown under the name. */
  readonly goal: string | null;
  readonly solution: readonly Move[];
  /** Other solutions, by name. */
  readonly answers: ReadonlyMap<string, readonly Move[]>;
  /** Empty unless it is a puzzle. */
  readonly solved: readonly Condition[];
  /** It cannot be solved until these puzzles are. */
  readonly after: readonly string[];
  readonly fight: Fight | null;
  readonly scene: Script | null;
  /** It is also solved once any of these things has been destroyed. */
  readonly forced: readonly string[];
  /** The ids of the things that solving it permanently opens, or toggles. */
  readonly opens: readonly string[];
  /** Shown when it is solved. */
  readonly says: Speech | null;
  /** Ordered from a small hint to the full answer. */
  readonly hints: readonly string[];
  /** Plays in this room until the puzzle is solved. */
  readonly music: CaveTrack | null;
  /** Optional: not needed to reach the ending. */
  readonly isSecret: boolean;
  readonly things: readonly ThingSpec[];
}

/** One phase of a boss. */
export type FightRoom = Room & { readonly fight: Fight };

/** An objective. It is shown once all the `after` puzzles are solved, and until any of the `until` puzzles is. */
export interface Goal {
  readonly text: string;
  readonly after: readonly string[];
  readonly until: readonly string[];
}

/** A part of a cave that can be edited or moved on its own: a room with an id, an included file, or the whole. */
export interface Zone extends Area {
  /** The room's id, the file's name, or '' for the whole. */
  readonly id: string;
  /** The things defined in this zone, excluding those of nested zones. */
  readonly things: readonly ThingSpec[];
  /** A hash of the zone's data that affects the rules. Texts, hints and solutions are excluded. */
  fingerprint(): string;
}

export interface Cave {
  readonly name: string;
  readonly goal: string | null;
  /** The name of the character who talks through the cave's `speaker` things. */
  readonly voice: string;
  readonly gravity: number;
  /** Whether the terrain's water falls, spreads and finds its level. */
  readonly flows: boolean;
  /** In tiles: how far the suit's lamp shines along the aim. */
  readonly beam: number;
  /** Whether the difficulty applies. */
  readonly perilous: boolean;
  /** What the voice says, in turn, when a puzzle is forced. */
  readonly complaints: readonly string[];
  /** Whose portrait and voice the cave's `voice` has. */
  readonly host: Character | null;
  /** What a companion says, in turn, on each kind of occasion. */
  readonly remarks: Readonly<Partial<Record<Occasion, readonly string[]>>>;
  /** The cave shakes from when one puzzle is solved until another is, and drops a stone `every` so many seconds. */
  readonly quake: {
    readonly after: string;
    readonly until: string;
    readonly music: CaveTrack;
    readonly every: number;
  } | null;
  /** Each boss's phases, in order, by its id. */
  readonly fights: ReadonlyMap<string, readonly FightRoom[]>;
  /** Whether the suit shows the way to the exit. */
  readonly signal: boolean;
  /** Null unless the cave is won by bringing a core to its exit, and can be lost. */
  readonly expedition: Terms | null;
  /** Little is seen but what is lit. */
  readonly isDark: boolean;
  /** Whether it always has two explorers, and is won only when both are at the exit. */
  readonly needsTwo: boolean;
  readonly terrain: Terrain;
  readonly things: ReadonlyMap<string, ThingSpec>;
  readonly rooms: readonly Room[];
  /** The rooms that are puzzles, those of the main route first and in its order. */
  readonly puzzles: readonly Room[];
  /** The puzzles that a pilot takes, in order, each with the solution that it follows. There is always a `main`. */
  readonly routes: ReadonlyMap<string, readonly Room[]>;
  readonly goals: readonly Goal[];
  readonly floods: readonly SpecOf<'flood'>[];
  /** Spatial index: the floods that overlap each sector. Sectors with none are omitted. */
  readonly floodsBySector: ReadonlyMap<number, readonly SpecOf<'flood'>[]>;
  /** The ids of the transporters that lead into a loop, in which a stationary thing would teleport forever. */
  readonly circuitPads: ReadonlySet<string>;
  /** The keen-eared creatures that have several nests, and so travel between them. */
  readonly prowlers: readonly ThingSpec[];
  /** The whole cave comes first. */
  readonly zones: readonly Zone[];
  /** Never empty. */
  readonly regions: readonly Region[];
}

export const THEMES = [
  'glowcap',
  'ember',
  'rime',
  'surface',
  'sump',
  'flue',
  'gloam',
  'works',
  'cellar',
  'cradle',
] as const;

/** A room with neither a name nor a goal does not hide one that it overlaps. */
export function roomAt(cave: Cave, point: Point): Room | undefined {
  return cave.rooms.findLast((room) => (room.name !== null || room.goal !== null) && isInside(room, point));
}

/** The signed distance to a region's edge: negative inside it. */
export function distanceTo(region: Region, point: Point): number {
  const across = Math.abs(point.x - region.x) - region.size.x / 2;
  const down = Math.abs(point.y - region.y) - region.size.y / 2;
  return magnitude(Math.max(0, across), Math.max(0, down)) + Math.min(0, Math.max(across, down));
}

export function regionAt(cave: Cave, point: Point): Region {
  return cave.regions.reduce((best, region) =>
    distanceTo(region, point) < distanceTo(best, point) ? region : best,
  );
}

/** The first, if there are several. */
export function exitOf({ things }: Cave): SpecOf<'exit'> | undefined {
  for (const spec of things.values()) if (spec.type === 'exit') return spec;
  return undefined;
}

/** Where the explorers start, and with what. */
export function startOf({ things }: Cave): SpecOf<'player'> {
  for (const spec of things.values()) if (spec.type === 'player') return spec;
  throw new Error('Every cave has a player');
}

/** The id of the second explorer. The first has that of the level's `player`. */
export const PARTNER_ID = 'player#2';

export function targetsOf(spec: ThingSpec): readonly string[] {
  return 'opens' in spec ? spec.opens : [];
}
