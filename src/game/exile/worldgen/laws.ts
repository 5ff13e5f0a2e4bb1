/** The laws that set one planet apart from the next. */
import type { Point } from '../../core/maths.ts';
import { pick, type Random } from '../../core/random.ts';
import type { SuitPart } from '../rules/content.ts';
import { offset, pair, shuffled, type Draft } from './draft.ts';
import type { Furnisher } from './furnisher.ts';
import { LAWS, type Law } from './tables.ts';

/** Tiles/s². */
export const LOW_GRAVITY = 6;
/** Tiles/s. A load in hand can still be flown against it. */
const GALE = { min: 8, max: 11 };
/** The tide takes this many seconds for each cell of the way back, which is half as long again as the expert does. */
const TIDE_PACE = 23;

/** The campaign's ascent has four times as many, but is far shorter. */
const SECONDS_A_STONE = 2;

/** These both start when the core is lifted, and one of them is enough. */
const CLIMAXES: readonly Law[] = ['tide', 'tremors'];

export function chooseLaws(random: Random): Law[] {
  const [first, second] = shuffled(random, LAWS);
  const isPair =
    pick(random, [true, true, false]) && !(CLIMAXES.includes(first) && CLIMAXES.includes(second));
  return isPair ? [first, second] : [first];
}

/** The parts of the suit that the explorer starts with. */
export function suitUnder(laws: readonly Law[]): SuitPart[] {
  return laws.includes('dark') ? ['booster', 'lamp'] : ['booster'];
}

/** The fields of the cave file. `lifted` and `home` are the puzzles that begin and end the haul. */
export function fieldsOfLaws(laws: readonly Law[], lifted: string, home: string): object {
  return {
    ...(laws.includes('light') && { gravity: LOW_GRAVITY }),
    ...(laws.includes('dark') && { dark: true }),
    ...(laws.includes('tremors') && { quake: { after: lifted, until: home, every: SECONDS_A_STONE } }),
  };
}

export function addTide(draft: Draft, low: Point, high: number, cells: number, lifted: string): void {
  const seconds = cells * TIDE_PACE;
  draft.add('tide', low, { to: pair({ x: low.x, y: high }), seconds, after: lifted });
}

/** In any cavern but those with a waypoint. */
export function applyLaws(site: Furnisher, laws: readonly Law[]): void {
  const { draft, cavern } = site;
  if (laws.includes('swarms'))
    site.populate([
      ['hive', 1],
      ['stinger', 2 + Math.round(2 * site.depth)],
      ['flitter', 3],
    ]);
  if (laws.includes('dark'))
    site.populate([
      ['glimmer', 4],
      ['brazier', 1],
    ]);
  if (laws.includes('light'))
    site.populate([
      ['dray', draft.roll(0, 1)],
      ['ball', 2],
    ]);
  if (!laws.includes('gales')) return;
  const way = pick(draft.random, [-1, 1]);
  for (const side of [-1, 1]) {
    const blows = [way * side * draft.roll(GALE.min, GALE.max), 0];
    draft.add('wind', offset(cavern.centre, 0, side * 4), { size: [cavern.size.x - 8, 7], blows });
  }
  site.populate([
    ['ball', 1],
    ['crate', 1],
  ]);
}
