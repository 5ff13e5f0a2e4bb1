/**
 * A player's progress in a cave, in a form that survives changes to the rules and to the level. Positions are in the
 * cave's coordinates at save time, and `zones` records where its rooms were then.
 */
import { z } from 'zod';
import { MAX_PLAYERS } from '../../core/input.ts';
import { keysOf } from '../../core/lists.ts';
import { HALF_TURN } from '../../core/trig.ts';
import { MAX_THINGS } from '../../files/limits.ts';
import { LARGEST_CAVE, SUIT_PARTS } from '../rules/content.ts';
import { LONGEST_TRAIL } from '../rules/expedition/expedition.ts';
import { CAVE_DIFFICULTIES } from '../rules/explorer/mending.ts';
import { PERK_NAMES } from '../rules/explorer/perks.ts';
import { POCKETS } from '../rules/explorer/pockets.ts';
import { MARKS } from '../rules/explorer/teleport.ts';
import { KINDS } from '../rules/kinds/kinds.ts';
import { MAX_SPEED } from '../rules/physics/solver.ts';
import { ELEMENTS } from '../rules/things/damage.ts';
import { WEAPONS } from '../rules/weapons/ammo.ts';

const within = (max: number): z.ZodNumber => z.number().min(-max).max(max);
const COUNT = z.int().min(0);
const FRACTION = z.number().min(0).max(1);
const IDS = z.array(z.string());
const POINT = z.object({ x: within(2 * LARGEST_CAVE), y: within(2 * LARGEST_CAVE) });
const MOTION = { ...POINT.shape, vx: within(2 * MAX_SPEED), vy: within(2 * MAX_SPEED) };
const MARK = POINT.extend({ madeAt: COUNT });

const ZONE = z.object({
  id: z.string(),
  left: z.number(),
  top: z.number(),
  width: z.number(),
  height: z.number(),
  fingerprint: z.string(),
});
export type ZoneRecord = z.infer<typeof ZONE>;

/** A thing that differs from its initial state in the level. */
const THING = z.object({
  id: z.string(),
  type: z.string(),
  /** Its spawn position in the level, to detect whether that has changed. Null if it was spawned during play. */
  start: POINT.nullable(),
  ...MOTION,
  /** In radians, and radians per second. Absent unless it turns. */
  turn: z.object({ angle: within(HALF_TURN), spin: z.number() }).optional(),
  health: FRACTION,
  /** Ticks left. A null `burning` means that it burns forever. */
  burning: COUNT.nullable(),
  frozen: COUNT,
  asleep: COUNT,
  /** How far a door has opened, or a plate has sunk. */
  travel: FRACTION,
  /** Creatures only: its current home, and the id of what it carries. */
  home: POINT.nullable(),
  holds: z.string().nullable(),
  trust: within(1).default(0),
});
export type ThingRecord = z.infer<typeof THING>;

const EXPLORER = z.object({
  ...MOTION,
  aim: z.object({ x: within(1), y: within(1) }),
  health: FRACTION,
  charge: FRACTION,
  jets: FRACTION,
  weapons: z.array(z.enum(WEAPONS)),
  weapon: z.enum(WEAPONS).nullable(),
  suit: z.array(z.enum(SUIT_PARTS)),
  perks: z.array(z.enum(PERK_NAMES)).default([]),
  cells: COUNT,
  relics: COUNT,
  platings: COUNT,
  /** Null if there is no companion. `post` is null while it is following. */
  companion: z.object({ post: POINT.nullable() }).nullable(),
  /** Ids among `things`. */
  carrying: z.string().nullable(),
  pockets: z.array(z.string().nullable()).max(POCKETS),
  marks: z.array(MARK).max(MARKS),
  /** The waypoint is null for the start. */
  home: MARK.extend({ waypoint: z.string().nullable() }),
});
export type ExplorerRecord = z.infer<typeof EXPLORER>;

/** A wiring node that differs from its initial state. */
const NODE = z.object({
  id: z.string(),
  isOn: z.boolean(),
  isJammed: z.boolean(),
  /** Null unless it is a running timer. */
  ticksLeft: COUNT.nullable(),
});
export type NodeRecord = z.infer<typeof NODE>;

const CAUSE = z.enum([...keysOf(KINDS), ...ELEMENTS]);
const LOG = z.object({
  clamour: z.number().min(0),
  callsAt: z.number().min(0),
  trail: z.array(z.int()).max(LONGEST_TRAIL),
  liftedAt: COUNT.nullable(),
  failures: z.array(POINT.extend({ cause: CAUSE.nullable() })),
  isAssisted: z.boolean(),
  isShared: z.boolean().default(false),
});

export const PROGRESS = z.object({
  tick: COUNT,
  hasWon: z.boolean(),
  isLost: z.boolean().default(false),
  log: LOG.optional(),
  difficulty: z.enum(CAVE_DIFFICULTIES),
  /** In ticks, by the id of each timed course's start. */
  bestTimes: z.array(z.object({ id: z.string(), ticks: COUNT })),
  counts: z.object({
    shotsFired: COUNT,
    enemyShotsFired: COUNT,
    hitsTaken: COUNT,
    kills: COUNT,
    rescues: COUNT,
  }),
  random: COUNT,
  /** Empty if the save embeds its level, which then cannot change. */
  zones: z.array(ZONE),
  /** Puzzle ids: the solved ones, in order, and the ones that have been entered. */
  solved: IDS,
  disturbed: IDS,
  /** The ids of things that were collected, rescued, consumed or destroyed. */
  gone: IDS,
  /** The explored map, in the format of `exploring.ts`. */
  seen: z.array(z.tuple([COUNT, COUNT.max(0xffff)])),
  journal: IDS,
  /** The names of the endings that have been reached, the latest last. */
  endings: IDS.default([]),
  explorers: z.array(EXPLORER).min(1).max(MAX_PLAYERS),
  things: z.array(THING).max(2 * MAX_THINGS),
  wiring: z.array(NODE),
  /** Flowing water that is not as the level has it: runs of tiles, from left to right, with one volume. */
  water: z.array(POINT.extend({ length: COUNT.max(LARGEST_CAVE), fill: FRACTION })).default([]),
  /** The level of each flood that differs from its initial one. */
  floods: z.array(z.object({ id: z.string(), level: FRACTION })),
});
export type Progress = z.infer<typeof PROGRESS>;
