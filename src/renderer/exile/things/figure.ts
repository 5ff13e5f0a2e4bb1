/** Draws any figure, in a stance. Lengths are game pixels, and angles radians. */
import { lerp, type Point } from '../../../game/core/maths.ts';
import { FULL_TURN } from '../../../game/core/trig.ts';
import type { Thing } from '../../../game/exile/rules/things/thing.ts';
import { BLACK, mix, RED, WHITE } from '../../graphics/colours.ts';
import type { Layer } from '../../graphics/layer.ts';
import { toPixels } from '../units.ts';
import type { Figure, Part } from './figures.ts';
import { DEAD, drawPiece, type Sketch } from './sketch.ts';

export type Mood = 'asleep' | 'awake' | 'angry' | 'off';

export interface Stance {
  mood: Mood;
  /** From -1, left, to 1. In between, it is turning round. */
  facing: number;
  /** Of the whole body, clockwise on the screen. */
  lean: number;
  /** In seconds. It runs slowly in sleep, and stops in ice. */
  clock: number;
  /** How far it has walked, and from 0 to 1, how widely it strides. */
  walked: number;
  pace: number;
  /** From 0 to 1: how far its jaws are open, and how far it has sunk to the ground. */
  gape: number;
  slump: number;
  /** Where its gun points, as if it faced right. */
  aim: number;
}

export const AT_REST: Readonly<Stance> = {
  mood: 'awake',
  facing: 1,
  lean: 0,
  clock: 0,
  walked: 0,
  pace: 0,
  gape: 0,
  slump: 0,
  aim: 0,
};

/** A stride is this many times the body's half width. */
const STRIDE = 1.9;
const BREATHS_A_SECOND = 0.55;
/** The share of its light that a far limb loses, and of its height that a sleeper does. */
const FAR_SIDE = 0.35;
const SLUMP = 0.12;
/** It never turns so far edge-on that it vanishes. */
const NARROWEST = 0.5;
/** Every figure is lit a little, for this far beyond its body, so that it reads in any landscape. */
const FILL = { beyond: 50, strength: 0.45 };
/** In the dark a haze behind it shows its outline, which is all that there is to see of a shade. */
const HAZE = { colour: 0x9a9cd8, strength: 0.4 };
/** Its own light also shows as a spot, of this share of the radius. */
const SPOT = { share: 0.2, strength: 0.3 };

function isShown({ when }: Part, mood: Mood): boolean {
  if (when === 'awake') return mood === 'awake' || mood === 'angry';
  return when === undefined || when === (mood === 'off' ? 'asleep' : mood);
}

export function turnOf(part: Part, stance: Stance, stride: number): number {
  const { clock, walked, pace, gape, aim } = stance;
  const wave = (cycles: number): number => Math.sin(FULL_TURN * (cycles + part.phase));
  const aimed = part.raised === undefined ? aim : Math.min(aim, -part.raised);
  return (
    part.step * pace * wave(walked / stride) +
    part.sway * wave(clock * part.rate) +
    part.gape * gape +
    part.spin * clock +
    (part.rolls === undefined ? 0 : walked / part.rolls) +
    (part.aims ? aimed : 0)
  );
}

function scaleOf({ turns }: Figure, { facing, slump }: Stance): Point {
  const width = (facing < 0 ? -1 : 1) * Math.max(NARROWEST, Math.abs(facing));
  return { x: turns ? width : 1, y: 1 - SLUMP * slump };
}

/** Where a point of the figure is on the screen. */
export function placeOn(figure: Figure, stance: Stance, at: Point, offset: Point): Point {
  const scale = scaleOf(figure, stance);
  const [x, y] = [offset.x * scale.x, offset.y * scale.y];
  const [cos, sin] = [Math.cos(stance.lean), Math.sin(stance.lean)];
  return { x: at.x + x * cos - y * sin, y: at.y + x * sin + y * cos };
}

function drawLight({ layers }: Sketch, figure: Figure, stance: Stance, at: Point): void {
  if (!figure.light || stance.mood === 'off') return;
  const { x, y } = placeOn(figure, stance, at, figure.light.at);
  const { radius } = figure.light;
  const colour = stance.mood === 'angry' ? mix(figure.light.colour, RED, 1 / 2) : figure.light.colour;
  const strength = lerp(1, 1 / 2, stance.slump);
  layers.light.glow(x, y, radius, colour, strength);
  layers.bloom.glow(x, y, radius * SPOT.share, colour, strength * SPOT.strength);
}

export function drawFigure(
  sketch: Sketch,
  thing: Thing,
  figure: Figure,
  stance: Stance,
  middle: Point,
): void {
  const scale = scaleOf(figure, stance);
  const size = toPixels({ x: thing.halfWidth, y: thing.halfHeight });
  // A sleeper sinks towards its feet, not its middle.
  const at = placeOn(figure, stance, middle, { x: 0, y: size.y * (1 / scale.y - 1) });
  const breath = Math.sin(FULL_TURN * BREATHS_A_SECOND * stance.clock);
  const tint = stance.mood === 'off' ? DEAD : WHITE;
  for (const part of figure.parts) {
    if (!isShown(part, stance.mood)) continue;
    const swell = 1 + part.breathe * breath;
    drawPiece(sketch, thing, part.sprite, {
      at: placeOn(figure, stance, at, part.at),
      rotation: stance.lean + Math.sign(scale.x) * turnOf(part, stance, STRIDE * size.x),
      scale: { x: scale.x * swell, y: scale.y * swell },
      tint: part.dim ? mix(tint, BLACK, FAR_SIDE) : tint,
    });
  }
  const around = 2 * size.x + FILL.beyond;
  sketch.layers.light.glow(at.x, at.y, around, WHITE, FILL.strength);
  if (thing.mind && sketch.darkness > 0)
    sketch.layers.glow.glow(at.x, at.y, around, HAZE.colour, HAZE.strength * sketch.darkness);
  drawLight(sketch, figure, stance, at);
}

/** A still figure, as an icon. */
export function drawMiniature(layer: Layer, figure: Figure, at: Point, scale: number): void {
  for (const part of figure.parts) {
    if (isShown(part, 'awake'))
      layer.draw(part.sprite, at.x + part.at.x * scale, at.y + part.at.y * scale, 0, scale);
  }
}
