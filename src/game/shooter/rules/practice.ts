/** The spots in a stage where practice can start: its beginning, its checkpoints, and each phase of its bosses. */
import { noCounts } from '../../core/mode.ts';
import { TICK, toTicks } from '../../core/time.ts';
import type { Cue, EnemyKind, Stage } from './content.ts';
import { skipToPhase } from './enemies/enemy-damage.ts';
import { lineUp } from './ships/spawning.ts';
import { makeInvulnerable } from './ships/ship-damage.ts';
import { step } from './step.ts';
import { applyCueSettings } from './timeline.ts';
import { stageOf, type ReadonlyWorld, type ShooterWorld } from './world.ts';

export interface Spot {
  /** Unique in its stage, and kept when the stage is rebalanced. */
  readonly id: string;
  readonly title: string;
  /** The first entry of the timeline that is played. */
  readonly cue: number;
  /** The kind of boss that the entry spawns, and how many of its phases are skipped. */
  readonly boss: string | null;
  readonly phase: number;
}

export const START_SPOT = 'start';
/** A pause before the first entry. */
const LEAD_IN = toTicks(1);
/** A boss is given this long to fly in, before its phases are skipped. */
const ENTRANCE = toTicks(4);

function bossSpots({ name, title, phases }: EnemyKind, cue: number): Spot[] {
  if (title === null) return [];
  return Array.from({ length: phases.length + 1 }, (_, phase) => ({
    id: `${name}:${phase + 1}`,
    title: phases.length > 0 ? `${title}, phase ${phase + 1}` : title,
    cue,
    boss: name,
    phase,
  }));
}

function spotsAt(stage: Stage, { checkpoint, call }: Cue, cue: number): Spot[] {
  const enemy = call?.members.at(0)?.enemy ?? null;
  const bosses = enemy === null ? [] : bossSpots(stage.enemies[enemy], cue);
  if (checkpoint === null) return bosses;
  return [{ id: checkpoint.toLowerCase(), title: checkpoint, cue, boss: null, phase: 0 }, ...bosses];
}

export function spotsOf(stage: Stage): Spot[] {
  return [
    { id: START_SPOT, title: 'The start', cue: 0, boss: null, phase: 0 },
    ...stage.timeline.flatMap((cue, index) => spotsAt(stage, cue, index)),
  ];
}

/** `spot` must be in the current stage. Once a boss is gone, all of its phases count as reached. */
export function hasReached(world: ReadonlyWorld, { cue, boss, phase }: Spot): boolean {
  if (cue > 0 && world.progress.nextCue <= cue) return false;
  const isEarlier = (enemy: { kind: string; phase?: number }): boolean =>
    enemy.kind === boss && (enemy.phase ?? 0) < phase;
  return !world.enemies.some(isEarlier) && !world.arrivals.some(isEarlier);
}

function skipEntries(world: ShooterWorld, count: number): void {
  const { progress, weather } = world;
  const { timeline } = stageOf(world);
  for (; progress.nextCue < count; progress.nextCue++) {
    const [cue, next] = timeline.slice(progress.nextCue, progress.nextCue + 2);
    applyCueSettings(world, cue);
    weather.scrollSpeed = weather.wantedScrollSpeed;
    world.scroll += weather.scrollSpeed * (next.tick - cue.tick) * TICK;
    progress.clock = next.tick - LEAD_IN;
  }
}

function skipPhases(world: ShooterWorld, { boss, phase }: Spot): void {
  for (const ship of world.ships) makeInvulnerable(ship, 2 * LEAD_IN + ENTRANCE);
  for (let left = LEAD_IN + ENTRANCE; left > 0; left--) step(world, []);
  for (const enemy of world.enemies.filter(({ kind }) => kind === boss)) skipToPhase(world, enemy, phase);
  lineUp(world.ships);
  Object.assign(world.counts, noCounts());
  world.score = 0;
  world.nerve = 0;
  world.events.length = 0;
}

/** Fast-forwards a new world to a spot in its first stage. */
export function startAt(world: ShooterWorld, spot: Spot): void {
  skipEntries(world, spot.cue);
  if (spot.phase > 0) skipPhases(world, spot);
}
