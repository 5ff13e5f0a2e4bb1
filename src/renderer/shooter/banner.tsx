/** The banner across the field that announces a new stage or its boss. */
import type { JSX } from 'preact';
import { toTicks } from '../../game/core/time.ts';
import { kindOf, stageOf, type ReadonlyWorld } from '../../game/shooter/rules/world.ts';
import { isWholeRun } from './goals.ts';

const SHOWN_TICKS = toTicks(2.2);
const FADE_TICKS = toTicks(0.5);
/** The banner's opacity while enemy bullets could be behind it. */
const UNDER_FIRE = 0.4;

interface Announcement {
  readonly over: string;
  readonly name: string | null;
  readonly colour: string;
  /** In ticks. */
  readonly age: number;
}

function announcementOf(world: ReadonlyWorld): Announcement {
  // A midboss has no music of its own, and gets no banner.
  const boss = world.enemies.find((enemy) => kindOf(world, enemy).music !== null);
  if (boss) return { over: 'Warning', name: kindOf(world, boss).title, colour: 'red', age: boss.age };
  const { stage, startedAt } = world.progress;
  const over = isWholeRun(world) ? `Stage ${stage + 1}` : '';
  return { over, name: stageOf(world).name, colour: 'cyan', age: world.tick - startedAt };
}

export function Banner({ world }: { world: ReadonlyWorld }): JSX.Element | null {
  const { over, name, colour, age } = announcementOf(world);
  if (age >= SHOWN_TICKS) return null;
  const strength = world.enemyBullets.count > 0 ? UNDER_FIRE : 1;
  return (
    <div class={`banner ${colour}`} style={{ opacity: Math.min(strength, (SHOWN_TICKS - age) / FADE_TICKS) }}>
      <div class="heading">{over}</div>
      <strong class="heading">{name}</strong>
    </div>
  );
}
