/** A compiled cave. Lengths are tiles, and times seconds. */
import { isInside, type Area } from '../../core/area.ts';
import { distance, type Point } from '../../core/maths.ts';
import type { Terrain } from './terrain/terrain.ts';
import type { WeaponName } from './weapons/ammo.ts';

export const LOGIC_RULES = ['all', 'any', 'once'] as const;
export const UPGRADES = ['cell', 'plating', 'relic'] as const;
export type Upgrade = (typeof UPGRADES)[number];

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

/** The fields that each type of thing has besides the common ones. */
export interface Details {
  player: { readonly weapons: readonly WeaponName[] };
  shot: { readonly ammo: WeaponName };
  crate: object;
  barrel: object;
  weight: object;
  ball: object;
  boulder: object;
  floe: object;
  key: object;
  plank: Sized;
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
  find: { readonly gives: WeaponName | Upgrade };
  sign: { readonly text: string };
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
}

export type SpecOf<Type extends keyof Details> = CommonSpec & { readonly type: Type } & Details[Type];
export type ThingSpec = { [Type in keyof Details]: SpecOf<Type> }[keyof Details];

/** Holds wherever its centre is the nearest of any region's. */
export interface Region extends Point {
  readonly name: string;
  readonly theme: (typeof THEMES)[number];
}

export const THING_STATES = ['on', 'off', 'gone', 'held', 'pocketed', 'burning', 'frozen'] as const;

/** Something about the world that is plainly true or false, by which a pilot knows how far it has come. */
export type Condition =
  | { readonly is: (typeof THING_STATES)[number]; readonly thing: string }
  | { readonly is: 'within'; readonly thing: string | null; readonly area: Area }
  | { readonly is: 'armed'; readonly weapon: WeaponName }
  | { readonly is: 'marked'; readonly area: Area };

/** One move of a room's solution. The rules never read these; the pilot does. */
export interface Move {
  /** Where to be, or null for wherever serves. */
  readonly from: Point | null;
  readonly does: 'fly' | 'shoot' | 'grab' | 'drop' | 'throw' | 'pocket' | 'remember' | 'teleport';
  /** A thing's id or a place. */
  readonly target: string | Point | null;
  readonly weapon: WeaponName;
  readonly boost: boolean;
  /** Seconds to let pass after a shot or a throw, before trying again. */
  readonly patience: number;
  readonly until: readonly Condition[];
}

export interface Room extends Area {
  readonly name: string | null;
  /** A line under the name, which says what to do here. */
  readonly goal: string | null;
  readonly solution: readonly Move[];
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
  /** Never empty. */
  readonly regions: readonly Region[];
}

export const THEMES = ['glowcap', 'ember', 'rime'] as const;

export function roomAt(cave: Cave, point: Point): Room | undefined {
  return cave.rooms.findLast((room) => isInside(room, point));
}

export function regionAt(cave: Cave, point: Point): Region {
  return cave.regions.reduce((best, region) =>
    distance(region, point) < distance(best, point) ? region : best,
  );
}

export function targetsOf(spec: ThingSpec): readonly string[] {
  return 'opens' in spec ? spec.opens : [];
}
