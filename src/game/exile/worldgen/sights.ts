/** What a cavern holds besides its creatures. */
import { pick } from '../../core/random.ts';
import { offset } from './draft.ts';
import type { Furnisher } from './furnisher.ts';

export type Sight = (site: Furnisher) => void;

/** The pond overflows into a drain, so its level holds. */
export function waterfall(site: Furnisher): void {
  const { pond, centre, size } = site.cavern;
  if (!pond) return;
  site.draft.add('spout', { x: pond.x + 0.5, y: centre.y - size.y / 2 + 2.5 }, { rate: 1.6 });
  site.draft.add('drain', offset(pond, 5.5, -0.5), { rate: 12 });
}

export function orchard(site: Furnisher): void {
  for (let bushes = site.draft.roll(1, 3); bushes > 0; bushes--) {
    const bush = site.put('scenery', site.anywhere(), { look: 'bush' });
    if (bush) site.draft.add('fruit', offset(bush, 0.3, 0.3));
  }
}

/** A colonnade. Some of it still has its lintel, and all of it can be brought down. */
export const ruin: Sight = (site) => {
  const { draft } = site;
  const start = draft.roll(-12, -4);
  const height = draft.roll(3, 4);
  const tops = [0, 1, 2, 3, 4].map((index) => {
    const size = { x: 0.8, y: index < 2 ? height : draft.roll(1, height) };
    const at = site.claim(site.onFloor(start + 4 * index), 'floor', size);
    if (at) draft.add('pillar', at, { size: [size.x, size.y], kg: 110 * size.y });
    return at && offset(at, 0, -size.y / 2);
  });
  const [left, right] = tops;
  if (left && right && left.y === right.y && right.x - left.x === 4) {
    const lintel = offset(left, 2, -0.25);
    if (site.isOpen(lintel, { x: 5, y: 0.5 })) draft.add('pillar', lintel, { size: [5, 0.5], kg: 300 });
  }
  site.put('brazier', site.onFloor(start + 2));
  site.put('boulder', site.onFloor(start + 19));
};

const geyser: Sight = (site) => {
  const { centre, size } = site.cavern;
  const x = site.draft.roll(-6, 6);
  site.draft.add('wind', offset(centre, x, 3), {
    size: [5, size.y - 6],
    blows: [0, -site.draft.roll(9, 12)],
  });
  for (const type of ['ball', 'crate', 'ball'] as const) site.put(type, site.onFloor(x));
};

/** Loads on ropes, over whatever happens to be below. */
const larder: Sight = (site) => {
  const { draft } = site;
  for (const type of ['barrel', 'crate', 'weight', 'barrel']) {
    const drop = draft.roll(3, 5);
    const middle = site.claim(site.anywhere(), 'roof', { x: 1, y: drop });
    if (!middle) continue;
    const id = draft.name('hung');
    draft.add(type, offset(middle, 0, drop / 2 - 0.5), { id });
    draft.add('rope', offset(middle, 0, -drop / 2), { holds: id });
  }
  site.put('turret', site.anywhere());
};

/** Somebody got this far. */
const bivouac: Sight = (site) => {
  const x = site.draft.roll(-6, 6);
  for (const [index, look] of ['tent', pick(site.draft.random, ['kettle', 'washing', 'table'])].entries()) {
    const at = site.claim(site.onFloor(x + 4 * index), 'floor', { x: 3, y: 1 });
    if (at) site.draft.add('prop', offset(at, 0, 0.5), { look });
  }
  site.populate([
    ['crate', 2],
    ['fruit', 1],
    ['brazier', 1],
  ]);
};

const teeth: Sight = (site) =>
  site.populate([
    ['dripstone', 7],
    ['bloat', 1],
  ]);

export const SIGHTS: readonly Sight[] = [ruin, geyser, larder, bivouac, teeth];
