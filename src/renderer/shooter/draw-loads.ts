/** Wrecks, the tow line, and the marks that show what it would catch and what a throw would hit. */
import { distance, lerp, type Point } from '../../game/core/maths.ts';
import { TICK } from '../../game/core/time.ts';
import { angleTo, QUARTER_TURN } from '../../game/core/trig.ts';
import { bracketFrom, catchFrom, reachOf } from '../../game/shooter/rules/tow/bracket.ts';
import { isHot, isOnLine, loadOf, speedOf, type ReadonlyLoad } from '../../game/shooter/rules/tow/loads.ts';
import { radiusOf, ratingOf } from '../../game/shooter/rules/tow/rig.ts';
import { kindOf, type ReadonlyShip } from '../../game/shooter/rules/world.ts';
import { blink } from '../graphics/accessibility.ts';
import { CYAN, FROST, GOLD, mix, RED, WHITE } from '../graphics/colours.ts';
import { paint } from '../graphics/layer.ts';
import { drawCraft, STILL } from './craft.ts';
import { edgeAlpha, type DrawContext } from './draw-context.ts';

/** The radius of effects/ring, and the size of effects/beam-soft. */
const RING_RADIUS = 64;
const STRAND = { pitch: 16, width: 32 };
/** The dark edge that keeps the line and the rings readable on bright cloud and sea. */
const LINE_EDGE = 0x0a2a58;
/** A wreck is drawn this much larger than the circle that it strikes with, and this burnt. */
const OVERSIZE = 1.2;
const BURNT = 0x727a92;
/** Radians per second at which a load tumbles. */
const TUMBLE = { loose: 1.6, thrown: 16 };
/** The wake behind a load: so many pieces, which show where it was over so many seconds. */
const WAKE = { pieces: 9, seconds: 0.2 };

function between({ lag }: DrawContext, { x, y, vx, vy }: Point & { vx: number; vy: number }): Point {
  return { x: x - vx * lag, y: y - vy * lag };
}

function shipAt({ lag }: DrawContext, ship: ReadonlyShip): Point {
  return { x: lerp(ship.x, ship.lastX, lag / TICK), y: lerp(ship.y, ship.lastY, lag / TICK) };
}

function strand(ctx: DrawContext, from: Point, to: Point, colour: number, width: number, alpha = 1): void {
  const sprite = ctx.layers.lines.draw('effects/beam-soft', from.x, from.y, angleTo(from, to));
  paint(sprite, colour, alpha).scale.set(distance(from, to) / STRAND.pitch, width / STRAND.width);
}

function drawWake(ctx: DrawContext, load: ReadonlyLoad, at: Point, colour: number): void {
  const hub = shipAt(ctx, ctx.world.ships[load.player]);
  const [angle, line] = [angleTo(hub, at), distance(hub, at)];
  const speed = load.state === 'whipped' ? load.launch : speedOf(load);
  function earlier(piece: number): Point {
    const seconds = (WAKE.seconds * piece) / WAKE.pieces;
    const flown = Math.min(seconds, load.age * TICK);
    if (load.state === 'thrown') return { x: at.x - load.vx * flown, y: at.y - load.vy * flown };
    const then = angle - (load.spin * speed * seconds) / Math.max(line, RING_RADIUS);
    return { x: hub.x + Math.cos(then) * line, y: hub.y + Math.sin(then) * line };
  }
  for (let piece = 0; piece < WAKE.pieces; piece++) {
    const left = 1 - piece / WAKE.pieces;
    strand(
      ctx,
      earlier(piece),
      earlier(piece + 1),
      colour,
      (1.2 + 1.6 * left) * radiusOf(ctx.world, load),
      0.6 * left,
    );
  }
}

function drawBody(ctx: DrawContext, load: ReadonlyLoad, at: Point, rotation: number): void {
  const { world, art, layers, time, settings } = ctx;
  const radius = radiusOf(world, load);
  const alpha = isOnLine(load) ? 1 : edgeAlpha(load.x, radius);
  const isFailing = load.wear < ratingOf(world, load, 'wear') / 4;
  if (load.was === null) return void layers.hulls.draw('shooter/slug', at.x, at.y, rotation);
  const kind = kindOf(world, { kind: load.was });
  const isWreck = !kind.load?.isCaughtAlive;
  if (isWreck) layers.hulls.draw('shooter/torn', at.x, at.y, rotation, radius / 21).alpha = alpha;
  drawCraft(layers, art.looks[kind.look], {
    ...STILL,
    ...at,
    rotation,
    time: isOnLine(load) ? time : 0,
    alpha,
    aimAt: (isOnLine(load) && bracketFrom(world, world.ships[load.player])) || { x: at.x, y: at.y + 1 },
    scale: Math.min(1, (OVERSIZE * radius) / Math.max(kind.halfWidth, kind.halfHeight)),
    tint: isWreck && load.state === 'loose' ? BURNT : WHITE,
    flash: isHot(load) ? 0.35 : isFailing ? 0.4 * blink(settings, time, 22) : 0,
  });
  if (load.is === 'mine') layers.glow.glow(at.x, at.y, radius, RED, alpha * blink(settings, time, 12));
  if (load.is === 'mirror')
    paint(layers.glow.draw('effects/flash', at.x, at.y, time, radius / 40), FROST, 0.7 * alpha);
}

function drawLoad(ctx: DrawContext, load: ReadonlyLoad): void {
  const { world, layers, time } = ctx;
  const at = between(ctx, load);
  const radius = radiusOf(world, load);
  const colour = isHot(load) ? GOLD : CYAN;
  if (load.state !== 'loose' && load.state !== 'shield') drawWake(ctx, load, at, colour);
  if (isHot(load)) layers.glow.glow(at.x, at.y, 2.6 * radius, GOLD, 0.6);
  if (load.state === 'loose' || load.state === 'thrown') {
    // The cyan ring says that it is the player's to take, and cannot hurt.
    for (const [tint, beyond] of [
      [LINE_EDGE, 8],
      [LINE_EDGE, 16],
      [colour, 12],
    ]) {
      const ring = layers.lines.draw('effects/ring', at.x, at.y, 0, (radius + beyond) / RING_RADIUS);
      paint(ring, tint, 0.9 * edgeAlpha(at.x, radius));
    }
    return drawBody(ctx, load, at, load.id + time * TUMBLE[load.state]);
  }
  const hub = shipAt(ctx, world.ships[load.player]);
  const angle = angleTo(hub, at);
  strand(ctx, hub, at, LINE_EDGE, 15);
  strand(ctx, hub, at, colour, 9);
  strand(ctx, hub, at, WHITE, 3);
  if (load.state === 'shield')
    paint(layers.glow.draw('effects/shield', at.x, at.y, time, (radius + 10) / RING_RADIUS), CYAN, 0.8);
  drawBody(ctx, load, at, angle - QUARTER_TURN);
  layers.hulls.draw(
    'shooter/grapple',
    at.x - Math.cos(angle) * (radius + 10),
    at.y - Math.sin(angle) * (radius + 10),
    angle,
  );
}

function drawBracket(ctx: DrawContext, ship: ReadonlyShip, load: ReadonlyLoad): void {
  const target = bracketFrom(ctx.world, ship);
  if (!target) return;
  const { halfWidth, halfHeight } = kindOf(ctx.world, target);
  const { x, y } = between(ctx, target);
  const margin = 12 + 3 * Math.sin(ctx.time * 9);
  [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ].forEach(([across, down], corner) => {
    const at = { x: x + across * (halfWidth + margin), y: y + down * (halfHeight + margin) };
    const sprite = ctx.layers.beams.draw('shooter/bracket', at.x, at.y, corner * QUARTER_TURN, 1.3);
    sprite.tint = isHot(load) ? mix(WHITE, GOLD, 0.8) : WHITE;
  });
}

/** The open grapple, on a faint line, beside whatever a press would catch. */
function drawReach(ctx: DrawContext, ship: ReadonlyShip): void {
  const found = catchFrom(ctx.world, ship, reachOf(ctx.world));
  if (!found) return;
  const [hub, at] = [shipAt(ctx, ship), between(ctx, found)];
  const angle = angleTo(hub, at);
  const short = 52 + 6 * Math.sin(ctx.time * 12);
  const claw = { x: at.x - Math.cos(angle) * short, y: at.y - Math.sin(angle) * short };
  strand(ctx, hub, claw, CYAN, 5, 0.45);
  ctx.layers.lines.draw('shooter/grapple', claw.x, claw.y, angle).alpha = 0.85;
}

export function drawLoads(ctx: DrawContext): void {
  const { world } = ctx;
  if (!world.content.rig || world.progress.clearedAt !== null) return;
  for (const load of world.loads) drawLoad(ctx, load);
  world.ships.forEach((ship, player) => {
    const load = loadOf(world, player);
    if (load) drawBracket(ctx, ship, load);
    else if (ship.hull > 0) drawReach(ctx, ship);
  });
}
