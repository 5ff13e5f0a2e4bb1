/** Everything that a seed decides about a planet, before any of it is carved. */
import type { Setup } from '../../core/mode.ts';
import { createRandom, nextRandom, pick, type Random } from '../../core/random.ts';
import type { ContentReader } from '../../files/source.ts';
import type { Reward } from '../rules/content.ts';
import { stockCaches } from './caches.ts';
import { readChamber, VARIANTS, type Chamber } from './chambers.ts';
import { shuffled } from './draft.ts';
import { kitNamed, KITS } from './kits.ts';
import { chooseLaws, suitUnder } from './laws.ts';
import { planPlanet, STRATA, type Plan, type Site } from './plan.ts';
import { chooseChambers } from './syllabus.ts';
import { readTables, type Danger, type Guardian, type Law, type RegionTable, type Tables } from './tables.ts';

export interface Stratum extends RegionTable {
  readonly theme: string;
  readonly name: string;
  /** One for each branch. */
  readonly perils: readonly Danger[];
}

export interface Planet {
  readonly random: Random;
  readonly tables: Tables;
  readonly name: string;
  readonly laws: readonly Law[];
  readonly plan: Plan;
  readonly strata: readonly Stratum[];
  readonly guardians: ReadonlyMap<Site, Guardian>;
  /** A `haul` site that has none, since they have run out, is a gallery. */
  readonly chambers: ReadonlyMap<Site, Chamber>;
  readonly caches: ReadonlyMap<Site, readonly Reward[]>;
}

function beginPlanet(
  seed: number,
  content: ContentReader,
): Pick<Planet, 'random' | 'tables' | 'name' | 'laws'> {
  const random = createRandom(seed, 'world');
  const tables = readTables(content);
  const name = `${pick(random, tables.names.first)} ${pick(random, tables.names.last)}`;
  return { random, tables, name, laws: chooseLaws(random) };
}

export function lawsOf(seed: number, content: ContentReader): readonly Law[] {
  return beginPlanet(seed, content).laws;
}

export function drawPlanet({ seed, kit }: Pick<Setup, 'seed' | 'kit'>, content: ContentReader): Planet {
  const { random, tables, name, laws } = beginPlanet(seed, content);
  const plan = planPlanet(random);
  const sitesOf = (role: Site['role']): Site[] => plan.sites.filter((site) => site.role === role);
  const usable = (ids: readonly string[]): Chamber[] =>
    ids
      .map((id) => readChamber(id, Math.floor(nextRandom(random) * VARIANTS), content))
      .filter(({ shuns }) => !shuns.some((law) => laws.includes(law)));

  const chambers = chooseChambers(random, plan.sites, usable(tables.chambers));
  const hauls = shuffled(random, usable(tables.hauls));
  sitesOf('haul')
    .slice(0, hauls.length)
    .forEach((site, index) => chambers.set(site, hauls[index]));
  const stock = stockCaches(random, sitesOf('cache').length, [KITS[kitNamed(kit)].perk, ...suitUnder(laws)]);
  const guardians = shuffled(random, tables.guardians);
  // The gloam is dark already. No run starts in it, and a dark planet does without it.
  const regions = Object.entries(tables.regions).filter(
    ([theme]) => theme !== 'gloam' || !laws.includes('dark'),
  );
  const [first, second, ...rest] = shuffled(random, regions);
  const strata = (first[0] === 'gloam' ? [second, first, ...rest] : [first, second, ...rest])
    .slice(0, STRATA)
    .map(([theme, region]) => ({
      ...region,
      theme,
      name: pick(random, region.names),
      perils: shuffled(random, region.dangers).map((danger) => tables.dangers[danger]),
    }));
  return {
    random,
    tables,
    name,
    laws,
    plan,
    strata,
    guardians: new Map(sitesOf('guardian').map((site, index) => [site, guardians[index]])),
    chambers,
    caches: new Map(sitesOf('cache').map((site, index) => [site, stock[index]])),
  };
}
