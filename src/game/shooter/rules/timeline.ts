import type { Cue } from './content.ts';
import { spawnArrivals, ANY_LIGHT_ENEMY, callEnemies, MAX_ENEMIES } from './enemies/calls.ts';
import { announce } from './events.ts';
import { TOP_CENTRE } from './field.ts';
import { clearStage } from './run-of-stages.ts';
import { isBoss, isTarget, stageOf, type ShooterWorld } from './world.ts';

/** Applies a cue's persistent settings, which also hold when play starts later in the stage. */
export function applyCueSettings(world: ShooterWorld, cue: Cue): void {
  const { progress, weather } = world;
  progress.keep = cue.keep ?? progress.keep;
  weather.wind = cue.wind ?? weather.wind;
  weather.gravity = cue.gravity ?? weather.gravity;
  weather.handling = cue.handling ?? weather.handling;
  weather.wantedScrollSpeed = cue.scroll ?? weather.wantedScrollSpeed;
  weather.dark = cue.dark ?? weather.dark;
  weather.fog = cue.fog ?? weather.fog;
  weather.roll = cue.roll ?? weather.roll;
  if (cue.landmark !== null) progress.landmarks.push({ name: cue.landmark, at: world.scroll });
}

function runCue(world: ShooterWorld, cue: Cue): void {
  const { progress } = world;
  if (cue.call) callEnemies(world, cue.call);
  progress.awaiting = cue.await;
  applyCueSettings(world, cue);
  if (cue.say) {
    progress.message = { ...cue.say, at: world.tick };
    announce(world, TOP_CENTRE, { type: 'radio' });
  }
  if (cue.end) clearStage(world);
}

/** Checks the remaining enemies, not deaths, so the wait also ends if an enemy leaves or died earlier. */
function isStillWaiting(world: ShooterWorld): boolean {
  if (world.progress.awaiting === null) return false;
  const isAwaited = (enemy: { kind: string }): boolean =>
    world.progress.awaiting === 'clear' ? isTarget(world, enemy) : isBoss(world, enemy);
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
    runCue(world, cue);
    if (cue.end) return;
  }
}

function topUpEnemies(world: ShooterWorld): void {
  // Replacements would keep the field from ever being clear.
  if (world.progress.awaiting === 'clear' || world.progress.clearedAt !== null || world.progress.keep === 0)
    return;
  const wanted = Math.min(world.progress.keep, MAX_ENEMIES);
  const counted = world.enemies.filter((enemy) => enemy.hull === 0 && isTarget(world, enemy));
  for (let alive = counted.length; alive < wanted; alive++) callEnemies(world, ANY_LIGHT_ENEMY);
  spawnArrivals(world);
}

export function runTimeline(world: ShooterWorld): void {
  runCues(world);
  spawnArrivals(world);
  topUpEnemies(world);
}
