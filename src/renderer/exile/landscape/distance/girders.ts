import { grow } from '../../../../game/core/area.ts';
import type { Point } from '../../../../game/core/maths.ts';
import { FULL_TURN } from '../../../../game/core/trig.ts';
import { fillBox, fillDisc, strokeLine, type Context2D } from '../canvas.ts';
import { drawPipe, drawWheel, TEXTURE_SIZE, TONES } from './shapes.ts';

const TRUSS = { depth: 64, chord: 10, brace: 5, gusset: 14 };
const TOWERS = [96, 608];
const GANTRY = 256;
const DUCTS = [
  { left: 0, top: 760, width: TEXTURE_SIZE, height: 46 },
  { left: 0, top: 820, width: TEXTURE_SIZE, height: 12 },
  { left: 850, top: 0, width: 30, height: TEXTURE_SIZE },
  { left: 894, top: 0, width: 12, height: TEXTURE_SIZE },
];
const CABLES = { width: 3, sags: [70, 105, 190] };
const FAN = { at: { x: 390, y: 783 }, radius: 66, spokes: 7 };
const GAUGE = { at: { x: 865, y: 540 }, radius: 36, bezel: 6, marks: 10 };

/** Spans the whole texture. `place` maps along and across to x and y. */
function drawTruss(canvas2d: Context2D, place: (along: number, across: number) => Point): void {
  const { depth, chord, brace } = TRUSS;
  for (let along = 0; along < TEXTURE_SIZE; along += depth) {
    strokeLine(canvas2d, [place(along, 0), place(along + depth, depth)], brace, TONES.shaded);
    strokeLine(
      canvas2d,
      [place(along, depth), place(along + depth, 0), place(along + depth, depth)],
      brace,
      TONES.plain,
    );
  }
  for (const across of [0, depth]) {
    strokeLine(canvas2d, [place(0, across), place(TEXTURE_SIZE, across)], chord, TONES.shaded);
    strokeLine(
      canvas2d,
      [place(0, across - chord / 4), place(TEXTURE_SIZE, across - chord / 4)],
      chord / 2,
      TONES.lit,
    );
  }
}

function drawGauge(canvas2d: Context2D): void {
  const { at, radius, bezel, marks } = GAUGE;
  const towards = (mark: number, reach: number): Point => ({
    x: at.x + reach * Math.cos((FULL_TURN * mark) / marks),
    y: at.y + reach * Math.sin((FULL_TURN * mark) / marks),
  });
  fillDisc(canvas2d, at, radius + bezel, TONES.dark);
  fillDisc(canvas2d, at, radius, TONES.lit);
  for (let mark = 0; mark < marks; mark++)
    strokeLine(canvas2d, [towards(mark, radius - bezel), towards(mark, radius)], bezel / 2, TONES.dark);
  strokeLine(canvas2d, [at, towards(-1.5, radius - bezel)], bezel / 2, TONES.dark);
}

/** Lattice towers and a gantry, with cables, ducts, a fan and a gauge. */
export function drawGirders(canvas2d: Context2D): void {
  const { depth, gusset } = TRUSS;
  const [from, to] = [TOWERS[0] + depth, TOWERS[1]];
  for (const sag of CABLES.sags) {
    canvas2d.moveTo(from, GANTRY + depth);
    canvas2d.quadraticCurveTo((from + to) / 2, GANTRY + depth + 2 * sag, to, GANTRY + depth);
  }
  canvas2d.lineWidth = CABLES.width;
  canvas2d.strokeStyle = TONES.dark;
  canvas2d.stroke();
  canvas2d.lineJoin = 'bevel';
  for (const duct of DUCTS) drawPipe(canvas2d, duct);
  fillDisc(canvas2d, FAN.at, FAN.radius, TONES.dark);
  drawWheel(canvas2d, FAN.at, FAN.radius, FAN.spokes);
  drawGauge(canvas2d);
  drawTruss(canvas2d, (along, across) => ({ x: along, y: GANTRY + across }));
  for (const left of TOWERS) {
    drawTruss(canvas2d, (along, across) => ({ x: left + across, y: along }));
    const joint = { left, top: GANTRY, width: depth, height: depth };
    fillBox(canvas2d, grow(joint, gusset), TONES.plain);
    fillBox(canvas2d, grow(joint, -gusset), TONES.shaded);
    for (const x of [left, left + depth])
      for (const y of [GANTRY, GANTRY + depth]) fillDisc(canvas2d, { x, y }, TRUSS.brace, TONES.dark);
  }
}
