/**
 * What is drawn to help the player: the aim line, marks, what can be grabbed, and warnings at the screen's
 * edge.
 */
import { isInside, type Area } from '../../game/core/area.ts';
import { clamp, distance, lerp, type Point } from '../../game/core/maths.ts';
import { grabbable, traceThrow } from '../../game/exile/rules/explorer/carrying.ts';
import { muzzleVelocity } from '../../game/exile/rules/explorer/explorer.ts';
import { traceShot } from '../../game/exile/rules/weapons/flight.ts';
import { playerOf, thingBy, type ExileWorld } from '../../game/exile/rules/world.ts';
import { CYAN, MAGENTA, RED, VIOLET, WHITE } from '../graphics/colours.ts';
import { blink } from '../graphics/comfort.ts';
import { paint } from '../graphics/layer.ts';
import { isAimedAtFoe } from './aim-assist.ts';
import { drawMiniature } from './things/figure.ts';
import type { Sketch } from './things/sketch.ts';
import { TILE, toPixels } from './units.ts';

/** In tiles. */
const DOT_SPACING = 0.45;
const LINE_STARTS = 1;
const LINE_FADES_BY = 20;
const WARNING_INSET = 0.8;
const WARNS_WITHIN = 26;
const SIGNAL_ORBIT = 1.5;
/** In pixels, from the small Tuppence at the screen's edge. */
const POST_ARROW = 22;
const POST_FADED = 0.3;
/** An aim that has been left alone keeps only this share of its line's strength, and a far dot of a near one's. */
const IDLE_LINE = 0.3;
const FAR_DOT = 0.35;
const LANDING_MARK = 0.6;

/** How the player is aiming, as the view knows it. */
export interface Aiming {
  /** From 0 to 1: see `Gaze`. */
  readonly attention: number;
  /** The mouse, in tiles, while it is what aims. */
  readonly pointer: Point | null;
  /** Marks are drawn this many times as large, so that they keep their size as the camera pulls back. */
  readonly size: number;
}

function aimedPath(world: ExileWorld): Point[] {
  const { explorer } = world;
  const load = thingBy(world, explorer.carrying);
  if (load) return traceThrow(world, load, explorer.aim);
  if (explorer.weapon === null) return [];
  return traceShot(world, playerOf(world), explorer.weapon, muzzleVelocity(explorer.weapon, explorer.aim))
    .points;
}

function drawAimLine(sketch: Sketch, { attention, pointer, size }: Aiming): void {
  const { marks } = sketch.layers;
  const strength = lerp(IDLE_LINE, 1, attention);
  const colour = isAimedAtFoe(sketch.world) ? RED : CYAN;
  const path = aimedPath(sketch.world);
  const player = playerOf(sketch.world);
  // The path is the latest tick's; the frame is a little behind it.
  const drawn = sketch.placeOf(player);
  const place = ({ x, y }: Point): [number, number] => [
    drawn.x + (x - player.x) * TILE,
    drawn.y + (y - player.y) * TILE,
  ];
  let travelled = 0;
  let next = LINE_STARTS;
  for (let index = 1; index < path.length && next < LINE_FADES_BY; index++) {
    const [from, to] = [path[index - 1], path[index]];
    const length = distance(from, to);
    for (; next < Math.min(LINE_FADES_BY, travelled + length); next += DOT_SPACING * size) {
      const share = (next - travelled) / length;
      const dot = marks.draw(
        'exile/aim-dot',
        ...place({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }),
        0,
        size,
      );
      paint(dot, colour, strength * lerp(1, FAR_DOT, next / LINE_FADES_BY));
    }
    travelled += length;
  }
  const end = path.at(-1);
  if (end && travelled > LINE_STARTS)
    paint(marks.draw('exile/reticle', ...place(end), 0, LANDING_MARK * size), colour, strength);
  if (pointer) marks.draw('exile/reticle', pointer.x * TILE, pointer.y * TILE, 0, size);
}

function keptInside({ left, top, width, height }: Area, { x, y }: Point): Point {
  return {
    x: clamp(x, left + WARNING_INSET, left + width - WARNING_INSET),
    y: clamp(y, top + WARNING_INSET, top + height - WARNING_INSET),
  };
}

/** Marks where Tuppence has been sent, and points that way when it is off the screen. */
function drawPost({ world, layers, time, figures }: Sketch, view: Area): void {
  const { companion, post } = world.explorer;
  if (companion !== 'posted') return;
  if (isInside(view, post)) {
    // Once Tuppence is there, the mark fades so as not to hide it.
    const tuppence = world.things.find(({ type }) => type === 'tuppence') ?? post;
    const mark = layers.marks.draw('cave-machines/post', post.x * TILE, post.y * TILE, time, 1.25);
    paint(mark, WHITE, clamp(distance(tuppence, post) / 2, POST_FADED, 1));
    return;
  }
  const edge = keptInside(view, post);
  const angle = Math.atan2(post.y - edge.y, post.x - edge.x);
  const { x, y } = toPixels(edge);
  drawMiniature(layers.marks, figures.tuppence, { x, y }, 1);
  const tip = { x: x + Math.cos(angle) * POST_ARROW, y: y + Math.sin(angle) * POST_ARROW };
  paint(layers.marks.draw('exile/arrow', tip.x, tip.y, angle, 0.8), CYAN);
}

function drawWarnings({ world, layers, time, settings }: Sketch, view: Area): void {
  const player = playerOf(world);
  for (const thing of world.things) {
    const isThreat =
      (thing.mind?.isReadying && thing.mind.target === player.serial && thing.frozen === 0) ||
      thing.shot?.side === 'blockade';
    if (!isThreat || isInside(view, thing) || distance(thing, player) > WARNS_WITHIN) continue;
    const { x, y } = keptInside(view, thing);
    const arrow = layers.marks.draw(
      'exile/arrow',
      x * TILE,
      y * TILE,
      Math.atan2(thing.y - y, thing.x - x),
      1.3,
    );
    paint(arrow, MAGENTA, 0.5 + 0.5 * blink(settings, time, 14));
  }
}

/** `signal` is the direction of the way to the exit, in a cave that shows it. */
export function drawGuides(sketch: Sketch, view: Area, aiming: Aiming, signal: number | null): void {
  const { world, layers, time } = sketch;
  drawAimLine(sketch, aiming);
  drawWarnings(sketch, view);
  drawPost(sketch, view);
  world.explorer.marks.forEach((mark, index) => {
    const { x, y } = toPixels(mark);
    paint(
      layers.fittings.draw('exile/mark', x, y + 2 * Math.sin(time * 2 + index), 0, index === 0 ? 1 : 0.7),
      WHITE,
      0.85,
    );
    layers.light.glow(x, y, 90, VIOLET, 0.6);
  });
  const thing = world.explorer.carrying === 0 ? grabbable(world) : undefined;
  if (thing) {
    const { x, y } = sketch.placeOf(thing);
    layers.marks.draw(
      'exile/bracket',
      x,
      y,
      0,
      Math.max(thing.halfWidth, thing.halfHeight) * 2.4 + 0.2 + 0.05 * Math.sin(time * 6),
    );
  }
  if (signal === null) return;
  const { x, y } = sketch.placeOf(playerOf(world));
  for (const chevron of [0, 1]) {
    const orbit = SIGNAL_ORBIT * TILE + 11 * chevron + 3 * Math.sin(time * 4);
    const at = { x: x + Math.cos(signal) * orbit, y: y + Math.sin(signal) * orbit };
    layers.bloom.glow(at.x, at.y, 24, VIOLET, 0.6);
    layers.marks.draw('exile/arrow', at.x, at.y, signal, 1.05);
  }
}
