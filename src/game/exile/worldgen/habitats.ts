/** Furnishes each kind of open site. */
import { lerp, type Point } from '../../core/maths.ts';
import { pick } from '../../core/random.ts';
import { offset, pair } from './draft.ts';
import type { Furnisher } from './furnisher.ts';
import type { Site } from './plan.ts';
import type { Planet, Stratum } from './planet.ts';
import { orchard, waterfall } from './sights.ts';

/** In tiles: how far inside the cavern's edge an omen hangs. */
const OMEN_INSET = 4;

function openingOf({ cavern }: Furnisher, link: number): Point {
  return cavern.ports[link].line[1];
}

/** `scale` multiplies the region's usual numbers. */
export function habitat(site: Furnisher, stratum: Stratum, scale: number): void {
  orchard(site);
  site.populate(stratum.life, scale);
  if (!site.cavern.pond) return;
  waterfall(site);
  site.populate(stratum.pond);
}

/** What a branch shows at its fork: the first of its cache, and the first weapon that it teaches. */
function prizesOf({ plan, caches, chambers }: Planet, first: Site): string[] {
  const onward = plan.sites.slice(plan.sites.indexOf(first));
  const branch = onward.slice(
    0,
    onward.findIndex((site) => site.branch !== first.branch),
  );
  const perks = branch.flatMap((site) => caches.get(site) ?? []);
  const weapons = branch.flatMap((site) => chambers.get(site)?.needs ?? []);
  return [...perks.slice(0, 1), ...weapons.slice(0, 1)];
}

export function fork(site: Furnisher, planet: Planet, stratum: Stratum, { links }: Site): void {
  const { draft, cavern } = site;
  draft.add('landmark', site.onFloor(0), { look: stratum.landmark });
  site.put('waypoint', site.onFloor(0));
  site.put('speaker', site.onFloor(1), {
    text: planet.tables.asides[planet.strata.indexOf(stratum)],
  });
  links.forEach((first, link) => {
    if (first.branch === null) return;
    const { things, sign } = stratum.perils[first.branch];
    const opening = openingOf(site, link);
    const inside = offset(opening, OMEN_INSET * Math.sign(cavern.centre.x - opening.x), 0);
    draft.add('omen', inside, { danger: things[0][0], gives: prizesOf(planet, first) });
    site.put('sign', offset(inside, 0, 6), { text: sign });
  });
  habitat(site, stratum, 1);
}

export function danger(site: Furnisher, { perils }: Stratum, branch: number): void {
  site.populate(perils[branch].things, lerp(1, 1.5, site.depth));
}

/** Where two branches meet, a mark on the wall shows which opening leads on. */
export function camp(site: Furnisher, stratum: Stratum): void {
  const onward = openingOf(site, site.cavern.ports.length - 1);
  site.put('waypoint', site.onFloor(0));
  site.draft.add('sigil', site.cavern.hub, { to: pair(onward) });
  site.put('brazier', site.onFloor(pick(site.draft.random, [-3, 3])));
  habitat(site, stratum, 0.4);
}

/** Returns where the core lies. */
export function vault(site: Furnisher, id: string): Point {
  const at = site.put('core', site.onFloor(0), { id }) ?? site.cavern.centre;
  site.draft.add('prop', site.onFloor(0.5), { look: 'cradle' });
  site.put('waypoint', site.onFloor(-7));
  site.draft.add('sigil', site.cavern.hub, { to: pair(openingOf(site, 1)) });
  return at;
}
