import { grow } from '../../../../game/core/area.ts';
import type { Point } from '../../../../game/core/maths.ts';
import { FULL_TURN } from '../../../../game/core/trig.ts';
import { fillBox, fillDisc, strokeLine, type Brush } from '../canvas.ts';
import { drawPipe, drawWheel, SIDE, TONES } from './shapes.ts';

const TRUSS = { depth: 64, chord: 10, brace: 5, gusset: 14 };
const TOWERS = [96, 608];
const GANTRY = 256;
const DUCTS = [
  { left: 0, top: 760, width: SIDE, height: 46 },
  { left: 0, top: 820, width: SIDE, height: 12 },
  { left: 850, top: 0, width: 30, height: SIDE },
  { left: 894, top: 0, width: 12, height: SIDE },
];
const CABLES = { width: 3, sags: [70, 105, 190] };
const FAN = { at: { x: 390, y: 783 }, radius: 66, spokes: 7 };
const GAUGE = { at: { x: 865, y: 540 }, radius: 36, bezel: 6, marks: 10 };

/** Runs from one side of the sheet to the other. `place` turns along and across into x and y. */
function drawTruss(brush: Brush, place: (along: number, across: number) => Point): void {
  const { depth, chord, brace } = TRUSS;
  for (let along = 0; along < SIDE; along += depth) {
    strokeLine(brush, [place(along, 0), place(along + depth, depth)], brace, TONES.shaded);
    strokeLine(
      brush,
      [place(along, depth), place(along + depth, 0), place(along + depth, depth)],
      brace,
      TONES.plain,
    );
  }
  for (const across of [0, depth]) {
    strokeLine(brush, [place(0, across), place(SIDE, across)], chord, TONES.shaded);
    strokeLine(brush, [place(0, across - chord / 4), place(SIDE, across - chord / 4)], chord / 2, TONES.lit);
  }
}

function drawGauge(brush: Brush): void {
  const { at, radius, bezel, marks } = GAUGE;
  const towards = (mark: number, reach: number): Point => ({
    x: at.x + reach * Math.cos((FULL_TURN * mark) / marks),
    y: at.y + reach * Math.sin((FULL_TURN * mark) / marks),
  });
  fillDisc(brush, at, radius + bezel, TONES.dark);
  fillDisc(brush, at, radius, TONES.lit);
  for (let mark = 0; mark < marks; mark++)
    strokeLine(brush, [towards(mark, radius - bezel), towards(mark, radius)], bezel / 2, TONES.dark);
  strokeLine(brush, [at, towards(-1.5, radius - bezel)], bezel / 2, TONES.dark);
}

/** Lattice towers and a gantry, with cables, ducts, a fan and a gauge. */
export function drawGirders(brush: Brush): void {
  const { depth, gusset } = TRUSS;
  const [from, to] = [TOWERS[0] + depth, TOWERS[1]];
  for (const sag of CABLES.sags) {
    brush.moveTo(from, GANTRY + depth);
    brush.quadraticCurveTo((from + to) / 2, GANTRY + depth + 2 * sag, to, GANTRY + depth);
  }
  brush.lineWidth = CABLES.width;
  brush.strokeStyle = TONES.dark;
  brush.stroke();
  brush.lineJoin = 'bevel';
  for (const duct of DUCTS) drawPipe(brush, duct);
  fillDisc(brush, FAN.at, FAN.radius, TONES.dark);
  drawWheel(brush, FAN.at, FAN.radius, FAN.spokes);
  drawGauge(brush);
  drawTruss(brush, (along, across) => ({ x: along, y: GANTRY + across }));
  for (const left of TOWERS) {
    drawTruss(brush, (along, across) => ({ x: left + across, y: along }));
    const joint = { left, top: GANTRY, width: depth, height: depth };
    fillBox(brush, grow(joint, gusset), TONES.plain);
    fillBox(brush, grow(joint, -gusset), TONES.shaded);
    for (const x of [left, left + depth])
      for (const y of [GANTRY, GANTRY + depth]) fillDisc(brush, { x, y }, TRUSS.brace, TONES.dark);
  }
}
