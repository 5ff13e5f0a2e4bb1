/** An expedition's score, and the feats that a run has shown. */
import { TICK } from '../../../core/time.ts';
import { isSolved } from '../puzzles.ts';
import { explorersOf, type ReadonlyWorld } from '../world.ts';
import { isRoused } from './clamour.ts';
import { rescuesLeft } from './expedition.ts';

/** For a tile of depth, a chamber, a jade tile, a boss's phase, the core, a rescue in hand, and a second under par. */
const POINTS = { depth: 2, chamber: 100, relic: 250, phase: 500, core: 5000, rescue: 400, second: 3 };

const SCORE_PARTS = ['depth', 'chambers', 'relics', 'guardian', 'core', 'rescues', 'time'] as const;
export type ScorePart = (typeof SCORE_PARTS)[number];

/** In tiles below the start. */
function depthReached({ log: { trail } }: ReadonlyWorld): number {
  return trail.reduce(
    (deepest, y, index) => (index % 2 === 1 ? Math.max(deepest, y - trail[1]) : deepest),
    0,
  );
}

export function scorePartsOf(world: ReadonlyWorld): Record<ScorePart, number> {
  const solved = world.content.puzzles.filter(({ id, hints }) => hints.length > 0 && isSolved(world, id));
  const phases = solved.filter(({ fight }) => fight).length;
  const won = Number(world.outcome === 'won');
  const spare = Math.max(0, Math.floor((world.content.expedition?.par ?? 0) - world.tick * TICK));
  return {
    depth: POINTS.depth * depthReached(world),
    chambers: POINTS.chamber * (solved.length - phases),
    relics: POINTS.relic * explorersOf(world)[0].suit.relics,
    guardian: POINTS.phase * phases,
    core: POINTS.core * won,
    rescues: won && POINTS.rescue * rescuesLeft(world),
    time: POINTS.second * spare * won,
  };
}

export function scoreOf(world: ReadonlyWorld): number {
  return Object.values(scorePartsOf(world)).reduce((sum, points) => sum + points);
}

/** The depth, in tiles, to reach before the stalker is roused; and the puzzles to force. */
const FEAT = { stealth: 1000, forcings: 3 };

function forcingsOf(world: ReadonlyWorld): number {
  return world.content.puzzles.filter(({ forced }) => forced.some((id) => world.destroyed.includes(id)))
    .length;
}

function hasBeatenGuardian(world: ReadonlyWorld): boolean {
  return [...world.content.fights.values()].some((phases) => phases.every(({ id }) => isSolved(world, id)));
}

/** Whether each holds at this moment. */
export const FEATS = {
  stealth: (world: ReadonlyWorld): boolean => !isRoused(world) && depthReached(world) >= FEAT.stealth,
  force: (world: ReadonlyWorld): boolean => forcingsOf(world) >= FEAT.forcings,
  guardian: hasBeatenGuardian,
  core: (world: ReadonlyWorld): boolean => world.outcome === 'won',
};
export type Feat = keyof typeof FEATS;
