/** The caches, at each of which the player takes one of three. */
import type { Random } from '../../core/random.ts';
import type { Reward } from '../rules/content.ts';
import { PERK_NAMES } from '../rules/explorer/perks.ts';
import { offset, shuffled } from './draft.ts';
import type { Furnisher } from './furnisher.ts';

const STAPLES: readonly Reward[] = [
  'liner',
  'lamp',
  ...Array<Reward>(6).fill('plating'),
  ...Array<Reward>(5).fill('cell'),
];
/** In tiles. */
const APART = 4;

/** Each cache has two things that are offered nowhere else on the planet, and a staple. What is `owned` from the start is replaced. */
export function stockCaches(random: Random, count: number, owned: readonly Reward[]): Reward[][] {
  const perks = shuffled<Reward>(random, [...PERK_NAMES, 'fins']);
  const thirds = shuffled(random, STAPLES);
  const unless = (reward: Reward, instead: Reward): Reward => (owned.includes(reward) ? instead : reward);
  return Array.from({ length: count }, (_, index) => [
    unless(perks[2 * index], 'relic'),
    unless(perks[2 * index + 1], 'relic'),
    unless(thirds[index], 'cell'),
  ]);
}

/** Returns the id of the errand that takes one. */
export function furnishCache(site: Furnisher, stock: readonly Reward[]): string {
  const { draft } = site;
  const choice = draft.name('cache');
  const offers = shuffled(draft.random, stock).map((gives, index) => {
    const place = site.onFloor((index - 1) * APART);
    const id = `${choice}-${index}`;
    draft.add('offer', site.claim(place, 'floor', { x: 1, y: 3 }) ?? offset(place, 0, -2), {
      id,
      gives,
      choice,
    });
    return id;
  });
  site.put('waypoint', site.onFloor(2 * APART));
  site.populate([['glimmer', 3]]);
  const errand = { solved: { gone: offers }, solution: [{ take: offers[draft.roll(0, 2)] }] };
  return draft.errand(choice, offset(site.onFloor(0), 0, -3), { x: 4 * APART, y: 6 }, errand);
}
