/** Draws waterfalls: a ribbon that curves off its lip, streaks that run down it, and spray where it lands. */
import type { Graphics } from 'pixi.js';
import { lerp, type Point } from '../../../game/core/maths.ts';
import { noise, randomAt } from '../../../game/core/random.ts';
import { QUARTER_TURN } from '../../../game/core/trig.ts';
import { cellAt, ROW_STEP } from '../../../game/exile/rules/flow/water-grid.ts';
import { mix, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import type { Particles } from '../../graphics/particles.ts';
import type { DrawContext } from '../things/draw-context.ts';
import { TILE, toPixels } from '../units.ts';
import type { Fall, FlowPicture } from './flow-picture.ts';

/** Tiles/s, streaks across a full tile, and their length in tiles. */
const STREAKS = { speed: 11, across: 9, length: 1.1 };
/** Bursts of spray a second, under a fall one tile wide. */
const SPRAY_RATE = 45;
const LIP_POINTS = 6;
const MIST = { colour: 0xcdefff, veil: 0.07, cloud: 0.1, puffs: 7 };

/** The side on which a pool spills into the top of a fall, or 0. */
function lipOf({ tops, falls }: FlowPicture, { column, row }: Fall): number {
  const cell = cellAt(column, row);
  return falls.has(cell - ROW_STEP) || tops.has(cell)
    ? 0
    : ([-1, 1].find((side) => tops.has(cell + side)) ?? 0);
}

/** Where a tile of a fall ends: at its foot, or at the surface of the pool that it lands in. */
function footOf({ tops, falls }: FlowPicture, { column, row }: Fall): number {
  const below = cellAt(column, row + 1);
  if (falls.has(below)) return row + 1;
  const own = tops.get(below - ROW_STEP) ?? row;
  return own > row ? own : (tops.get(below) ?? row + 1);
}

function outlineOf(flow: FlowPicture, fall: Fall, time: number): Point[] {
  const { column, row, width } = fall;
  const cell = cellAt(column, row);
  const edge = (side: number, y: number, other: Fall | undefined): Point => ({
    x:
      column +
      0.5 +
      (side * (width + (other?.width ?? width))) / 4 +
      0.05 * noise(side, column, y - time * STREAKS.speed),
    y,
  });
  const foot = [1, -1].map((side) => edge(side, footOf(flow, fall), flow.falls.get(cell + ROW_STEP)));
  const lip = lipOf(flow, fall);
  if (lip === 0) return [...[-1, 1].map((side) => edge(side, row, flow.falls.get(cell - ROW_STEP))), ...foot];
  // A quarter of an ellipse, from the pool's surface to the far side of the fall.
  const [start, far] = [
    { x: column + 0.5 + lip / 2, y: flow.tops.get(cell + lip) ?? row },
    foot[lip < 0 ? 0 : 1],
  ];
  const arc = Array.from({ length: LIP_POINTS }, (_, index) => {
    const angle = (QUARTER_TURN * index) / (LIP_POINTS - 1);
    return { x: lerp(start.x, far.x, Math.sin(angle)), y: lerp(far.y, start.y, Math.cos(angle)) };
  });
  return [...arc, { x: start.x, y: far.y }];
}

/** A veil round a fall, which billows into a cloud where it lands. */
function drawMist({ glow }: DrawContext['layers'], flow: FlowPicture, fall: Fall, time: number): void {
  const { column, row, width } = fall;
  glow.glow((column + 0.5) * TILE, (row + 0.5) * TILE, (0.8 + width) * TILE, MIST.colour, MIST.veil);
  if (flow.falls.has(cellAt(column, row + 1))) return;
  for (let puff = 0; puff < MIST.puffs; puff++) {
    const life = (0.7 * time + puff / MIST.puffs) % 1;
    const spread = 2 * randomAt(puff, column, Math.floor(0.7 * time + puff / MIST.puffs)) - 1;
    const { x, y } = toPixels({ x: column + 0.5 + 1.8 * spread * life, y: footOf(flow, fall) - 0.7 * life });
    glow.glow(
      x,
      y,
      (0.5 + life) * TILE,
      MIST.colour,
      MIST.cloud * Math.sin(Math.PI * life) * Math.sqrt(width),
    );
  }
}

export function drawFalls(
  { layers, time }: DrawContext,
  flow: FlowPicture,
  ribbons: Graphics,
  colour: number,
): void {
  if (ribbons.context.instructions.length > 0) ribbons.clear();
  for (const fall of flow.falls.values()) {
    const { column, row, width } = fall;
    ribbons.poly(outlineOf(flow, fall, time).map(toPixels)).fill(mix(colour, WHITE, 0.4));
    layers.light.glow((column + 0.5) * TILE, (row + 0.5) * TILE, 1.6 * TILE, colour, 0.12);
    if (lipOf(flow, fall) !== 0) continue;
    drawMist(layers, flow, fall, time);
    for (let streak = 0; streak < STREAKS.across * width; streak++) {
      // A streak passes from tile to tile, so it is known by where it would be had it never moved.
      const run = time * STREAKS.speed * (0.8 + 0.4 * randomAt(1, column, streak));
      const name = row - Math.floor(run);
      const y = row + (run % 1);
      const length = Math.min(
        STREAKS.length * (0.4 + randomAt(streak, column, name)),
        footOf(flow, fall) + Number(flow.falls.has(cellAt(column, row + 1))) - y,
      );
      const x = column + 0.5 + width * (randomAt(streak + 20, column, name) - 0.5);
      if (length <= 0) continue;
      const line = paint(
        layers.surface.draw('effects/line', x * TILE, y * TILE, QUARTER_TURN),
        WHITE,
        0.25 + 0.5 * randomAt(streak + 40, column, name),
      );
      line.scale.set((length * TILE) / 8, 0.8);
    }
  }
}

/** Returns the places where falls land in this frame's spray. */
export function emitSpray(flow: FlowPicture, particles: Particles, seconds: number): Point[] {
  return [...flow.falls.values()].flatMap((fall) => {
    if (
      flow.falls.has(cellAt(fall.column, fall.row + 1)) ||
      !particles.isDue(SPRAY_RATE * fall.width, seconds)
    )
      return [];
    const foot = { x: fall.column + 0.5, y: footOf(flow, fall) };
    particles.emit('spray', toPixels(foot), 1, -QUARTER_TURN);
    return foot;
  });
}
