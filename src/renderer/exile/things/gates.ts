/** Doors, in the style of their region, and the grates and bars that never open. */
import type { Point } from '../../../game/core/maths.ts';
import { QUARTER_TURN } from '../../../game/core/trig.ts';
import {
  regionAt,
  targetsOf,
  type Cave,
  type SpecOf,
  type ThingSpec,
} from '../../../game/exile/rules/content.ts';
import { isCreatureType, KINDS, type CreatureType } from '../../../game/exile/rules/kinds/kinds.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { specOf } from '../../../game/exile/rules/world.ts';
import { GREEN, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { drawMiniature } from '../figures/figure.ts';
import { AT_REST } from '../figures/stance.ts';
import { TILE, toPixels } from '../units.ts';
import { drawPiece, part, shifted, stateLamp, type DrawContext, type Drawer } from './draw-context.ts';

type BarSpec = SpecOf<'door' | 'grate' | 'bars'>;

/** In tiles: the size of the creature on a door's medallion. */
const EMBLEM = 0.55;

type Keeper = ThingSpec & { type: CreatureType };

const keepers = new WeakMap<Cave, Map<string, Keeper[]>>();

/** The creatures whose deaths work a thing, directly or through logic. */
export function keepersOf(cave: Cave, id: string): readonly Keeper[] {
  const known = keepers.get(cave) ?? new Map<string, Keeper[]>();
  function follow(keeper: Keeper, from: ThingSpec): void {
    for (const target of targetsOf(from).flatMap((each) => cave.things.get(each) ?? [])) {
      if (known.get(target.id)?.includes(keeper)) continue;
      known.set(target.id, [...(known.get(target.id) ?? []), keeper]);
      if (target.type === 'logic') follow(keeper, target);
    }
  }
  for (const spec of keepers.has(cave) ? [] : cave.things.values())
    if (isCreatureType(spec.type)) follow(spec as Keeper, spec);
  keepers.set(cave, known);
  return known.get(id) ?? [];
}

/** The place a number of tiles along a bar, from its top or left end. */
function alongBar(spec: BarSpec, tiles: number): Point {
  const offset = (tiles - spec.length / 2) * TILE;
  return shifted(toPixels(spec), spec.flat ? offset : 0, spec.flat ? 0 : offset);
}

/** Lays pieces back from the bar's moving end, so that they slide with it. The last is squeezed into the housing. */
function drawBar(
  ctx: DrawContext,
  thing: ReadonlyThing,
  spec: BarSpec,
  sprite: string,
  showing: number,
): void {
  for (let end = showing; end > 0; end--) {
    const length = Math.min(1, end);
    const at = alongBar(spec, end - length);
    drawPiece(ctx, thing, sprite, {
      at,
      rotation: spec.flat ? -QUARTER_TURN : 0,
      scale: { x: 1, y: length + 0.015 },
    });
    // Nobody should find one in the dark by flying into it.
    const { x, y } = alongBar(spec, end - length / 2);
    ctx.layers.light.glow(x, y, 1.3 * TILE, WHITE, 0.2 + 0.1 * ctx.darkness);
  }
}

export const drawDoor: Drawer = (ctx, door) => {
  const { world, layers } = ctx;
  const spec = specOf(world, door, 'door');
  const { gate } = ctx.themes[regionAt(world.content, spec).theme];
  const rotation = spec.flat ? -QUARTER_TURN : 0;
  const showing = spec.length * (1 - (door.door?.opening ?? 0));
  drawBar(ctx, door, spec, `cave-fittings/gate-${gate}`, showing);
  for (const along of [0.1, spec.length - 0.06]) {
    const { x, y } = alongBar(spec, along);
    layers.onRock.draw(`cave-fittings/housing-${gate}`, x, y, rotation);
  }
  stateLamp(ctx, door, alongBar(spec, 0.1));
  if (showing < spec.length / 2) return;
  const at = (fraction: number): Point => alongBar(spec, showing - spec.length * (1 - fraction));
  // With no wire, it is opened from elsewhere.
  if (world.wiring.get(door.id)?.inputs === 0)
    layers.things.draw('cave-fittings/bolt', at(1 / 2).x, at(1 / 2).y, rotation);
  keepersOf(world.content, door.id).forEach(({ id, type }, index, all) => {
    const middle = at((index + 1) / (all.length + 1));
    const figure = ctx.figures[type];
    const isDead = isOn(world, id);
    paint(layers.things.draw('cave-fittings/medallion', middle.x, middle.y), isDead ? GREEN : WHITE);
    drawMiniature(
      layers.things,
      figure,
      middle,
      EMBLEM / figure.scale / Math.max(KINDS[type].width, KINDS[type].height),
      AT_REST,
      isDead ? 0.2 : 1,
    );
  });
};

function fence(type: 'grate' | 'bars', sprite: string): Drawer {
  return (ctx, thing) => {
    const spec = specOf(ctx.world, thing, type);
    drawBar(ctx, thing, spec, sprite, spec.length);
    for (const end of [0.05, spec.length - 0.05])
      part(ctx, thing, 'grate-cap', alongBar(spec, end), spec.flat ? QUARTER_TURN : 0);
  };
}

export const drawGrate: Drawer = fence('grate', 'exile/grate');
export const drawBars: Drawer = fence('bars', 'cave-machines/bars');
