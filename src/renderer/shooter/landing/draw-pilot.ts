/** The pilot, who is the campaign's explorer, leaves the wreck and looks about. */
import { lerp, type Point } from '../../../game/core/maths.ts';
import { BLACK, CYAN } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { eased, progress } from './keys.ts';
import { AT, type Foothold } from './script.ts';
import { DAWN_TINT, type Shot } from './shot.ts';

const SCALE = 1.4;
/** From the figure's middle to its soles. */
const LEGS = 21 * SCALE;
const HOP_HEIGHT = 90;
const LAMPLIGHT = 0xfff0c8;
const BEAM_LENGTH = 400;
/** Each part's sprite, its place, and how many radians it turns in a wave. */
const PARTS = [
  ['pack', -9, -2, 0],
  ['shin', 2, 13.5, 0],
  ['thigh', 2, 6, 0],
  ['shin', -2, 13.5, 0],
  ['thigh', -2, 6, 0],
  ['torso', 0, 0, 0],
  ['head', 0, -8, -0.3],
  ['arm', 0, -4, -0.9],
] as const;

export function drawFigure({ layers, time }: Shot, at: Point, lean: number): void {
  const cheer = eased(time, AT.stand + 0.2, 0.25) - eased(time, AT.land - 0.4, 0.4);
  const [cos, sin] = [Math.cos(lean) * SCALE, Math.sin(lean) * SCALE];
  for (const [name, x, y, wave] of PARTS) {
    const breath = y < 6 ? 0.5 * Math.sin(time * 2) : 0;
    const [partX, partY] = [at.x + x * cos - y * sin, at.y + x * sin + y * cos + breath];
    paint(layers.actors.draw(`exile/explorer-${name}`, partX, partY, lean + wave * cheer, SCALE), DAWN_TINT);
  }
}

function drawLamp({ layers, time }: Shot, from: Point, { y, looksAt }: Foothold): void {
  const lit = progress(time, AT.lamp, 0.15);
  const spot = { x: lerp(from.x + 80, looksAt, eased(time, AT.lamp, 2.2)), y: y - 8 };
  const [dx, dy] = [spot.x - from.x, spot.y - from.y];
  const beam = layers.glow.draw('landing/beam', from.x, from.y, Math.atan2(dy, dx));
  paint(beam, LAMPLIGHT, 0.3 * lit).scale.set((1.4 * Math.hypot(dx, dy)) / BEAM_LENGTH, 0.8);
  paint(layers.landGlow.draw('effects/glow', spot.x, spot.y), LAMPLIGHT, 0.34 * lit).scale.set(3.6, 1.3);
  layers.glow.glow(from.x, from.y, 20, LAMPLIGHT, lit);
}

/** From the cockpit to the ground, on the suit's jet. */
export function drawHop(shot: Shot, cockpit: Point, foothold: Foothold): void {
  const { layers, time, flicker } = shot;
  const flown = eased(time, AT.hop, AT.land - AT.hop);
  const arc = 4 * flown * (1 - flown);
  const crouch = 4 * Math.sin(Math.PI * progress(time, AT.land - 0.1, 0.35));
  const x = lerp(cockpit.x, foothold.x, flown);
  const y = lerp(cockpit.y, foothold.y - LEGS, flown) - HOP_HEIGHT * arc + crouch;
  paint(layers.smoke.draw('effects/glow', x, foothold.y), BLACK, 0.7 * flown).scale.set(0.5, 0.12);
  drawFigure(shot, { x, y }, 0.3 * arc);
  layers.glow.draw('effects/flame', x - 15, y + 8, 1.9, Math.sqrt(arc) * (1 + 0.2 * flicker));
  layers.glow.glow(x - 15, y + 16, 50, CYAN, 0.5 * arc);
  drawLamp(shot, { x: x + 18, y: y - 6 }, foothold);
}
