/**
 * Generates a planet from a seed. The route runs through three landscapes (biomes): across the first, down the
 * second in switchbacks, and across the third. Puzzle chambers alternate with open caverns, from which side
 * branches lead to finds.
 */
import type { Point } from '../../core/maths.ts';
import { createRandom, pick } from '../../core/random.ts';
import type { ContentReader, Source } from '../../files/source.ts';
import { addBranches, type Fork } from './branches.ts';
import { chamberIds, readChamber, type Chamber } from './chambers.ts';
import { boundsOf, Draft, offset, pair } from './draft.ts';
import { HALL_HABITATS, WELL_HABITATS } from './habitats.ts';
import { HALL, HALL_SET_PIECES, WELL, WELL_SET_PIECES, type SetPiece } from './sights.ts';

const PLANET = 2000;
const CHAMBERS_IN_A_LANDSCAPE = 5;
/** The maximum random offset to a chamber's rank in the order of difficulty. */
const RANK_JITTER = 7;
/** A passage's radius is never below `radius` minus `rough`, which the suit fits through easily. */
const PASSAGE = { radius: 2.4, rough: 0.8 };
/** Tunnels run level for this far from a chamber, so that they meet its opening and not its wall. */
const PORCH = 5;
/** Opens three rows of tiles, as a chamber's opening does. */
const DOORWAY_RADIUS = 1.2;

const EXIT_GUARDS = 3;

/** What the Landlord says at the end of each landscape. */
const ASIDES = [
  'This is another of my properties. Nobody has ever asked to see a second. Do keep to the corridor.',
  'That signal is the fire exit. I am obliged to provide one. I was not obliged to put it anywhere near.',
  'The fire exit, as promised. Mind the staff. If this one did not suit, I have four billion more.',
];

const LANDSCAPES = ['glowcap', 'ember', 'rime'] as const;
const LANDSCAPE_NAMES: Record<(typeof LANDSCAPES)[number], readonly string[]> = {
  glowcap: ['The Lantern Woods', 'Sporefall', 'The Violet Deeps'],
  ember: ['The Cinder Stair', 'Old Furnace', 'The Basalt Organ'],
  rime: ['The Still Glacier', 'Hoarfrost Vaults', 'The Blue Silence'],
};

/** The current end of the route, and whether it is heading right (1) or left (-1). */
interface Cursor extends Point {
  readonly way: number;
}

function chooseChambers(draft: Draft, content: ContentReader): Chamber[] {
  const ranked = chamberIds(content).map((id, rank) => ({ id, rank: rank + draft.roll(0, RANK_JITTER) }));
  return draft
    .shuffled(ranked)
    .slice(0, LANDSCAPES.length * CHAMBERS_IN_A_LANDSCAPE)
    .toSorted((a, b) => a.rank - b.rank)
    .map(({ id }) => readChamber(id, content));
}

/** The weapon that a chamber needs hangs in its doorway, where it cannot be missed. */
function placeChamber(draft: Draft, chamber: Chamber, at: Cursor): Cursor {
  const { id, name, goal, map, solution, width, height, entryY, exitY } = chamber;
  const left = at.way > 0 ? at.x : at.x - width;
  const top = at.y - Math.floor(entryY);
  const things = [
    ...chamber.things,
    ...chamber.needs.map((gives) => ({ type: 'find', at: [0.5, entryY], gives })),
    { type: 'waypoint', at: [1.5, entryY + 1] },
    { type: 'waypoint', at: [width - 0.5, exitY + 1] },
  ];
  draft.rooms.push({ id, name, goal, at: [left, top], mirror: at.way < 0, map, things, solution });
  draft.claim({ left, top, width, height });
  return { x: at.x + at.way * width, y: top + Math.floor(exitY), way: at.way };
}

/** Carves a tunnel between two chambers' openings. It narrows at each end, so that there is no step to catch on. */
function dig(draft: Draft, points: readonly Point[]): void {
  const line = points.map((point) => offset(point, 0, 0.5));
  draft.tunnel(line, DOORWAY_RADIUS, 0);
  draft.tunnel(line.slice(1, -1), PASSAGE.radius, PASSAGE.rough);
}

/** Extends the route horizontally, through a hall. */
function crossHall(draft: Draft, from: Cursor, setPiece: SetPiece, depth: number, forks: Fork[]): Cursor {
  const { way } = from;
  const reach = HALL.x / 2 + PORCH;
  const centre = offset(from, way * (PORCH + draft.roll(4, 8) + reach), draft.roll(-6, 14));
  const to = offset(centre, way * (reach + draft.roll(4, 8) + PORCH), draft.roll(-3, 14));
  const route = [
    from,
    offset(from, way * PORCH, 0),
    offset(centre, -way * reach, -2),
    offset(centre, way * reach, -2),
    offset(to, -way * PORCH, 0),
    to,
  ];
  dig(draft, route);
  draft.cavern(centre, HALL.x, HALL.y);
  setPiece(draft, centre, depth);
  // A bulge in the ceiling, so that no two halls have the same outline.
  draft.cavern(offset(centre, draft.roll(-7, 7), -draft.roll(4, 7)), draft.roll(8, 14), draft.roll(7, 11));
  const mouths = [-1, 1].map((y) => ({ at: offset(centre, draft.roll(-3, 3), y * 6), way: { x: 0, y } }));
  forks.push({ claim: draft.claim(boundsOf([...route, offset(centre, 0, HALL.y)], 4)), mouths, depth });
  return { ...to, way };
}

/** Extends the route down a well, and reverses its direction. */
function descendWell(draft: Draft, from: Cursor, setPiece: SetPiece, depth: number, forks: Fork[]): Cursor {
  const { way } = from;
  const centre = offset(from, way * (PORCH + WELL.x / 2 + 3.5), WELL.y / 2 + draft.roll(2, 5));
  const to = { x: from.x, y: centre.y + WELL.y / 2 + draft.roll(3, 6) };
  const route = [
    from,
    offset(from, way * PORCH, 0),
    offset(centre, 0, 2 - WELL.y / 2),
    offset(centre, 0, WELL.y / 2 - 2),
    offset(to, way * PORCH, 0),
    to,
  ];
  dig(draft, route);
  draft.cavern(centre, WELL.x, WELL.y);
  setPiece(draft, centre, depth);
  const mouths = [{ at: offset(centre, way * 6, 0), way: { x: way, y: 0 } }];
  forks.push({ claim: draft.claim(boundsOf([...route, offset(centre, way * WELL.x, 0)], 4)), mouths, depth });
  return { ...to, way: -way };
}

function addCamp(draft: Draft, at: Cursor, isStart: boolean): void {
  const centre = offset(at, at.way * (isStart ? -16 : 16), 0);
  dig(draft, [at, offset(at, Math.sign(centre.x - at.x) * PORCH, 0), centre, centre]);
  draft.cavern(centre, 20, 13);
  draft.claim(boundsOf([centre], 13));
  const top = draft.perch(offset(centre, 0, 2));
  if (!isStart) {
    draft.flock('sentry', EXIT_GUARDS, offset(top, 0, -3));
    return draft.add('exit', top);
  }
  draft.add('player', top);
  draft.add('sign', offset(top, -at.way, 0), {
    text: 'The white arrows follow the signal. Side tunnels are where we left the good things.',
  });
}

export function writeExpedition(seed: number, content: ContentReader): Source {
  const draft = new Draft(createRandom(seed, 'world'));
  const chambers = chooseChambers(draft, content);
  const landscapes = draft
    .shuffled(LANDSCAPES)
    .map((theme) => ({ theme, name: pick(draft.random, LANDSCAPE_NAMES[theme]) }));
  // There are as many set pieces as halls and wells, so none repeats.
  const halls = draft.shuffled([...HALL_SET_PIECES, ...HALL_HABITATS]);
  const wells = draft.shuffled([...WELL_SET_PIECES, ...WELL_HABITATS]);
  const forks: Fork[] = [];
  const way = pick(draft.random, [-1, 1]);
  let at: Cursor = { x: PLANET / 2 - way * draft.roll(450, 800), y: draft.roll(200, 900), way };

  addCamp(draft, at, true);
  chambers.forEach((chamber, index) => {
    const landscape = Math.floor(index / CHAMBERS_IN_A_LANDSCAPE);
    const depth = index / (chambers.length - 1);
    draft.regions.push({ ...landscapes[landscape], at: pair(offset(at, (at.way * chamber.width) / 2, 0)) });
    at = placeChamber(draft, chamber, at);
    const endsLandscape = (index + 1) % CHAMBERS_IN_A_LANDSCAPE === 0;
    if (endsLandscape) draft.add('speaker', offset(at, (at.way * PORCH) / 2, 0), { text: ASIDES[landscape] });
    // An even number of switchbacks leaves the route heading the way that it started.
    const isSwitchback = landscape === 1 && !endsLandscape;
    if (isSwitchback) at = descendWell(draft, at, wells[index % wells.length], depth, forks);
    else if (depth < 1) at = crossHall(draft, at, halls.shift() ?? HALL_SET_PIECES[0], depth, forks);
  });
  addCamp(draft, at, false);
  addBranches(draft, forks);

  const { carve, rooms, things, regions } = draft;
  const cave = {
    cave: 1,
    name: 'Expedition',
    goal: 'Follow the signal',
    signal: true,
    size: [PLANET, PLANET],
    seed,
  };
  return { name: `expedition-${seed}`, text: JSON.stringify({ ...cave, regions, carve, rooms, things }) };
}
