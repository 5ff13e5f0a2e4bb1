/** One player's ship in the landing, with its tow line and all that it hits. */
import { lerp, type Point } from '../../../game/core/maths.ts';
import { angleTo } from '../../../game/core/trig.ts';
import { BLACK, CYAN, FIRE, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { drawFigure, drawHop } from './draw-pilot.ts';
import { eased, progress, valuesAt } from './keys.ts';
import { AT, BUTTE, FLIGHT, FOOTHOLDS, HOOK, WINGMAN } from './script.ts';
import { CLOSE, DAWN_TINT, type Shot } from './shot.ts';

/** Where each ship's canopy is hinged. */
const HINGES: Readonly<Record<string, Point>> = {
  kestrel: { x: 24, y: -56 },
  shrike: { x: -104, y: -48 },
  petrel: { x: -104, y: -94 },
};
export const NOZZLE: Point = { x: -256, y: 12 };
export const KEEL: Point = { x: 150, y: 40 };
const WINCH: Point = { x: -30, y: -40 };
/** The heights of their sprites. */
const HEIGHT = { spire: 644, butte: 372 };
const HULL_SCALE = 1.25;
const FURROW = { from: -1100, pitch: 118 };
const STRANDS = [
  { colour: 0x10233f, thickness: 1 },
  { colour: CYAN, thickness: 0.7 },
  { colour: WHITE, thickness: 0.25 },
];

export interface Lander {
  readonly kind: string;
  readonly player: number;
}

/** A time in the landing, as it is for this ship. */
export function timeOf({ player }: Lander, time: number): number {
  return time - player * WINGMAN.delay;
}

/** A place in the script, as it is for this ship. */
export function placeOf({ player }: Lander, { x, y }: Point): Point {
  return { x: x + player * WINGMAN.x, y: y + player * WINGMAN.y };
}

/** Where a point of the hull is at the ship's own time, and the hull's pitch in radians. */
export function onHull(lander: Lander, time: number, part: Point): Point & { pitch: number } {
  const [x, y, degrees] = valuesAt(FLIGHT, time);
  const pitch = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(pitch), Math.sin(pitch)];
  return {
    ...placeOf(lander, { x: x + part.x * cos - part.y * sin, y: y + part.x * sin + part.y * cos }),
    pitch,
  };
}

function drawTow({ layers, time }: Shot, lander: Lander): void {
  const hook = placeOf(lander, HOOK);
  const size = -hook.y / HEIGHT.spire;
  const loose = Math.max(0, time - AT.snap);
  layers.land.draw('landing/spire', hook.x, -30, 0, size);
  const cap = { x: hook.x + 620 * loose, y: hook.y + loose * (1100 * loose - 350) };
  if (cap.y < 0) layers.land.draw('landing/spire-cap', cap.x, cap.y + 30, 2.4 * loose, size);

  const out = progress(time, AT.cast, AT.catch - AT.cast) - eased(time, AT.snap, 0.5);
  if (out <= 0) return;
  const winch = onHull(lander, time, WINCH);
  const claw = { x: lerp(winch.x, hook.x, out), y: lerp(winch.y, hook.y - 30, out) };
  for (const strand of STRANDS)
    layers.actors.strip('effects/beam-soft', winch, claw, { pitch: 16, count: 1, ...strand });
  layers.actors.draw('shooter/grapple', claw.x, claw.y, angleTo(winch, claw), 3.4);
  layers.glow.glow(claw.x, claw.y, 170, CYAN, 0.6);
}

function drawShip(shot: Shot, lander: Lander): void {
  const { layers, time, flicker } = shot;
  const hinge = HINGES[lander.kind];
  const [hull, canopy, nozzle] = [{ x: 0, y: 0 }, hinge, NOZZLE].map((part) => onHull(lander, time, part));
  const stood = eased(time, AT.stand, 0.4);
  const seat = onHull(lander, time, { x: hinge.x + lerp(70, 92, stood), y: hinge.y + lerp(14, -4, stood) });
  const opened = eased(time, AT.canopy, 0.45);
  const fire = 1 - eased(time, AT.plough, 2);

  if (time < AT.hop) drawFigure(shot, seat, seat.pitch * (1 - stood));
  paint(
    layers.actors.draw(`landing-fleet/${lander.kind}`, hull.x, hull.y, hull.pitch, HULL_SCALE),
    DAWN_TINT,
  );
  layers.actors.draw('landing-fleet/canopy', canopy.x, canopy.y, canopy.pitch - 1.7 * opened);
  layers.glow.draw('effects/flame-hot', nozzle.x, nozzle.y, nozzle.pitch + Math.PI, fire * (4 + flicker));
  layers.glow.glow(nozzle.x, nozzle.y, 70 + 150 * fire, FIRE, 0.4 + 0.1 * flicker);
  drawEarth(shot, lander, hull);
  if (time >= AT.hop) drawHop(shot, seat, FOOTHOLDS[lander.player]);
}

function drawEarth({ layers, time }: Shot, lander: Lander, hull: Point): void {
  const ground = placeOf(lander, { x: 0, y: 0 });
  layers.land.draw('landing/butte', ground.x + BUTTE.x, ground.y, 0, -BUTTE.y / HEIGHT.butte);
  layers.land.draw('landing/crag', ground.x - 130, ground.y - 14);
  const shadow = layers.smoke.draw('effects/glow', hull.x, ground.y + 14);
  paint(shadow, BLACK, 0.7 + hull.y / 1200).scale.set(7, 0.7);
  if (time < AT.plough) return;
  for (let x = ground.x + FURROW.from; x < hull.x + 100; x += FURROW.pitch)
    layers.land.draw('landing/furrow', x, ground.y + 14, 0, CLOSE);
  const heaped = lerp(0.4, 1, progress(time, AT.plough, AT.dig - AT.plough));
  layers.actors.draw('landing/mound', hull.x + 215, ground.y + 22, 0, CLOSE * heaped);
}

export function drawLander(shot: Shot, lander: Lander): void {
  const own = { ...shot, time: timeOf(lander, shot.time) };
  drawTow(own, lander);
  drawShip(own, lander);
}
