/** The banner across the field that announces a new stage or its boss. */
import type { JSX } from 'preact';
import { toTicks } from '../../game/core/time.ts';
import { kindOf, stageOf, type ReadonlyWorld } from '../../game/shooter/rules/world.ts';

const SHOWN_TICKS = toTicks(2.2);
const FADE_TICKS = toTicks(0.5);

interface Announcement {
  readonly over: string;
  readonly name: string | null;
  readonly colour: string;
  /** In ticks. */
  readonly age: number;
}

interface Props {
  readonly world: ReadonlyWorld;
  /** Such as "Stage 3". */
  readonly number: string | null;
}

function announcementOf({ world, number }: Props): Announcement {
  // A midboss has no music of its own, and gets no banner.
  const boss = world.enemies.find((enemy) => kindOf(world, enemy).music !== null);
  if (boss) return { over: 'Warning', name: kindOf(world, boss).title, colour: 'red', age: boss.age };
  const age = world.tick - world.progress.startedAt;
  return { over: number ?? '', name: stageOf(world).name, colour: 'cyan', age };
}

export function Banner({ world, number }: Props): JSX.Element | null {
  const { over, name, colour, age } = announcementOf({ world, number });
  if (age >= SHOWN_TICKS) return null;
  const look = `banner ${colour} ${world.enemyBullets.count > 0 ? 'under-fire' : ''}`;
  return (
    <div class={look} style={{ opacity: Math.min(1, (SHOWN_TICKS - age) / FADE_TICKS) }}>
      <div class="heading">{over}</div>
      <strong class="heading">{name}</strong>
    </div>
  );
}
