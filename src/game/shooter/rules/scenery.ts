import { approach } from '../../core/maths.ts';
import { randomAt } from '../../core/random.ts';
import { TICK } from '../../core/time.ts';
import { FIELD_HEIGHT } from './field.ts';
import type { ShooterWorld } from './world.ts';

/** px/s². */
const SCROLL_ACCELERATION = 90;

export interface LivePanel {
  /** Its index in the sequence of panels, from the start of the stage. */
  readonly link: number;
  readonly name: string;
  /** The y of its top edge on the field. */
  readonly top: number;
}

export function scrollScenery(world: ShooterWorld): void {
  const { weather } = world;
  weather.scrollSpeed = approach(weather.scrollSpeed, weather.wantedScrollSpeed, SCROLL_ACCELERATION * TICK);
  world.scroll += weather.scrollSpeed * TICK;
}

/**
 * The panel at one index. It is a pure function of the seed, so it consumes no random stream. Odd and even indices pick
 * from disjoint halves of the list, so that no panel repeats immediately.
 */
function panelAt(seed: number, panels: readonly string[], link: number): string {
  const choices = panels.filter((_, index) => panels.length === 1 || index % 2 === Math.abs(link % 2));
  return choices[Math.floor(randomAt(seed, link, 0) * choices.length)];
}

/** The two panels that cover the field, from the one that is leaving upwards, with `spare` more at each end. */
export function livePanels(seed: number, panels: readonly string[], scroll: number, spare = 0): LivePanel[] {
  const leaving = Math.floor(scroll / FIELD_HEIGHT);
  return Array.from({ length: 2 + 2 * spare }, (_, index) => leaving - spare + index).map((link) => ({
    link,
    name: panelAt(seed, panels, link),
    top: scroll - link * FIELD_HEIGHT,
  }));
}
