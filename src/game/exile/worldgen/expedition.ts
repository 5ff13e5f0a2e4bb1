/** Writes a planet from a seed, as an ordinary cave file. */
import type { Difficulty, Setup } from '../../core/mode.ts';
import { createRandom } from '../../core/random.ts';
import type { ContentReader, Source } from '../../files/source.ts';
import { generatedFile } from '../../files/yaml-file.ts';
import { Draft, offset } from './draft.ts';
import { KITS, kitNamed } from './kits.ts';
import { fieldsOfLaws, suitUnder } from './laws.ts';
import { CELL, PLANET, STRATA, type Site } from './plan.ts';
import { drawPlanet, type Planet } from './planet.ts';
import { buildSites, CORE, LIFTED, type Built } from './sites.ts';
import { GROUND } from './surface.ts';

/** A seed is the same planet on each difficulty, which changes only these and the harm that the suit takes. */
export const STAKES: Readonly<Record<Difficulty, { rescues: number; quiet: number }>> = {
  easy: { rescues: 7, quiet: 2100 },
  normal: { rescues: 4, quiet: 1200 },
  hard: { rescues: 2, quiet: 900 },
  extreme: { rescues: 0, quiet: 420 },
};
/** In seconds. */
const PAR = 3000;
const HOME = 'home';

/** The fields that a planet's chambers are made for. */
export const GROUND_RULES = {
  cave: 1,
  perilous: true,
  flows: true,
  wild: true,
  beam: 8.5,
  grade: { armour: 60, health: 400 },
};

function regionsOf({ name, plan, strata }: Planet): object[] {
  const band = (top: number, bottom: number): object => ({
    at: [PLANET / 2, (top + bottom) / 2],
    size: [PLANET, bottom - top],
  });
  const guardian = plan.sites.findLast(({ role }) => role === 'guardian')?.links[0].cell.y ?? 0;
  const tops = [1, ...plan.strata.slice(1), guardian].map((row) => row * CELL.y);
  return [
    { name, theme: 'surface', music: 'landing', ...band(0, GROUND + 8) },
    { name, theme: 'cellar', music: 'landing', ...band(GROUND + 8, CELL.y) },
    ...strata.map(({ name: own, theme, music }, index) => ({
      name: own,
      theme,
      music,
      ...band(tops[index], tops[index + 1]),
    })),
    { name: 'The Vault', theme: 'cradle', music: 'cradle', ...band(tops[STRATA], PLANET) },
  ];
}

/** The pilot's routes take one branch or the other at every fork, and the dens on the way down. */
function routeOf({ errands }: Built, branch: number): string[] {
  const isTaken = ({ role, isWayBack, branch: own }: Site): boolean =>
    (own ?? branch) === branch && !(role === 'den' && isWayBack);
  return [...errands].flatMap(([site, ids]) => (isTaken(site) ? ids : []));
}

/** Whether the shaft that leads down is to the left of the ship, -1, or to its right, 1. */
function sideOfShaft({ plan }: Planet): number {
  return plan.sites[0].cell.x - plan.shipColumn;
}

function addShip(draft: Draft, planet: Planet, { ship }: Built, setup: Setup): void {
  const { laws, tables } = planet;
  const { weapon, perk } = KITS[kitNamed(setup.kit)];
  const way = sideOfShaft(planet);
  const suit = suitUnder(laws);
  draft.add('prop', offset(ship, -way * 2, 0), { look: 'ship' });
  draft.add('vista', offset(ship, way * 10, -4), { size: [32, 15] });
  draft.add('exit', offset(ship, way * 5, -0.5));
  draft.add('player', offset(ship, way * 8, -0.5), { weapons: ['blaster', weapon], suit, perks: [perk] });
  laws.forEach((law, index) =>
    draft.add('speaker', offset(ship, way * (9 + 14 * index), -1.5 + 9 * index), { text: tables.laws[law] }),
  );
  const solved = { thing: CORE, in: [0, 0, 2 * CELL.x, GROUND] };
  draft.errand(
    HOME,
    { x: ship.x, y: GROUND / 2 },
    { x: 2 * CELL.x, y: GROUND },
    { solved, after: LIFTED, secret: true },
  );
}

export function writeExpedition(setup: Setup, content: ContentReader): Source {
  const { seed, difficulty } = setup;
  const planet = drawPlanet(setup, content);
  const draft = new Draft(createRandom(planet.random.state, 'world'), seed, { x: PLANET, y: PLANET });
  const built = buildSites(draft, planet, content);
  addShip(draft, planet, built, setup);
  const routes = { main: routeOf(built, 0), other: routeOf(built, 1) };
  const cave = {
    ...GROUND_RULES,
    ...fieldsOfLaws(planet.laws, LIFTED, HOME),
    name: planet.name,
    host: 'landlord',
    expedition: { core: CORE, par: PAR, ...STAKES[difficulty] },
    complaints: planet.tables.complaints,
    goals: [
      { text: 'Go down, and take the core', until: LIFTED },
      {
        text: `The open shaft is ${sideOfShaft(planet) < 0 ? 'west' : 'east'} of the ship`,
        until: [routes.main[0], routes.other[0], LIFTED],
      },
      { text: 'Haul the core up to the ship', after: LIFTED },
    ],
    regions: regionsOf(planet),
    routes,
    ...draft.written(),
  };
  return generatedFile(`expedition-${seed}`, cave);
}
