/** Set pieces with creatures. They stay near their homes, so that none strays into a chamber's puzzle. */
import type { Point } from '../../core/maths.ts';
import { pick } from '../../core/random.ts';
import { offset, pair, type Draft } from './draft.ts';
import { turret, type SetPiece } from './sights.ts';

/** In tiles. A shelf lies below the route across a hall, and above its floor, where a branch may start. */
const SHELF = { below: 4, size: [15, 4] };

/** Adds a shelf, and returns a point just above its centre. */
function shelf(draft: Draft, centre: Point): Point {
  draft.carve.push({ rock: pair(offset(centre, 0, SHELF.below)), size: SHELF.size, rough: 0 });
  return offset(centre, 0, SHELF.below - SHELF.size[1] / 2 - 1);
}

const pasture: SetPiece = (draft, centre) => {
  const ground = shelf(draft, centre);
  for (const x of [-2, 1.5]) draft.add('lummox', offset(ground, x, 0), { roams: 2 });
  const top = draft.perch(offset(centre, pick(draft.random, [-5, 4]), -3));
  draft.add('scenery', top, { look: 'bush' });
  for (const x of [-0.6, 0.6]) draft.add('fruit', offset(top, x, 0.3));
  draft.flock('glimmer', 4, offset(centre, 0, -3));
};

const waspNest: SetPiece = (draft, centre, depth) => {
  const top = draft.perch(offset(centre, draft.roll(-3, 3), 2));
  draft.add('hive', top);
  draft.flock('stinger', 3 + Math.round(3 * depth), offset(top, 0, -2));
};

/** Only one bullhead: two would fight before the player arrived. */
const paddock: SetPiece = (draft, centre) => {
  const ground = shelf(draft, centre);
  draft.add('bullhead', ground, { roams: 2 });
  draft.add('find', offset(ground, pick(draft.random, [-3, 3]), 1.3), { gives: 'relic' });
};

const checkpoint: SetPiece = (draft, centre, depth) => {
  draft.flock('sentry', 1 + Math.round(2 * depth), offset(centre, 0, -1));
  for (const side of [-1, 1]) draft.add('crate', draft.perch(offset(centre, side * 6, 2)));
};

/** A gun among moored bloats, any one of which sets off the rest. */
const moorings: SetPiece = (draft, centre, depth) => {
  const top = draft.perch(offset(centre, draft.roll(-3, 3), 3));
  turret(draft, top, depth);
  for (const side of [-1, 1]) draft.hang('bloat', 'rope', offset(top, side * 1.2, 0.4), side / 3 - 1.3);
};

export const HALL_HABITATS: readonly SetPiece[] = [pasture, waspNest, paddock, checkpoint, moorings];

const roost: SetPiece = (draft, centre) => {
  draft.flock('glimmer', 7, offset(centre, 0, -4));
  draft.flock('gulper', 1, offset(centre, 0, 7));
};

export const WELL_HABITATS: readonly SetPiece[] = [roost];
