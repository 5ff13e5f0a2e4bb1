/** A cable from each fixed control to each thing that it works, with a pulse that runs that way. */
import { isInside, type Area } from '../../../game/core/area.ts';
import { distance, lerp, type Point } from '../../../game/core/maths.ts';
import { targetsOf, type Cave, type ThingSpec } from '../../../game/exile/rules/content.ts';
import { kindOf } from '../../../game/exile/rules/kinds/kinds.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { GREEN, ORANGE, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { TILE, toPixels } from '../units.ts';
import { routeCable } from './cable-route.ts';
import type { DrawContext } from './draw-context.ts';
import { keepersOf } from './gates.ts';

/** In tiles, and tiles/s. A dead cable has a slow, faint pulse, which shows which way it leads. */
const PULSE = {
  live: { every: 2.2, speed: 6, colour: GREEN, strength: 1 },
  dead: { every: 6, speed: 2.2, colour: ORANGE, strength: 0.6 },
};
const SAG = { fraction: 0.17, max: 0.6 };
const PIECE = { length: 0.4, pitch: 12 };

const OTHER_COLOURS = [0xf070a8, 0xe8e8f0, 0xa888ff];

const orders = new WeakMap<ThingSpec, number>();
/** The rock never changes, so each route is found once. */
const routes = new WeakMap<ThingSpec, Map<ThingSpec, Point[]>>();

/** Where a cable joins a thing. */
function socketOf(spec: ThingSpec, from: Point): Point {
  if (spec.type === 'door') {
    const axis = spec.flat ? 'x' : 'y';
    return {
      x: spec.x,
      y: spec.y,
      [axis]: spec[axis] + ((from[axis] > spec[axis] ? 1 : -1) * spec.length) / 2,
    };
  }
  if (spec.type === 'flood' || spec.type === 'furnace') return { x: spec.x, y: spec.y + spec.size.y / 2 };
  if (spec.type !== 'wind') return spec;
  const isLevel = Math.abs(spec.blows.x) > Math.abs(spec.blows.y);
  const [across, down] = isLevel ? [Math.sign(spec.blows.x), 0] : [0, Math.sign(spec.blows.y)];
  return { x: spec.x - (across * spec.size.x) / 2, y: spec.y - (down * spec.size.y) / 2 };
}

function pinsOf({ terrain }: Cave, source: ThingSpec, target: ThingSpec): Point[] {
  const known = routes.get(source) ?? new Map<ThingSpec, Point[]>();
  const pins = known.get(target) ?? routeCable(terrain, source, socketOf(target, source));
  routes.set(source, known.set(target, pins));
  return pins;
}

function sagging(from: Point, to: Point, fraction: number): Point {
  const sag = Math.min(SAG.max, SAG.fraction * Math.abs(to.x - from.x));
  const swing = 0.06 * Math.min(1, Math.abs(to.y - from.y));
  const bow = 4 * fraction * (1 - fraction);
  return toPixels({
    x: lerp(from.x, to.x, fraction) + swing * bow,
    y: lerp(from.y, to.y, fraction) + sag * bow,
  });
}

function drawCable(
  ctx: DrawContext,
  pins: readonly Point[],
  view: Area,
  colour: number,
  pulse: (typeof PULSE)['live'] | null,
): void {
  const { layers, time } = ctx;
  let along = 0;
  pins.slice(1).forEach((to, index) => {
    const from = pins[index];
    const length = distance(from, to);
    along += length;
    if (!isInside(view, to, length)) return;
    const pieces = Math.ceil(length / PIECE.length);
    for (let piece = 0; piece < pieces; piece++) {
      const [start, end] = [sagging(from, to, piece / pieces), sagging(from, to, (piece + 1) / pieces)];
      layers.onRock.strip('cave-fittings/cable', start, end, {
        pitch: PIECE.pitch,
        count: 1,
        colour,
      });
    }
    layers.onRock.draw('cave-fittings/pin', from.x * TILE, from.y * TILE);
    if (!pulse) return;
    const first = (((time * pulse.speed - along + length) % pulse.every) + pulse.every) % pulse.every;
    for (let at = first; at < length; at += pulse.every) {
      const { x, y } = sagging(from, to, at / length);
      paint(layers.bloom.draw('effects/dot', x, y, 0, 0.55), WHITE, 0.8 * pulse.strength);
      layers.bloom.glow(x, y, 17, pulse.colour, pulse.strength);
      layers.light.glow(x, y, TILE, pulse.colour, 0.3 * pulse.strength);
    }
  });
}

/** Neighbouring sources get different colours, so that their cables can be told apart. */
function colourOf({ world, theme }: DrawContext, source: ThingSpec): number {
  const colours = [theme.cable, ...OTHER_COLOURS];
  let order = orders.get(source);
  order ??= (world.content.rooms.find(({ things }) => things.includes(source))?.things ?? [])
    .filter((spec) => targetsOf(spec).length > 0)
    .indexOf(source);
  orders.set(source, order);
  return colours[Math.max(0, order) % colours.length];
}

/** A creature that works a door has no cable. The door bears its picture instead. */
export function drawCables(ctx: DrawContext, source: ThingSpec, view: Area): void {
  const { world } = ctx;
  const isKept =
    source.type === 'logic' &&
    keepersOf(world.content, source.id).length === world.wiring.get(source.id)?.inputs;
  if (kindOf(source).species || isKept) return;
  for (const id of targetsOf(source)) {
    const target = world.content.things.get(id);
    if (!target) continue;
    const isSpent = world.destroyed.includes(id) || world.wiring.get(id)?.isJammed === true;
    // A wire that switches a lamp off goes dark with it.
    const isLive = isOn(world, target.type === 'lamp' && target.on ? id : source.id);
    drawCable(
      ctx,
      pinsOf(world.content, source, target),
      view,
      colourOf(ctx, source),
      isSpent ? null : PULSE[isLive ? 'live' : 'dead'],
    );
  }
}
