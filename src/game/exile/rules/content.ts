/** A compiled cave. Lengths are tiles, and times seconds. */
import { isInside, type Area } from '../../core/area.ts';
import { magnitude, type Point } from '../../core/maths.ts';
import type { SpeciesName } from './life/species.ts';
import type { Terrain } from './terrain/terrain.ts';
import type { WeaponName } from './weapons/ammo.ts';

export const LOGIC_RULES = ['all', 'any', 'once'] as const;
export const UPGRADES = ['cell', 'plating', 'relic'] as const;
export const SUIT_PARTS = ['booster', 'fins', 'lamp', 'liner'] as const;
export type SuitPart = (typeof SUIT_PARTS)[number];
export type Gift = WeaponName | SuitPart | (typeof UPGRADES)[number];
export const SCENERY = ['bush', 'nest', 'depot'] as const;
export const LANDMARKS = [
  'wreck',
  'great-cap',
  'pump-wheel',
  'organ',
  'lantern',
  'ribs',
  'sleeper',
  'meter',
] as const;
export const CAVE_TRACKS = [
  'cave',
  'landing',
  'depths',
  'draughts',
  'gloam',
  'works',
  'encounter',
  'title',
] as const;
export type CaveTrack = (typeof CAVE_TRACKS)[number];
/** The types that a wire can lead to. */
export const WORKABLE: readonly string[] = [
  'door',
  'wind',
  'slider',
  'transporter',
  'timer',
  'logic',
  'lamp',
  'flood',
  'furnace',
];

interface Wired {
  /** The things that it works. */
  readonly opens: readonly string[];
}

interface Sized {
  readonly size: Point;
}

interface Joining {
  readonly holds: string;
  /** The thing at the other end, or null for the fixed point `at`. */
  readonly from: string | null;
  /** Null for the distance at which the ends start. */
  readonly length: number | null;
}

export interface Bar {
  readonly length: number;
  readonly flat: boolean;
}

interface Living extends Wired {
  /** Null for where it starts, and for as far as its species does. */
  readonly home: Point | null;
  readonly roams: number | null;
}

/** The fields that each type of thing has besides the common ones. */
export interface Details extends Record<SpeciesName, Living> {
  player: { readonly weapons: readonly WeaponName[]; readonly suit: readonly SuitPart[] };
  shot: { readonly ammo: WeaponName };
  crate: object;
  barrel: object;
  weight: object;
  ball: object;
  boulder: object;
  floe: object;
  key: object;
  fruit: object;
  tuppence: object;
  bars: Bar;
  hive: Wired;
  fusebox: Wired;
  lamp: { readonly on: boolean };
  /** It is full while it is on, and takes `seconds` to fill or drain. */
  flood: Sized & { readonly on: boolean; readonly seconds: number };
  furnace: Sized & { readonly on: boolean };
  /** What floats can bear in proportion to its own mass, so a barge needs more `kg` than a bridge. */
  plank: Sized & { readonly kg: number };
  platform: Sized;
  door: Bar & { readonly open: boolean };
  grate: Bar;
  rubble: Sized;
  thicket: Sized;
  ice: Sized;
  switch: Wired;
  /** `needs` is in kg. */
  plate: Wired & { readonly needs: number };
  lock: Wired & { readonly key: string };
  brazier: Wired;
  timer: Wired & { readonly seconds: number };
  logic: Wired & { readonly rule: (typeof LOGIC_RULES)[number] };
  wind: Sized & { readonly blows: Point; readonly on: boolean };
  transporter: { readonly to: Point; readonly on: boolean };
  turret: Wired & { readonly ammo: WeaponName; readonly range: number };
  rope: Joining;
  chain: Joining;
  rod: Joining;
  spring: Joining & { readonly stiffness: number };
  /** With a `speed` it is driven: to its far end while on, and back while off. */
  slider: { readonly holds: string; readonly to: Point; readonly speed: number; readonly shuttle: boolean };
  exit: object;
  waypoint: object;
  find: { readonly gives: Gift };
  sign: { readonly text: string };
  speaker: { readonly text: string };
  log: { readonly title: string; readonly text: string };
  crew: { readonly title: string; readonly text: string };
  scenery: { readonly look: (typeof SCENERY)[number] };
  landmark: { readonly look: (typeof LANDMARKS)[number] };
}

export interface CommonSpec extends Point {
  /** The author's name for it, or else one made from its type and place, which survives edits elsewhere. */
  readonly id: string;
  readonly isNamed: boolean;
  readonly velocity: Point;
  /** Multiplies its kind's health. */
  readonly toughness: number;
  readonly armour: number | null;
  readonly burning: boolean;
  /** It is put back a while after it is destroyed, so that a puzzle cannot run out of it. */
  readonly returns: boolean;
  /** The puzzles whose solving brings it in, and ends it. */
  readonly after: string | null;
  readonly until: string | null;
}

export type SpecOf<Type extends keyof Details> = CommonSpec & { readonly type: Type } & Details[Type];
export type ThingSpec = { [Type in keyof Details]: SpecOf<Type> }[keyof Details];

/** Holds wherever its centre is the nearest of any region's. */
export interface Region extends Point {
  readonly name: string;
  readonly theme: (typeof THEMES)[number];
  readonly music: CaveTrack;
  /** Of a box about its centre, which it holds whatever else is near. A point's is 0, 0. */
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
] as const;

/** Something about the world that is plainly true or false, by which a puzzle is solved, or a pilot knows how far it has come. */
export type Condition =
  | { readonly is: (typeof THING_STATES)[number]; readonly thing: string }
  | { readonly is: 'within'; readonly thing: string | null; readonly area: Area }
  | { readonly is: 'armed'; readonly gear: WeaponName | SuitPart }
  | { readonly is: 'companion'; readonly state: 'following' | 'posted' }
  | { readonly is: 'hurt'; readonly thing: string; readonly below: number }
  | { readonly is: 'marked'; readonly area: Area };

/** One move of a room's solution. The rules never read these; the pilot does. */
export interface Move {
  /** Where to be, or null for wherever serves. */
  readonly from: Point | null;
  readonly does:
    | 'fly'
    | 'shoot'
    | 'grab'
    | 'drop'
    | 'throw'
    | 'pocket'
    | 'unpocket'
    | 'remember'
    | 'teleport'
    | 'send'
    | 'recall'
    | 'wait';
  /** A thing's id or a place. */
  readonly target: string | Point | null;
  readonly weapon: WeaponName;
  readonly boost: boolean;
  /** Seconds to let pass after a shot or a throw, before trying again. */
  readonly patience: number;
  readonly until: readonly Condition[];
}

export interface Room extends Area {
  readonly id: string | null;
  readonly name: string | null;
  /** A line under the name, which says what to do here. */
  readonly goal: string | null;
  readonly solution: readonly Move[];
  /** Empty unless it is a puzzle. */
  readonly solved: readonly Condition[];
  /** What is then left open, or reversed, for good. */
  readonly opens: readonly string[];
  /** What the suit says when it is solved. */
  readonly says: string | null;
  /** From a nudge to the answer. */
  readonly hints: readonly string[];
  /** It plays here until the puzzle is solved. */
  readonly music: CaveTrack | null;
  /** Off the way to the ending. */
  readonly isSecret: boolean;
  readonly things: readonly ThingSpec[];
}

/** It stands in the journal from when all of some puzzles are solved until another is. */
export interface Goal {
  readonly text: string;
  readonly after: readonly string[];
  readonly until: string | null;
}

export interface Cave {
  readonly name: string;
  readonly goal: string | null;
  readonly gravity: number;
  /** Whether the suit shows the way to the exit. */
  readonly signal: boolean;
  readonly terrain: Terrain;
  readonly things: ReadonlyMap<string, ThingSpec>;
  readonly rooms: readonly Room[];
  /** The rooms that are puzzles, in the order of the pilot's route. */
  readonly puzzles: readonly Room[];
  readonly goals: readonly Goal[];
  readonly floods: readonly SpecOf<'flood'>[];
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
] as const;

/** A room with neither a name nor a goal does not hide one that it overlaps. */
export function roomAt(cave: Cave, point: Point): Room | undefined {
  return cave.rooms.findLast((room) => (room.name !== null || room.goal !== null) && isInside(room, point));
}

/** To its edge, and negative inside it. */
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

export function targetsOf(spec: ThingSpec): readonly string[] {
  return 'opens' in spec ? spec.opens : [];
}
