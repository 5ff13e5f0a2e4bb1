import { admitArrivals, ANY_LIGHT_ENEMY, callEnemies, MOST_ENEMIES } from './calls.ts';
import type { Cue } from './content.ts';
import { clearEnemyBullets } from './damage.ts';
import { FIELD_WIDTH } from './field.ts';
import { announce, isBoss, stageOf, type Progress, type ShooterWorld, type Weather } from './world.ts';

export function startOfStage(stage: number, tick: number): Progress {
  return { stage, clock: 0, nextCue: 0, awaiting: null, keep: 0, message: '', messageAt: 0, startedAt: tick };
}

export function calm(): Weather {
  return { wind: { x: 0, y: 0 }, gravity: { x: 0, y: 0 }, handling: 'normal' };
}

function endStage(world: ShooterWorld): void {
  const next = world.progress.stage + 1;
  clearEnemyBullets(world, world.ships[0], Infinity);
  // A hit that has not landed yet must not turn a win into a loss.
  for (const ship of world.ships) ship.pendingDamage = 0;
  if (next === world.content.stages.length) {
    world.outcome = 'won';
    return;
  }
  world.enemies.length = 0;
  world.arrivals.length = 0;
  world.progress = startOfStage(next, world.tick);
  world.weather = calm();
}

function perform(world: ShooterWorld, cue: Cue): void {
  const { progress, weather } = world;
  if (cue.call) callEnemies(world, cue.call);
  progress.keep = cue.keep ?? progress.keep;
  progress.awaiting = cue.await;
  weather.wind = cue.wind ?? weather.wind;
  weather.gravity = cue.gravity ?? weather.gravity;
  weather.handling = cue.handling ?? weather.handling;
  if (cue.say !== null) {
    progress.message = cue.say;
    progress.messageAt = world.tick;
    announce(world, 'radio', FIELD_WIDTH / 2, 0);
  }
  if (cue.end) endStage(world);
}

/** Looks at who is left, not at who died, so it also resumes when an enemy flies away or died early. */
function isStillWaiting(world: ShooterWorld): boolean {
  if (world.progress.awaiting === null) return false;
  const isAwaited = (enemy: { kind: string }): boolean =>
    world.progress.awaiting === 'clear' || isBoss(world, enemy);
  return world.enemies.some(isAwaited) || world.arrivals.some(isAwaited);
}

function runCues(world: ShooterWorld): void {
  if (isStillWaiting(world)) return;
  const { progress } = world;
  const { timeline } = stageOf(world);
  progress.awaiting = null;
  progress.clock++;
  while (progress.awaiting === null && progress.nextCue < timeline.length) {
    const cue = timeline[progress.nextCue];
    if (cue.tick > progress.clock) return;
    progress.nextCue++;
    perform(world, cue);
    if (cue.end) return;
  }
}

function keepNumbersUp(world: ShooterWorld): void {
  // Replacements would keep the field from ever being clear.
  if (world.progress.awaiting === 'clear') return;
  const wanted = Math.min(world.progress.keep, MOST_ENEMIES);
  for (let alive = world.enemies.length; alive < wanted; alive++) callEnemies(world, ANY_LIGHT_ENEMY);
  admitArrivals(world);
}

export function bringInEnemies(world: ShooterWorld): void {
  runCues(world);
  admitArrivals(world);
  keepNumbersUp(world);
}
