/** Draws the body of the water, behind the rock that trims it, and the foam on it. */
import { Graphics } from 'pixi.js';
import { centreOf, type Area } from '../../../game/core/area.ts';
import { clamp, lerp, type Point } from '../../../game/core/maths.ts';
import { noise, randomAt } from '../../../game/core/random.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { mix, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { Particles } from '../../graphics/particles.ts';
import type { ThemeMap } from '../landscape/themes.ts';
import type { DrawContext } from '../things/draw-context.ts';
import { TILE, toPixels } from '../units.ts';
import { drawFalls, emitSpray } from './falls.ts';
import { FlowPicture } from './flow-picture.ts';
import type { WaterMap } from './water-map.ts';
import { Waves } from './waves.ts';

const ALPHA = 0.19;
const FALL_ALPHA = 0.7;
/** The fraction of a fall's bursts of spray that also make a ripple. */
const SPRAY_RIPPLES = 0.2;
/** Tiles/s: a current that is all foam. */
const RAPIDS = 7;
/** In tiles: how far water is drawn under the rock beside it, whose drawn edge wanders. */
const SEEP = 0.25;
const DEPTHS = { tint: 0x505868, alpha: 0.42 };
const POINTS_PER_TILE = 5;
const FOAM = 0xe4faff;

/** Flecks that run with a current, so that it can be seen. */
function drawCurrent(
  { layers, time }: DrawContext,
  column: number,
  row: number,
  top: number,
  current: number,
): void {
  if (Math.abs(current) < 1) return;
  for (let fleck = 0; fleck < 2; fleck++) {
    const life = (time * 2.5 + randomAt(fleck, column, row)) % 1;
    const y = row + randomAt(fleck + 2, column, row + Math.floor(time * 2.5 + randomAt(fleck, column, row)));
    if (y < top + 0.1) continue;
    const line = layers.surface.draw(
      'effects/line',
      (column + 0.5 + Math.sign(current) * (life - 0.7)) * TILE,
      y * TILE,
    );
    paint(line, FOAM, Math.sin(Math.PI * life) * Math.min(0.6, Math.abs(current) / RAPIDS)).scale.set(
      0.5 * current,
      0.7,
    );
  }
}

export class WaterView {
  /** The same shapes are drawn twice: to darken the fog behind, and to tint what is in the water. */
  readonly body = new Graphics({ alpha: ALPHA });
  readonly depths = new Graphics({ context: this.body.context, tint: DEPTHS.tint, alpha: DEPTHS.alpha });
  readonly ribbons = new Graphics({ alpha: FALL_ALPHA });
  readonly waves = new Waves();
  readonly flow = new FlowPicture();

  constructor() {
    // PixiJS would draw a large shape with another shader, and stall a frame in play to compile it.
    for (const { context } of [this.body, this.ribbons]) context.batchMode = 'batch';
  }

  advance(world: ReadonlyWorld, view: Area, particles: Particles, seconds: number): void {
    this.waves.advance(seconds, world.things);
    if (!world.content.flows) return;
    this.flow.advance(world, view, seconds);
    for (const foot of emitSpray(this.flow, particles, seconds))
      if (particles.isDue(SPRAY_RIPPLES, 1)) this.waves.disturb(foot, 2.5);
  }

  draw(ctx: DrawContext, water: WaterMap, themeMap: ThemeMap, view: Area): void {
    const colour = themeMap.colourAt(centreOf(view), (theme) => theme.water);
    const [first, last] = [Math.floor(view.left), Math.ceil(view.left + view.width)];
    drawFalls(ctx, this.flow, this.ribbons, colour);
    if (this.body.context.instructions.length > 0) this.body.clear();
    for (let row = Math.floor(view.top); row < view.top + view.height; row++) {
      for (let column = first; column < last; column++) {
        const start = column;
        while (column < last && water.topAt(column, row) !== null) column++;
        if (column > start)
          this.body.poly(this.outlineOf(ctx, water, row, start, column, colour)).fill(colour);
      }
    }
  }

  /** Of the water in one row between two columns, in game pixels. It draws the foam on any surface there. */
  private outlineOf(
    ctx: DrawContext,
    water: WaterMap,
    row: number,
    start: number,
    end: number,
    colour: number,
  ): Point[] {
    const { terrain } = ctx.world.content;
    const seep = (x: number, y: number): number =>
      water.isDammed(Math.floor(x), Math.floor(y))
        ? 1 / 2
        : terrain.isRockAt(x, y) && water.topAt(Math.floor(x), Math.floor(y)) === null
          ? SEEP
          : 0;
    const [above, below]: Point[][] = [[], []];
    for (let column = start; column < end; column++) {
      const left = column - (column === start ? seep(column - 0.01, row + 0.5) : 0);
      const right = column + 1 + (column === end - 1 ? seep(column + 1.01, row + 0.5) : 0);
      const bottom = row + 1 + seep(column + 0.5, row + 1.01);
      const top = water.topAt(column, row) ?? row;
      below.push({ x: left, y: bottom }, { x: right, y: bottom });
      drawCurrent(ctx, column, row, top, water.currentAt(column, row));
      if (water.isSurface(column, row))
        above.push(...this.surfaceOf(ctx, water, { column, row, left, right, bottom }, colour));
      else above.push(...[left, right].map((x) => ({ x, y: top - seep(column + 0.5, row - 0.01) })));
    }
    return [...above, ...below.toReversed()].map(toPixels);
  }

  private surfaceOf(
    { layers, time }: DrawContext,
    water: WaterMap,
    { column, row, left, right, bottom }: Record<'column' | 'row' | 'left' | 'right' | 'bottom', number>,
    colour: number,
  ): Point[] {
    const top = water.topAt(column, row) ?? row;
    const [start, end] = [-1, 1].map((side) => water.edgeAt(column, row, side));
    const rapids = Math.abs(water.currentAt(column, row)) / RAPIDS;
    const points = Array.from({ length: POINTS_PER_TILE + 1 }, (_, index) => {
      const x = left + ((right - left) * index) / POINTS_PER_TILE;
      const ripple = this.waves.rippleAt(x, top);
      const level = lerp(start, end, index / POINTS_PER_TILE) + 0.15 * rapids * noise(5, x * 1.7, time * 5);
      return { x, y: Math.min(bottom - 0.01, level + 0.04 + ripple + this.waves.swellAt(x)), ripple };
    });
    for (let index = 0; index < POINTS_PER_TILE; index++) {
      const [from, to] = [toPixels(points[index]), toPixels(points[index + 1])];
      const froth = clamp(
        0.25 +
          rapids +
          0.6 * noise(3, points[index].x * 1.3 + time * 0.3, time * 0.5) +
          9 * Math.abs(points[index].ripple),
        0,
        1,
      );
      layers.surface.strip('effects/line', from, to, {
        pitch: 8,
        count: 1,
        colour: mix(colour, FOAM, 0.5 + froth / 2),
        thickness: 0.7 + 1.1 * froth,
      });
      if (froth > 0.45)
        paint(layers.surface.draw('effects/dot', from.x, from.y + 2, 0, 0.55 * froth), WHITE, froth);
    }
    layers.light.glow(((left + right) / 2) * TILE, (top + 0.6) * TILE, 110, colour, 0.1);
    return points;
  }
}
