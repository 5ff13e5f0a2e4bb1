/** The component of a boss's main body, and the queries on it. */
import { isInside } from '../../../core/area.ts';
import type { Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import type { FightRoom, SpecOf } from '../content.ts';
import type { BossType } from '../kinds/bosses.ts';
import { beatsSoFar } from '../scenes/scene.ts';
import type { Explorer, ReadonlyThing, Thing, With } from '../things/thing.ts';
import { explorersOf, type ExileWorld, type ReadonlyWorld } from '../world.ts';
import type { Attack } from './fight.ts';

export type BossState =
  'dormant' | 'roaring' | 'moving' | 'warning' | 'attacking' | 'resting' | 'stunned' | 'dying';

export interface Boss {
  state: BossState;
  /** The ticks at which the state began, and at which it ends. */
  since: number;
  until: number;
  /** Indexes: of its phase, and of its latest attack in that. */
  phase: number;
  attack: number;
  /** How often it has set off for a new place. Against two, it changes its target each time. */
  rounds: number;
  /** The ticks at which it last woke, took a blow, and hurt an explorer by touch. */
  wokeAt: number;
  struckAt: number;
  touchedAt: number;
  /** The serials of the limb that attacks, and of the thing that this reaches for. 0 for none. */
  limb: number;
  load: number;
  /** -1 for left, or 1. */
  facing: number;
  /** Where it is going, or what it aims at. */
  readonly target: Point;
  /** The direction of a lunge or a beam, in radians. */
  angle: number;
}

export type Giant = With<'body' | 'boss'>;

/** An attack's aim is fixed for this fraction of its warning, which is the time to dodge. */
const FIXED_AIM = 0.6;
/** In tiles: how far outside its arena a fight is felt. */
const RINGSIDE = 12;

interface Odds {
  /** Added to the blows that end a phase. */
  readonly blows: number;
  /** Multiply the damage that it takes from weapons, and the time between its attacks. */
  readonly wear: number;
  readonly pauses: number;
}

const AGAINST_ONE: Odds = { blows: 0, wear: 1, pauses: 1 };
const AGAINST_TWO: Odds = { blows: 1, wear: 0.55, pauses: 0.65 };

export function firstFacingOf({ faces }: SpecOf<BossType>): number {
  return faces.x < 0 ? -1 : 1;
}

export function addBoss(world: ExileWorld, thing: Thing): void {
  thing.boss = {
    state: 'dormant',
    since: 0,
    until: 0,
    phase: 0,
    attack: -1,
    rounds: 0,
    wokeAt: 0,
    struckAt: -Infinity,
    touchedAt: -Infinity,
    limb: 0,
    load: 0,
    facing: firstFacingOf(bossSpecOf(world, thing)),
    target: { x: thing.x, y: thing.y },
    angle: 0,
  };
}

export function enter({ tick }: ExileWorld, { boss }: Giant, state: BossState, seconds: number): void {
  boss.state = state;
  boss.since = tick;
  boss.until = tick + toTicks(seconds);
}

export function bossSpecOf({ content }: ReadonlyWorld, { id }: ReadonlyThing): SpecOf<BossType> {
  const spec = content.things.get(id);
  if (!spec || !('gait' in spec)) throw new Error(`${id} is not one of the level's bosses`);
  return spec;
}

export function phasesOf({ content }: ReadonlyWorld, { id }: ReadonlyThing): readonly FightRoom[] {
  return content.fights.get(id) ?? [];
}

export function phaseOf(world: ReadonlyWorld, thing: ReadonlyThing): FightRoom {
  return phasesOf(world, thing)[thing.boss?.phase ?? 0];
}

/** The attack that it is announcing, making or resting from. */
export function attackOf(world: ReadonlyWorld, thing: ReadonlyThing): Attack | undefined {
  const { boss } = thing;
  const isBusy = boss?.state === 'warning' || boss?.state === 'attacking' || boss?.state === 'resting';
  return isBusy ? phaseOf(world, thing).fight.attacks[boss.attack] : undefined;
}

/** From 0 to 1: how much of its present state has passed. */
export function progressOf({ tick }: ReadonlyWorld, { since, until }: Readonly<Boss>): number {
  return Math.min(1, (tick - since) / Math.max(1, until - since));
}

/** The ticks for which its aim has been fixed. Negative while it still follows its target. */
export function aimFixedFor({ tick }: ReadonlyWorld, { state, since, until }: Readonly<Boss>): number {
  return state === 'warning' ? tick - (until - FIXED_AIM * (until - since)) : Infinity;
}

function isNearArena(world: ReadonlyWorld, thing: ReadonlyThing, place: Point): boolean {
  return isInside(phaseOf(world, thing), place, RINGSIDE);
}

/** The boss that is being fought at or near a place, if any. */
export function bossInFight(world: ReadonlyWorld, place: Point): ReadonlyThing | undefined {
  for (const thing of world.things)
    if (thing.boss && thing.boss.state !== 'dormant' && isNearArena(world, thing, place)) return thing;
  return undefined;
}

/** The explorers who are in its arena, and not down. */
export function foesOf(world: ExileWorld, self: Giant): Explorer[] {
  return explorersOf(world).filter(
    (explorer) => explorer.health > 0 && isInside(phaseOf(world, self), explorer),
  );
}

export function oddsOf(world: ExileWorld, self: Giant): Odds {
  return foesOf(world, self).length > 1 ? AGAINST_TWO : AGAINST_ONE;
}

/** The fraction of its health below which a phase is over. It is 0 for the last. */
export function floorOf({ solved }: FightRoom): number {
  return solved.find((condition) => condition.is === 'hurt')?.below ?? 0;
}

/** The fraction of its health with which it starts a phase. */
export function ceilingOf(phases: readonly FightRoom[], phase: number): number {
  return phase === 0 ? 1 : floorOf(phases[phase - 1]);
}

function isOnStage(world: ReadonlyWorld, thing: ReadonlyThing, place: Point): boolean {
  if (!thing.boss || !isNearArena(world, thing, place)) return false;
  return thing.boss.state !== 'dormant' || beatsSoFar(world).some((beat) => beat.thing === thing.id);
}

/** Whether a boss near a place is being fought, or is in the scene in play. */
export function isBossOnStage(world: ReadonlyWorld, place: Point): boolean {
  return world.things.some((thing) => isOnStage(world, thing, place));
}

/** Whether that boss's present or coming phase is a dark one. */
export function isBlackedOut(world: ReadonlyWorld, place: Point): boolean {
  const isUnsolved = ({ id }: FightRoom): boolean => !world.solved.includes(id ?? '');
  return world.things.some(
    (thing) => isOnStage(world, thing, place) && phasesOf(world, thing).find(isUnsolved)?.fight.dark,
  );
}
