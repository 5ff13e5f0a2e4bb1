/** What lives on a block of landscape and moves: plants, and the surface of its water. */
import { grow, isInside, type Area } from '../../../game/core/area.ts';
import { distance, type Point } from '../../../game/core/maths.ts';
import { randomAt } from '../../../game/core/random.ts';
import type { Cave } from '../../../game/exile/rules/content.ts';
import type { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import { KINDS } from '../../../game/exile/rules/things/kinds.ts';
import { WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import type { CaveLayers } from '../layers.ts';
import { TILE } from '../units.ts';
import { isFloor, isRoof, type Edge } from './outline.ts';
import { isSurface, WATER_LINE } from './painter.ts';
import type { Climate, Plant } from './themes.ts';

interface Rooted extends Point {
  readonly plant: Plant;
  readonly scale: number;
  readonly flip: number;
  readonly wind: number;
}

export interface Growth {
  readonly plants: readonly Rooted[];
  /** The top left corners of the tiles where water meets air. */
  readonly surface: readonly Point[];
}

/** Roots go this far into the rock, in tiles. */
const ROOT_DEPTH = 0.07;
/** Nothing grows where there is less room than this, so that it never hides a way through. */
const HEADROOM = 2.2;
/** Nor does anything grow this near a fixture, where it could be taken for part of it. */
const ELBOW_ROOM = 1.5;
/** A full wind's shaking: in radians, radians a second, and radians a pixel as a gust runs along. */
const FLUTTER = { angle: 0.06, rate: 6.5, lag: 0.02 };
const RIPPLES_IN_A_TILE = 3;
const SURFACE_LINE = { pitch: 8, count: 1, colour: 0xc8f2ff };

function plantOn(terrain: Terrain, climate: Climate, edge: Edge): Rooted | null {
  const chance = (seed: number): number => randomAt(seed, edge.from.x + edge.to.x, edge.from.y + edge.to.y);
  const root = edge.points[1 + Math.floor(chance(11) * (edge.points.length - 2))];
  const way = Math.sign(edge.normal.y);
  if (terrain.isRockAt(root.x, root.y + way * 0.8) || terrain.isRockAt(root.x, root.y + way * HEADROOM))
    return null;
  const theme = climate.pickAt(root, chance(12));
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
    scale: 0.8 + chance(14) * 0.45,
    // What the wind has bent must all point one way.
    flip: theme.wind === 0 && chance(15) < 0.5 ? -1 : 1,
    wind: edge.isWet ? 0 : theme.wind,
  };
}

export function growthOf(cave: Cave, climate: Climate, area: Area, edges: readonly Edge[]): Growth {
  const { terrain } = cave;
  const surface: Point[] = [];
  for (let y = area.top; y < area.top + area.height; y++) {
    for (let x = area.left; x < area.left + area.width; x++) {
      if (isSurface(terrain, x, y)) surface.push({ x, y });
    }
  }
  const own = edges.filter(({ from, to }) =>
    isInside(area, { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }),
  );
  const around = grow(area, ELBOW_ROOM);
  const fixtures = [...cave.things.values()].filter(
    (spec) => isInside(around, spec) && KINDS[spec.type].mass === Infinity,
  );
  const isClear = ({ from, to }: Edge): boolean =>
    fixtures.every((spec) => distance(spec, from) + distance(spec, to) > 2 * ELBOW_ROOM);
  return { plants: own.filter(isClear).flatMap((edge) => plantOn(terrain, climate, edge) ?? []), surface };
}

function ripple(x: number, y: number, time: number): Point {
  const height = 1.5 * Math.sin(x * 2.3 + time * 2.1) + 0.9 * Math.sin(x * 4.1 - time * 3.2);
  return { x: x * TILE, y: (y + WATER_LINE) * TILE + height };
}

export function drawGrowth(layers: CaveLayers, { plants, surface }: Growth, time: number): void {
  for (const { x, y, plant, scale, flip, wind } of plants) {
    const flutter = wind * FLUTTER.angle * Math.sin(time * FLUTTER.rate - x * FLUTTER.lag);
    const sway = plant.stiff
      ? 0
      : flutter + 0.06 * Math.sin(time * 1.1 + x * 0.05) + 0.02 * Math.sin(time * 2.7 + x);
    paint(layers.plants.draw(plant.sprite, x, y, sway, scale), plant.tint).scale.x *= flip;
    if (plant.light === undefined) continue;
    const tip = { x: x - Math.sin(sway) * plant.lit * scale, y: y + plant.lit * scale };
    const pulse = 0.85 + 0.15 * Math.sin(time * 1.6 + x);
    const isHanging = plant.lit > 0;
    layers.light.glow(tip.x, tip.y, isHanging ? 110 : 200, plant.light, pulse * (isHanging ? 0.5 : 0.8));
    if (plant.halo === 0) continue;
    layers.bloom.glow(
      tip.x,
      tip.y,
      isHanging ? 22 : 85,
      plant.light,
      plant.halo * pulse * (isHanging ? 0.55 : 0.24),
    );
  }
  for (const { x, y } of surface) {
    for (let piece = 0; piece < RIPPLES_IN_A_TILE; piece++) {
      const from = ripple(x + piece / RIPPLES_IN_A_TILE, y, time);
      layers.surface.strip(
        'effects/line',
        from,
        ripple(x + (piece + 1) / RIPPLES_IN_A_TILE, y, time),
        SURFACE_LINE,
      );
    }
    const shimmer = 0.5 + 0.5 * Math.sin(x * 1.7 + time * 1.3);
    paint(
      layers.glow.draw('effects/shaft', (x + 0.5) * TILE, (y + 1.2) * TILE, 0, 0.26),
      WHITE,
      0.12 * shimmer,
    );
    layers.light.glow((x + 0.5) * TILE, (y + 0.7) * TILE, 130, 0x4fc8ff, 0.22);
  }
}
