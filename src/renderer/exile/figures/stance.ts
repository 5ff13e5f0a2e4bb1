/** A figure's state at one moment, and the transforms that follow from it. Lengths are game pixels, and angles radians. */
import type { Point } from '../../../game/core/maths.ts';
import { FULL_TURN } from '../../../game/core/trig.ts';
import type { Figure, Part, Posture } from './figure-file.ts';

export type Alertness = 'asleep' | 'awake' | 'angry' | 'off';

export interface Stance {
  alertness: Alertness;
  /** From -1, left, to 1. In between, it is turning round. */
  facing: number;
  /** Of the whole body, clockwise on the screen, before its posture. */
  lean: number;
  /** In seconds. It runs slowly in sleep, and stops in ice. */
  clock: number;
  /** How far it has walked forwards, and the size of its steps from 0 to 1. */
  walked: number;
  pace: number;
  /** From 0, in the air, to 1, on the ground. */
  footing: number;
  /** From 0 to 1: how far its jaws are open. */
  gape: number;
  /** Where its gun and its head point, as if it faced right. */
  aim: number;
  look: number;
  /** From a landing or a blow. It adds to the posture's squash and crouch. */
  impact: number;
  posture: Posture;
}

export const UPRIGHT: Readonly<Posture> = { lean: 0, crouch: 0, squash: 0, head: 0, tail: 0 };
export const AT_REST: Readonly<Stance> = {
  alertness: 'awake',
  facing: 1,
  lean: 0,
  clock: 0,
  walked: 0,
  pace: 0,
  footing: 1,
  gape: 0,
  aim: 0,
  look: 0,
  impact: 0,
  posture: UPRIGHT,
};

/** A figure that is turning round never gets so thin that it vanishes. */
const MIN_WIDTH = 0.5;
const SQUASH_PER_IMPACT = 0.22;

export function isShown({ when }: Part, alertness: Alertness): boolean {
  if (when === 'awake') return alertness === 'awake' || alertness === 'angry';
  return when === undefined || when === (alertness === 'off' ? 'asleep' : alertness);
}

/** A part's rotation about its own pivot, as if the figure faced right. */
export function rotationOf(part: Part, { clock, walked, pace, gape, aim }: Stance, stride: number): number {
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

export function rotated({ x, y }: Point, angle: number): Point {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** From a figure's own coordinates to the screen's. */
export interface Frame {
  readonly origin: Point;
  /** Its x is negative when the figure faces left. */
  readonly scale: Point;
  readonly rotation: number;
}

/** A figure on its feet is scaled and squashed about them, and any other about its centre. */
export function frameOf(figure: Figure, stance: Stance, centre: Point, halfHeight: number): Frame {
  const { facing, posture, impact, footing } = stance;
  const way = facing < 0 ? -1 : 1;
  const squash = figure.softness * (posture.squash + SQUASH_PER_IMPACT * impact);
  const width = figure.turns ? way * Math.max(MIN_WIDTH, Math.abs(facing)) : 1;
  const scale = { x: figure.scale * width * (1 + squash), y: figure.scale * (1 - squash) };
  const drop =
    footing *
    halfHeight *
    (1 - scale.y + posture.crouch + SQUASH_PER_IMPACT * figure.softness * Math.max(0, impact));
  const shift = rotated({ x: 0, y: drop }, stance.lean);
  const rotation = stance.lean + (figure.turns ? way * posture.lean : 0);
  return { origin: { x: centre.x + shift.x, y: centre.y + shift.y }, scale, rotation };
}

export function transformPoint({ origin, scale, rotation }: Frame, offset: Point): Point {
  const { x, y } = rotated({ x: offset.x * scale.x, y: offset.y * scale.y }, rotation);
  return { x: origin.x + x, y: origin.y + y };
}
