/** Visual aids for the player: the aim line, teleport marks, the grab bracket and off-screen warnings. */
import { isInside, type Area } from '../../game/core/area.ts';
import { clamp, distance, lerp, lerpPoint, type Point } from '../../game/core/maths.ts';
import { angleTo } from '../../game/core/trig.ts';
import { grabbable, loadOf } from '../../game/exile/rules/explorer/carrying.ts';
import { traceThrow } from '../../game/exile/rules/explorer/throwing.ts';
import { hasHabit } from '../../game/exile/rules/life/creature.ts';
import { hasFullHands } from '../../game/exile/rules/life/riding.ts';
import { muzzleVelocity } from '../../game/exile/rules/explorer/explorer.ts';
import { awaitsRevival } from '../../game/exile/rules/explorer/teamwork.ts';
import { isCreatureType } from '../../game/exile/rules/kinds/kinds.ts';
import { choosePost } from '../../game/exile/rules/life/companion.ts';
import { traceShot } from '../../game/exile/rules/weapons/flight.ts';
import { partnerOf, thingBy } from '../../game/exile/rules/world.ts';
import { blink } from '../graphics/accessibility.ts';
import { CYAN, RED, VIOLET, WHITE } from '../graphics/colours.ts';
import { paint } from '../graphics/layer.ts';
import { isAimedAtFoe } from './aim-assist.ts';
import { drawMiniature } from './figures/figure.ts';
import { lookOf } from './suits.ts';
import type { DrawContext } from './things/draw-context.ts';
import { TILE, toPixels } from './units.ts';

/** In tiles. */
const DOT_SPACING = 0.45;
const LINE_START = 1;
const LINE_END = 20;
const WARNING_INSET = 0.8;
const WARNING_RANGE = 26;
const WARNING_SIZE = 0.35;
const SIGNAL_ORBIT = 1.5;
/** In pixels, from the companion's icon at the screen's edge. */
const POST_ARROW = 22;
const POST_FADED = 0.3;
/** Alpha multipliers: for the line when the aim is idle, and for its furthest dot. */
const IDLE_LINE = 0.3;
const FAR_DOT = 0.35;
const LANDING_MARK = 0.6;

/** How the player is aiming, as the view knows it. */
export interface Aiming {
  /** From 0 to 1: see `Gaze`. */
  readonly attention: number;
  /** The mouse position in tiles, or null unless the mouse is aiming. */
  readonly pointer: Point | null;
  /** The markers' scale, which keeps their size on screen constant as the camera zooms out. */
  readonly size: number;
}

function aimedPath({ world, explorer }: DrawContext): Point[] {
  const { aim, weapon } = explorer.suit;
  const load = loadOf(world, explorer);
  if (load && hasFullHands(world, explorer)) return traceThrow(world, explorer, load, aim);
  return weapon === null ? [] : traceShot(world, explorer, weapon, muzzleVelocity(weapon, aim)).points;
}

function drawAimLine(ctx: DrawContext, { attention, pointer, size }: Aiming): void {
  const { marks } = ctx.layers;
  const strength = lerp(IDLE_LINE, 1, attention);
  const colour = isAimedAtFoe(ctx.world, ctx.explorer) ? RED : lookOf(ctx.explorer).aim;
  const path = aimedPath(ctx);
  const { explorer } = ctx;
  // The path is from the latest tick, so offset it to the explorer's interpolated position.
  const drawn = ctx.placeOf(explorer);
  const place = ({ x, y }: Point): [number, number] => [
    drawn.x + (x - explorer.x) * TILE,
    drawn.y + (y - explorer.y) * TILE,
  ];
  let travelled = 0;
  let next = LINE_START;
  for (let index = 1; index < path.length && next < LINE_END; index++) {
    const [from, to] = [path[index - 1], path[index]];
    const length = distance(from, to);
    for (; next < Math.min(LINE_END, travelled + length); next += DOT_SPACING * size) {
      const fraction = (next - travelled) / length;
      const dot = marks.draw(
        'exile/aim-dot',
        ...place({ x: from.x + (to.x - from.x) * fraction, y: from.y + (to.y - from.y) * fraction }),
        0,
        size,
      );
      paint(dot, colour, strength * lerp(1, FAR_DOT, next / LINE_END));
    }
    travelled += length;
  }
  const end = path.at(-1);
  if (end && travelled > LINE_START)
    paint(marks.draw('exile/reticle', ...place(end), 0, LANDING_MARK * size), colour, strength);
  if (pointer) marks.draw('exile/reticle', pointer.x * TILE, pointer.y * TILE, 0, size);
}

function clampToView({ left, top, width, height }: Area, { x, y }: Point): Point {
  return {
    x: clamp(x, left + WARNING_INSET, left + width - WARNING_INSET),
    y: clamp(y, top + WARNING_INSET, top + height - WARNING_INSET),
  };
}

/** Marks where the companion would go or has been sent, and points that way when it is off the screen. */
function drawPost(
  { world, explorer, layers, time, figures }: DrawContext,
  view: Area,
  attention: number,
): void {
  const follower = thingBy(world, explorer.suit.companion);
  const post = follower?.companion?.post;
  if (follower && !post && attention > 0) {
    const { x, y } = toPixels(choosePost(world, follower, explorer));
    paint(layers.marks.draw('cave-machines/post', x, y, time, 0.8), WHITE, POST_FADED * attention);
  }
  if (!post || !isCreatureType(follower.type)) return;
  if (isInside(view, post)) {
    // The marker fades as the companion arrives, so as not to hide it.
    const mark = layers.marks.draw('cave-machines/post', post.x * TILE, post.y * TILE, time, 1.25);
    paint(mark, WHITE, clamp(distance(follower, post) / 2, POST_FADED, 1));
    return;
  }
  const edge = clampToView(view, post);
  const angle = angleTo(edge, post);
  const { x, y } = toPixels(edge);
  drawMiniature(layers.marks, figures[follower.type], { x, y }, 1);
  const tip = { x: x + Math.cos(angle) * POST_ARROW, y: y + Math.sin(angle) * POST_ARROW };
  paint(layers.marks.draw('exile/arrow', tip.x, tip.y, angle, 0.8), CYAN);
}

/** What is about to attack from beyond the screen shows at the edge, as itself. A shot shows only as an arrow. */
function drawWarnings({ world, explorer, layers, time, settings, figures }: DrawContext, view: Area): void {
  for (const thing of world.things) {
    const isThreat =
      (thing.mind?.isWindingUp && thing.mind.target === explorer.serial && thing.frozen === 0) ||
      thing.shot?.side === 'blockade';
    if (!isThreat || isInside(view, thing) || distance(thing, explorer) > WARNING_RANGE) continue;
    const { x, y } = clampToView(view, thing);
    const angle = Math.atan2(thing.y - y, thing.x - x);
    const inner = {
      x: x * TILE - 1.5 * POST_ARROW * Math.cos(angle),
      y: y * TILE - 1.5 * POST_ARROW * Math.sin(angle),
    };
    if (isCreatureType(thing.type))
      drawMiniature(layers.marks, figures[thing.type], inner, Math.min(1, WARNING_SIZE / thing.halfWidth));
    const arrow = layers.marks.draw('exile/arrow', x * TILE, y * TILE, angle, 1.3);
    paint(arrow, RED, 0.5 + 0.5 * blink(settings, time, 14));
  }
}

/** A partner who is out of view shows at the edge, and blinks while they are down. */
function drawPartner(
  { world, explorer, layers, time, settings }: DrawContext,
  view: Area,
  size: number,
): void {
  const partner = partnerOf(world, explorer);
  if (!partner || isInside(view, partner)) return;
  const angle = angleTo(explorer, partner);
  // Where the line to them leaves the view, so that the arrow stands in their true direction.
  const edge = clampToView(view, partner);
  const fraction = Math.min(
    ...(['x', 'y'] as const).map(
      (axis) => Math.abs((edge[axis] - explorer[axis]) / (partner[axis] - explorer[axis])) || 1,
    ),
  );
  const { x, y } = toPixels(lerpPoint(explorer, partner, fraction));
  const { figure, colour } = lookOf(partner);
  const isDown = awaitsRevival(world, partner);
  const alpha = isDown ? 0.5 + 0.5 * blink(settings, time, 10) : 0.9;
  const [across, down] = [POST_ARROW * size * Math.cos(angle), POST_ARROW * size * Math.sin(angle)];
  paint(
    layers.marks.draw(`exile/${figure}-head`, x - across / 2, y - down / 2 + 7 * size, 0, size),
    WHITE,
    alpha,
  );
  paint(
    layers.marks.draw('exile/arrow', x + across / 2, y + down / 2, angle, size),
    isDown ? RED : colour,
    alpha,
  );
}

/** `signal` is the angle of the route to the exit, or null if the cave has no signal. */
export function drawGuides(ctx: DrawContext, view: Area, aiming: Aiming, signal: number | null): void {
  const { world, explorer, layers, time } = ctx;
  if (explorer.health > 0) drawAimLine(ctx, aiming);
  drawPartner(ctx, view, aiming.size);
  drawWarnings(ctx, view);
  drawPost(ctx, view, aiming.attention);
  explorer.suit.marks.forEach((mark, index) => {
    const { x, y } = toPixels(mark);
    paint(
      layers.fittings.draw('exile/mark', x, y + 2 * Math.sin(time * 2 + index), 0, index === 0 ? 1 : 0.7),
      partnerOf(world, explorer) ? lookOf(explorer).colour : WHITE,
      0.85,
    );
    layers.light.glow(x, y, 90, VIOLET, 0.6);
  });
  const thing = explorer.suit.carrying === 0 ? grabbable(world, explorer) : undefined;
  // Two who fly side by side would always have a bracket on each other.
  if (thing && !thing.suit) {
    const { x, y } = ctx.placeOf(thing);
    // On a mount it marks the seat.
    const isMount = hasHabit(thing, 'mount');
    const half = isMount ? explorer.halfHeight : Math.max(thing.halfWidth, thing.halfHeight);
    const seat = isMount ? thing.halfHeight * TILE : 0;
    layers.marks.draw('exile/bracket', x, y - seat, 0, half * 2.4 + 0.2 + 0.05 * Math.sin(time * 6));
  }
  if (signal === null) return;
  const { x, y } = ctx.placeOf(explorer);
  for (const chevron of [0, 1]) {
    const orbit = SIGNAL_ORBIT * TILE + 11 * chevron + 3 * Math.sin(time * 4);
    const at = { x: x + Math.cos(signal) * orbit, y: y + Math.sin(signal) * orbit };
    layers.bloom.glow(at.x, at.y, 24, VIOLET, 0.6);
    layers.marks.draw('exile/arrow', at.x, at.y, signal, 1.05);
  }
}
