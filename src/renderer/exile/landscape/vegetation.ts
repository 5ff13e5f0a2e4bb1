/** The plants of a block of landscape. */
import { grow, isInside, type Area } from '../../../game/core/area.ts';
import { distance, type Point } from '../../../game/core/maths.ts';
import { randomAt } from '../../../game/core/random.ts';
import type { Cave } from '../../../game/exile/rules/content.ts';
import { KINDS } from '../../../game/exile/rules/kinds/kinds.ts';
import type { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import { paint } from '../../graphics/layer.ts';
import type { DrawContext } from '../things/draw-context.ts';
import { TILE } from '../units.ts';
import { Breeze } from './breeze.ts';
import { isFloor, isRoof, type Edge } from './outline.ts';
import type { Plant } from './theme-file.ts';
import type { ThemeMap } from './themes.ts';

export interface PlacedPlant extends Point {
  readonly plant: Plant;
  readonly scale: number;
  readonly flip: number;
  readonly wind: number;
  readonly hangs: boolean;
}

/** Roots go this far into the rock, in tiles. */
const ROOT_DEPTH = 0.07;
/** The free height that a plant needs, in tiles, so that it never hides a passage. */
const HEADROOM = 2.2;
/** Plants keep this many tiles away from fixtures, or they could look like part of one. */
const FIXTURE_CLEARANCE = 1.5;
/** Flutter in full wind: amplitude in radians, rate in radians per second, and phase lag in radians per pixel. */
const FLUTTER = { angle: 0.06, rate: 6.5, lag: 0.02 };
/** A plant feels a push this many tiles from its root, and bends by at most this many radians. */
const PUSHED_AT = 0.5;
const MAX_BEND = 0.75;

function plantOn(terrain: Terrain, themeMap: ThemeMap, edge: Edge): PlacedPlant | null {
  const chance = (seed: number): number => randomAt(seed, edge.from.x + edge.to.x, edge.from.y + edge.to.y);
  const root = edge.points[1 + Math.floor(chance(11) * (edge.points.length - 2))];
  const way = Math.sign(edge.normal.y);
  if (terrain.isRockAt(root.x, root.y + way * 0.8) || terrain.isRockAt(root.x, root.y + way * HEADROOM))
    return null;
  const theme = themeMap.pickAt(root, chance(12));
  const onFloor = edge.isWet ? theme.bed : theme.floor;
  const onRoof = isRoof(edge) && !edge.isWet ? theme.roof : [];
  let left = chance(13);
  const plant = (isFloor(edge) ? onFloor : onRoof).find((candidate) => (left -= candidate.chance) < 0);
  if (!plant || (plant.level && edge.normal.x !== 0)) return null;
  const depth = ROOT_DEPTH * (edge.normal.x === 0 ? 1 : 2.5);
  return {
    x: root.x * TILE,
    y: (root.y - way * depth) * TILE,
    plant,
    hangs: way > 0,
    scale: 0.8 + chance(14) ** 2 * 0.8,
    // Windswept plants must all point the same way, so they are not flipped.
    flip: theme.wind === 0 && chance(15) < 0.5 ? -1 : 1,
    wind: edge.isWet ? 0 : theme.wind,
  };
}

/** The places of the things that plants keep clear of. */
export function fixturesOf({ things }: Cave): Point[] {
  return [...things.values()]
    .filter(({ type }) => KINDS[type].mass === Infinity)
    .map(({ x, y }) => ({ x, y }));
}

export function vegetationOf(
  terrain: Terrain,
  allFixtures: readonly Point[],
  themeMap: ThemeMap,
  area: Area,
  edges: readonly Edge[],
): PlacedPlant[] {
  const own = edges.filter(({ from, to }) =>
    isInside(area, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }),
  );
  const around = grow(area, FIXTURE_CLEARANCE);
  const fixtures = allFixtures.filter((place) => isInside(around, place));
  const isClear = ({ from, to }: Edge): boolean =>
    fixtures.every((spec) => distance(spec, from) + distance(spec, to) > 2 * FIXTURE_CLEARANCE);
  return own.filter(isClear).flatMap((edge) => plantOn(terrain, themeMap, edge) ?? []);
}

export function drawPlants(
  { layers, time, darkness }: DrawContext,
  plants: readonly PlacedPlant[],
  breeze: Breeze,
): void {
  for (const { x, y, plant, scale, flip, wind, hangs } of plants) {
    const way = hangs ? 1 : -1;
    const push = plant.stiff ? null : breeze.at(x / TILE, y / TILE + way * PUSHED_AT);
    const flutter =
      (wind + (push?.flutter ?? 0) * 2) * FLUTTER.angle * Math.sin(time * FLUTTER.rate - x * FLUTTER.lag);
    const idle = 0.06 * Math.sin(time * 1.1 + x * 0.05) + 0.02 * Math.sin(time * 2.7 + x);
    const sway = push ? flutter + idle - way * MAX_BEND * push.lean : 0;
    paint(layers.plants.draw(plant.sprite, x, y, sway, scale), plant.tint).scale.x *= flip;
    if (plant.light === undefined) continue;
    const tip = { x: x - Math.sin(sway) * plant.lit * scale, y: y + Math.cos(sway) * plant.lit * scale };
    const pulse = 0.85 + 0.15 * Math.sin(time * 1.6 + x);
    // The rules do not count a plant as a light, so in the dark it lights little but itself.
    const radius = (hangs ? 110 : 170) * (1 - 0.6 * darkness);
    layers.light.glow(tip.x, tip.y, radius, plant.light, pulse * (hangs ? 0.4 : 0.6));
    layers.bloom.glow(tip.x, tip.y, hangs ? 22 : 50, plant.light, plant.halo * pulse * (hangs ? 0.55 : 0.24));
  }
}
