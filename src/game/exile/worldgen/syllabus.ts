/** Chooses the chambers on the way down, so that they get harder and build on the weapons already met. */
import { between, type Random } from '../../core/random.ts';
import type { WeaponName } from '../rules/weapons/ammo.ts';
import type { Chamber } from './chambers.ts';
import { shuffled } from './draft.ts';
import type { Site } from './plan.ts';

/** In places of the list: how far chance moves a chamber, and how much sooner one comes that uses a weapon again. */
const JITTER = 9;
const REVISION = 5;

/** The weapons that have been met on every way to a site. */
function weaponsBefore(site: Site, chosen: ReadonlyMap<Site, Chamber>, sites: readonly Site[]): WeaponName[] {
  const fork = sites.findLastIndex((each, index) => each.role === 'fork' && index < sites.indexOf(site));
  const isOnTheWay = (each: Site): boolean =>
    each.branch === null || (each.branch === site.branch && sites.indexOf(each) > fork);
  return [...chosen].flatMap(([each, { needs }]) => (isOnTheWay(each) ? needs : []));
}

/** `chambers` are easiest first. None is used twice, and one that brings in two new weapons is a last resort. */
export function chooseChambers(
  random: Random,
  sites: readonly Site[],
  chambers: readonly Chamber[],
): Map<Site, Chamber> {
  const slots = sites.filter(({ role }) => role === 'chamber');
  const chosen = new Map<Site, Chamber>();
  const left = new Set(shuffled(random, chambers).slice(0, slots.length));
  for (const site of slots) {
    const met = weaponsBefore(site, chosen, sites);
    const rankOf = (chamber: Chamber): number => {
      const known = chamber.needs.filter((weapon) => met.includes(weapon)).length;
      const tooNew = chamber.needs.length - known > 1 ? chambers.length : 0;
      return chambers.indexOf(chamber) + between(random, 0, JITTER) - Math.sign(known) * REVISION + tooNew;
    };
    const [{ chamber }] = [...left]
      .map((each) => ({ chamber: each, rank: rankOf(each) }))
      .toSorted((a, b) => a.rank - b.rank);
    chosen.set(site, chamber);
    left.delete(chamber);
  }
  return chosen;
}
