/** What the caverns between chambers hold. `depth` runs from 0 at the start of the route to 1 at its end. */
import type { Point } from '../../core/maths.ts';
import { pick } from '../../core/random.ts';
import { offset, pair, type Draft } from './draft.ts';

/** A hall is this large, and is crossed a tile above its centre. */
export const HALL: Point = { x: 26, y: 16 };
/** A well is this large, and is crossed from top to bottom. */
export const WELL: Point = { x: 17, y: 28 };

export type SetPiece = (draft: Draft, centre: Point, depth: number) => void;

/** Turrets get nastier on the way down. */
const AMMO_BY_DEPTH = ['shell', 'shell', 'shell', 'seeker', 'seeker', 'grenade', 'rocket', 'frost', 'flak'];

export function turret(draft: Draft, at: Point, depth: number): void {
  const known = AMMO_BY_DEPTH.slice(0, 3 + Math.round(depth * (AMMO_BY_DEPTH.length - 3)));
  draft.add('turret', at, { ammo: pick(draft.random, known), range: 8 });
}

const lake: SetPiece = (draft, centre, depth) => {
  draft.cavern(offset(centre, 0, 6), HALL.x - 6, 12);
  draft.carve.push({ water: [centre.x - HALL.x / 2 - 1, centre.y + 3, HALL.x + 2, 12] });
  for (const x of [-6, -2, 5])
    draft.add(pick(draft.random, ['crate', 'ball', 'barrel', 'plank']), offset(centre, x, 3));
  draft.flock('darter', 5, offset(centre, -3, 6));
  draft.flock('lamprey', 1, offset(centre, 5, 7));
  if (depth > 0.3) turret(draft, draft.perch(offset(centre, draft.roll(-3, 3), -3)), depth);
};

const nest: SetPiece = (draft, centre, depth) => {
  const low = draft.perch(offset(centre, -draft.roll(4, 6), 3));
  turret(draft, low, depth);
  draft.add('barrel', offset(low, 1, 0));
  const high = draft.perch(offset(centre, draft.roll(4, 6), -draft.roll(1, 3)));
  if (depth > 0.2) turret(draft, high, depth);
  else draft.add('crate', high);
};

const geyser: SetPiece = (draft, centre) => {
  draft.add('wind', offset(centre, 0, 2.5), { size: [7, HALL.y - 3], blows: [0, -draft.roll(8, 11)] });
  for (const x of [-2, 0, 2]) draft.add(x === 0 ? 'crate' : 'ball', offset(centre, x, x - 1));
  draft.perch(offset(centre, pick(draft.random, [-8, 7]), 3));
};

const larder: SetPiece = (draft, centre, depth) => {
  const top = draft.perch(offset(centre, draft.roll(-2, 2), -4));
  draft.hang('barrel', 'rope', offset(top, 0, 2.4), 1.8);
  turret(draft, draft.perch({ x: top.x - 0.5, y: centre.y + 4 }), depth);
  for (const side of [-1, 1]) draft.hang('crate', 'chain', offset(top, side * 1.5, 1.4), 1.5 + side / 2);
};

const pillars: SetPiece = (draft, centre, depth) => {
  const side = pick(draft.random, [-1, 1]);
  draft.carve.push({ rock: pair(offset(centre, side * 6, -6)), size: [4, 13], rough: 0.6 });
  draft.carve.push({ rock: pair(offset(centre, -side * 5, 6)), size: [5, 14], rough: 0.6 });
  turret(draft, draft.perch(offset(centre, side * 2, 5)), depth);
};

export const HALL_SET_PIECES: readonly SetPiece[] = [lake, nest, geyser, larder, pillars];

const gauntlet: SetPiece = (draft, centre, depth) => {
  for (const side of [-1, 1]) turret(draft, draft.perch(offset(centre, side * 4, side * 5)), depth);
};

const chimney: SetPiece = (draft, centre, depth) => {
  draft.add('wind', centre, { size: [WELL.x, 16], blows: [0, -9] });
  for (const x of [-3, 3]) draft.add('crate', offset(centre, x, -6));
  turret(draft, draft.perch(offset(centre, draft.roll(-3, 3), 5)), depth);
};

const crosswinds: SetPiece = (draft, centre) => {
  for (const side of [-1, 1]) {
    draft.add('wind', offset(centre, 0, side * 5), { size: [WELL.x, 4], blows: [side * 13, 0] });
    draft.add('ball', offset(centre, side * 2, -7));
  }
  draft.hang('weight', 'chain', offset(draft.perch(offset(centre, 0, -1)), 0, 2.4), 3);
};

export const WELL_SET_PIECES: readonly SetPiece[] = [gauntlet, chimney, crosswinds];
