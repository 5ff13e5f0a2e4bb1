/** Draws an explorer: its figure, and the jet, gun and lamp that are attached to it. Lengths are game pixels. */
import { clamp, lerp, type Point } from '../../../game/core/maths.ts';
import { FULL_TURN, QUARTER_TURN } from '../../../game/core/trig.ts';
import { loadOf } from '../../../game/exile/rules/explorer/carrying.ts';
import { TENDING_TIME, WAITS_FOR } from '../../../game/exile/rules/explorer/reviving.ts';
import { awaitsRevival } from '../../../game/exile/rules/explorer/teamwork.ts';
import { hasFullHands, mountOf } from '../../../game/exile/rules/life/riding.ts';
import { RESCUE_IMMUNITY } from '../../../game/exile/rules/things/damage.ts';
import { BEAM, glowOf } from '../../../game/exile/rules/things/light.ts';
import {
  isExplorer,
  type ReadonlyExplorer,
  type ReadonlyThing,
} from '../../../game/exile/rules/things/thing.ts';
import { BLACK, CYAN, FIRE, JADE, mix, RED, VIOLET, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { drawFigure } from '../figures/figure.ts';
import { transformPoint, type Frame } from '../figures/stance.ts';
import { lookOf } from '../suits.ts';
import { TILE } from '../units.ts';
import { drawPiece, shifted, type DrawContext } from './draw-context.ts';

/** In the figure's own coordinates. */
const NOZZLE: Point = { x: -9, y: 7 };
const SHOULDER: Point = { x: 0, y: -4 };
const HEADLAMP: Point = { x: 2, y: -21 };
const ARM = 11;
const RECOIL = { depth: 3.5, ticks: 9 };
/** The suit lights itself and, unless the place is dark, a few tiles around. */
const SUIT_LIGHT = { range: 4.5, inDark: 1.7, colour: 0xdfe8ff };
const LAMPLIGHT = 0xfff0c8;
/** Fractions of full thrust: the pilot flame in mid-air, and where the boost's hotter flame takes over. */
const JET = { idle: 0.15, hot: 1.1, flickerRate: 53, range: 2.6, bloom: 26 };
/** The jets always carry some of the weight, so even a level dash blows this much downwards. */
const JET_DROOP = 0.6;
/** The scale of effects/ring. */
const SLING = 0.52;
const WET_GLOW = 0.5;
const DISTRESS = { dots: 24, radius: 50 };

export function jetAngleOf({ suit: { thrust } }: ReadonlyExplorer): number {
  return thrust.x === 0 && thrust.y === 0
    ? QUARTER_TURN
    : Math.atan2(JET_DROOP * Math.abs(thrust.x) - thrust.y, -thrust.x);
}

export function nozzleOf(frame: Frame): Point {
  return transformPoint(frame, NOZZLE);
}

function drawJet({ layers, time, animations }: DrawContext, explorer: ReadonlyExplorer, frame: Frame): void {
  const { x, y } = nozzleOf(frame);
  const { thrust } = animations.of(explorer);
  const power = explorer.body.isGrounded ? thrust : Math.max(JET.idle, thrust);
  const flicker = 0.8 + 0.14 * Math.sin(time * JET.flickerRate);
  const angle = jetAngleOf(explorer);
  const flame = layers.glow.draw(power > JET.hot ? 'effects/flame-hot' : 'effects/flame', x, y, angle);
  flame.scale.set(power * flicker, 0.45 + 0.35 * Math.min(1, power));
  const colour = mix(CYAN, FIRE, clamp(power - JET.hot / 2, 0, 1));
  const core = shifted({ x, y }, (Math.cos(angle) * JET.bloom) / 3, (Math.sin(angle) * JET.bloom) / 3);
  layers.light.lamp(core, JET.range, colour, power * flicker * 1.1);
  layers.bloom.glow(core.x, core.y, JET.bloom, colour, power * 0.4);
}

function drawGun(ctx: DrawContext, explorer: ReadonlyExplorer, frame: Frame): void {
  const { aim, weapon, firedAt } = explorer.suit;
  if (weapon === null || hasFullHands(ctx.world, explorer)) return;
  const size = ctx.figures[lookOf(explorer).figure].scale;
  const reach = size * (ARM - RECOIL.depth * Math.max(0, 1 - (ctx.world.tick - firedAt) / RECOIL.ticks));
  const at = shifted(transformPoint(frame, SHOULDER), aim.x * reach, aim.y * reach);
  const scale = { x: size, y: size * Math.sign(frame.scale.x) };
  drawPiece(ctx, explorer, `exile/gun-${weapon}`, { at, rotation: Math.atan2(aim.y, aim.x), scale });
}

/** Its pool of light and its beam are those that the rules count. */
function drawLamp(
  { world, layers, darkness }: DrawContext,
  explorer: ReadonlyExplorer,
  frame: Frame,
  at: Point,
): void {
  const { aim } = explorer.suit;
  const { x, y } = transformPoint(frame, HEADLAMP);
  const direction = Math.atan2(aim.y, aim.x);
  const cone = { direction, halfAngle: 1.25 * Math.acos(BEAM.cosine) };
  layers.things.draw('cave-machines/find-lamp', x, y, direction, 0.4).scale.y *= Math.sign(frame.scale.x);
  layers.bloom.glow(x + 5 * aim.x, y + 5 * aim.y, 12, LAMPLIGHT, 0.8);
  layers.light.lamp(at, glowOf(world, explorer), LAMPLIGHT, lerp(0.25, 0.6, darkness), { haze: 0.05 });
  layers.light.lamp(shifted(at, 0, -TILE / 4), world.content.beam, LAMPLIGHT, lerp(0.7, 2.6, darkness), {
    haze: 0.2,
    cone,
  });
}

/** A ring of dots runs down until the rescue, and a green one fills while the partner tends the suit. */
function drawDistress(
  { world, layers, time }: DrawContext,
  { hurtAt, suit }: ReadonlyExplorer,
  at: Point,
): void {
  const [left, tended] = [1 - (world.tick - hurtAt) / WAITS_FOR, suit.tended / TENDING_TIME];
  for (let dot = 0; dot < DISTRESS.dots; dot++) {
    const fraction = dot / DISTRESS.dots;
    if (fraction >= Math.max(left, tended)) break;
    const [x, y] = [
      at.x + DISTRESS.radius * Math.sin(FULL_TURN * fraction),
      at.y - DISTRESS.radius * Math.cos(FULL_TURN * fraction),
    ];
    paint(layers.marks.draw('effects/dot', x, y, 0, 1.1), fraction < tended ? JADE : RED);
  }
  const ripple = time % 1;
  paint(layers.marks.draw('effects/ring', at.x, at.y, 0, 0.8 + ripple), RED, 0.6 * (1 - ripple));
}

/** A partner who is being carried hangs in a sling of the carrier's colour. */
function drawSling(ctx: DrawContext, explorer: ReadonlyExplorer, at: Point): void {
  const load = loadOf(ctx.world, explorer);
  if (!load?.suit) return;
  const { x, y } = ctx.placeOf(load);
  const { colour } = lookOf(explorer);
  paint(ctx.layers.marks.draw('effects/ring', x, y, 0, SLING), colour);
  ctx.layers.marks.strip('effects/line', at, { x, y }, { pitch: 8, colour, thickness: 2 });
}

export function drawExplorer(ctx: DrawContext, explorer: ReadonlyThing, at: Point): void {
  if (!isExplorer(explorer)) return;
  const { world, layers, darkness } = ctx;
  const frame = drawFigure(
    ctx,
    explorer,
    ctx.figures[lookOf(explorer).figure],
    ctx.animations.of(explorer),
    at,
  );
  if (!mountOf(world, explorer)) drawJet(ctx, explorer, frame);
  drawGun(ctx, explorer, frame);
  drawSling(ctx, explorer, at);
  if (explorer.suit.parts.includes('lamp')) drawLamp(ctx, explorer, frame, at);
  else
    layers.light.lamp(at, lerp(SUIT_LIGHT.range, SUIT_LIGHT.inDark, darkness), SUIT_LIGHT.colour, 0.45, {
      haze: 0,
    });
  layers.light.glow(at.x, at.y, 1.4 * TILE, WHITE, 0.3 * darkness);
  // The fog is dimmed behind it, so that it stands out in the brightest.
  paint(layers.landmarks.draw('effects/glow', at.x, at.y, 0, 1.5), BLACK, 0.3);
  // Water tints everything in it alike, so there the suit's colour is given back.
  layers.glow.glow(at.x, at.y, 0.9 * TILE, lookOf(explorer).colour, WET_GLOW * explorer.wetness);
  if (explorer.health <= 0) layers.glow.glow(at.x, at.y, 1.5 * TILE, RED);
  if (awaitsRevival(world, explorer)) drawDistress(ctx, explorer, at);
  const shield =
    1 - (world.tick - Math.max(explorer.suit.rescuedAt, explorer.suit.revivedAt)) / RESCUE_IMMUNITY;
  if (shield > 0) paint(layers.bloom.draw('effects/ring', at.x, at.y, 0, 0.5), VIOLET, shield);
}
