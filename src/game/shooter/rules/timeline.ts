import { admitArrivals, ANY_LIGHT_ENEMY, callEnemies, MOST_ENEMIES } from './enemies/calls.ts';
import type { Cue } from './content.ts';
import { TOP_CENTRE } from './field.ts';
import { clearStage } from './run-of-stages.ts';
import { announce, isBoss, isTarget, stageOf, type ShooterWorld } from './world.ts';

/** The part of an entry that lasts, and so still holds for one who starts later in the stage. */
export function setTheScene(world: ShooterWorld, cue: Cue): void {
  const { progress, weather } = world;
  progress.keep = cue.keep ?? progress.keep;
  weather.wind = cue.wind ?? weather.wind;
  weather.gravity = cue.gravity ?? weather.gravity;
  weather.handling = cue.handling ?? weather.handling;
  weather.wantedScrollSpeed = cue.scroll ?? weather.wantedScrollSpeed;
  if (cue.landmark !== null) progress.landmarks.push({ name: cue.landmark, at: world.scroll });
}

function perform(world: ShooterWorld, cue: Cue): void {
  const { progress } = world;
  if (cue.call) callEnemies(world, cue.call);
  progress.awaiting = cue.await;
  setTheScene(world, cue);
  if (cue.say) {
    progress.message = { ...cue.say, at: world.tick };
    announce(world, 'radio', TOP_CENTRE);
  }
  if (cue.end) clearStage(world);
}

/** Looks at who is left, not at who died, so it also resumes when an enemy flies away or died early. */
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
    perform(world, cue);
    if (cue.end) return;
  }
}

function keepNumbersUp(world: ShooterWorld): void {
  // Replacements would keep the field from ever being clear.
  if (world.progress.awaiting === 'clear' || world.progress.clearedAt !== null || world.progress.keep === 0)
    return;
  const wanted = Math.min(world.progress.keep, MOST_ENEMIES);
  const counted = world.enemies.filter((enemy) => enemy.hull === 0 && isTarget(world, enemy));
  for (let alive = counted.length; alive < wanted; alive++) callEnemies(world, ANY_LIGHT_ENEMY);
  admitArrivals(world);
}

export function bringInEnemies(world: ShooterWorld): void {
  runCues(world);
  admitArrivals(world);
  keepNumbersUp(world);
}
