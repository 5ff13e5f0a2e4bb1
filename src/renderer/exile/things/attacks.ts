/** Draws the warning of a boss's attack, and the attacks that are not a body in motion. Lengths are game pixels. */
import { distance, lerp, lerpPoint, type Point } from '../../../game/core/maths.ts';
import { randomAt } from '../../../game/core/random.ts';
import { angleTo, FULL_TURN } from '../../../game/core/trig.ts';
import { BEAM, beamEndOf, INHALE, mouthOf, SLAM } from '../../../game/exile/rules/bosses/attacks.ts';
import { aimFixedFor, attackOf, progressOf } from '../../../game/exile/rules/bosses/boss.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { thingBy } from '../../../game/exile/rules/world.ts';
import { MAGENTA, ORANGE, RED, WHITE } from '../../graphics/colours.ts';
import { paint, type Layer } from '../../graphics/layer.ts';
import { TILE, toPixels } from '../units.ts';
import { shifted, type DrawContext } from './draw-context.ts';
import { drawMuzzleWarning } from './warnings.ts';

/** The sizes of the sprites effects/beam and effects/beam-soft, and the radius of effects/ring. */
const RAY = { length: 16, thickness: 32 };
const RING_RADIUS = 62;
/** In tiles. */
const LANE = { length: 22, spacing: 1.3 };
const GALE = { streaks: 110, length: 12 };
/** In pixels. */
const ARC_SPACING = 36;

function drawRay(
  layer: Layer,
  sprite: string,
  from: Point,
  to: Point,
  thickness: number,
  colour: number,
  alpha: number,
): void {
  const ray = layer.draw(sprite, from.x, from.y, angleTo(from, to));
  paint(ray, colour, alpha).scale.set(distance(from, to) / RAY.length, thickness / RAY.thickness);
}

function drawLane(
  { world, layers, time }: DrawContext,
  thing: ReadonlyThing,
  angle: number,
  colour: number,
  strength: number,
): void {
  const at = (tiles: number): Point => ({
    x: thing.x + Math.cos(angle) * tiles,
    y: thing.y + Math.sin(angle) * tiles,
  });
  let tiles = thing.halfWidth + ((time * 6) % LANE.spacing);
  for (
    ;
    tiles < LANE.length && !world.content.terrain.isRockAt(at(tiles).x, at(tiles).y);
    tiles += LANE.spacing
  ) {
    const { x, y } = toPixels(at(tiles));
    paint(
      layers.marks.draw('exile/arrow', x, y, angle, 1.8),
      colour,
      strength * (1 - tiles / LANE.length / 2),
    );
  }
  const width = 2.6 * Math.min(thing.halfWidth, thing.halfHeight) * TILE;
  drawRay(
    layers.glow,
    'effects/beam-soft',
    toPixels(thing),
    toPixels(at(tiles)),
    width,
    colour,
    0.22 * strength,
  );
}

/** The path of what is about to be thrown, as dots that run along it. `speed` is in tiles/s. */
function drawArc(
  { world, layers, time }: DrawContext,
  from: Point,
  to: Point,
  speed: number,
  colour: number,
): void {
  const seconds = distance(from, to) / TILE / speed;
  const rise = (world.content.gravity * seconds * seconds * TILE) / 2;
  const dots = Math.ceil(distance(from, to) / ARC_SPACING);
  for (let dot = 0; dot < dots; dot++) {
    const along = (dot + ((3 * time) % 1)) / dots;
    const y = lerp(from.y, to.y, along) - rise * along * (1 - along);
    paint(layers.marks.draw('effects/dot', lerp(from.x, to.x, along), y, 0, 1.5), colour);
  }
}

/** A ring closes on the place, as the time runs out. */
function drawMark({ layers }: DrawContext, at: Point, colour: number, readiness: number): void {
  const size = (SLAM.radius * TILE) / RING_RADIUS;
  paint(layers.marks.draw('effects/ring', at.x, at.y, 0, size * 0.7), colour);
  paint(
    layers.marks.draw('effects/ring', at.x, at.y, 0, size * lerp(1.8, 0.7, readiness)),
    colour,
    readiness,
  );
  layers.glow.glow(at.x, at.y, SLAM.radius * TILE, colour, 0.4 * readiness);
}

function drawBeam(ctx: DrawContext, thing: ReadonlyThing, colour: number, readiness: number): void {
  const { world, layers, time } = ctx;
  const [from, to] = [toPixels(mouthOf(world, thing)), toPixels(beamEndOf(world, thing))];
  const cone = { direction: thing.boss?.angle ?? 0, halfAngle: 0.2 };
  layers.light.lamp(from, BEAM.length / 1.5, WHITE, 0.7 + 0.6 * readiness, { haze: 0.45, cone });
  layers.bloom.glow(from.x, from.y, 40 + 50 * readiness, WHITE, 0.7 * readiness);
  if (thing.boss?.state === 'warning')
    return drawRay(layers.marks, 'effects/beam-soft', from, to, 7, colour, 1);
  const thickness = 2 * BEAM.radius * TILE * (0.8 + 0.1 * Math.sin(40 * time));
  drawRay(layers.bloom, 'effects/beam-soft', from, to, 2.4 * thickness, MAGENTA, 0.22);
  drawRay(layers.marks, 'effects/beam', from, to, thickness, WHITE, 1);
  layers.marks.draw('effects/flash', to.x, to.y, 9 * time, 1.6);
  layers.light.lamp(lerpPoint(to, from, 0.03), 5, MAGENTA, 2.5);
}

/** Streaks that rush into its mouth. */
function drawGale({ world, layers, time }: DrawContext, thing: ReadonlyThing, strength: number): void {
  const mouth = toPixels(mouthOf(world, thing));
  for (let streak = 0; streak < GALE.streaks * strength; streak++) {
    const life = (time * 1.4 + randomAt(1, streak, 0)) % 1;
    const angle = FULL_TURN * randomAt(2, streak, 0) + 0.5 * life;
    const out = (1 - life * life) * (INHALE.range / 1.6) * TILE;
    const { x, y } = shifted(mouth, Math.cos(angle) * out, Math.sin(angle) * out);
    if (world.content.terrain.isRockAt(x / TILE, y / TILE)) continue;
    const line = paint(layers.bloom.draw('effects/line', x, y, angle), WHITE, 0.8 * Math.sin(Math.PI * life));
    line.scale.set(GALE.length * (0.4 + life), 2.6);
  }
}

/** A warning is orange while it follows its target, and red once it is time to move. */
export function drawAttack(ctx: DrawContext, thing: ReadonlyThing): void {
  const { world } = ctx;
  const { boss } = thing;
  const attack = attackOf(world, thing);
  if (!boss || !attack || boss.state === 'resting') return;
  const isWarning = boss.state === 'warning';
  const readiness = isWarning ? progressOf(world, boss) : 1;
  const isFixed = aimFixedFor(world, boss) >= 0;
  const colour = isFixed ? RED : ORANGE;
  const source = ctx.placeOf(thingBy(world, boss.limb) ?? thing);
  switch (attack.does) {
    case 'lunge':
      return isWarning ? drawLane(ctx, thing, boss.angle, colour, isFixed ? 1 : 0.5) : undefined;
    case 'swipe':
      drawRay(
        ctx.layers.glow,
        'effects/beam-soft',
        source,
        toPixels(boss.target),
        26,
        colour,
        0.35 * readiness,
      );
      return drawMark(ctx, toPixels(boss.target), colour, readiness);
    case 'hurl':
      if (isWarning) drawArc(ctx, source, toPixels(boss.target), attack.speed, colour);
      return drawMark(ctx, toPixels(boss.target), colour, readiness);
    case 'beam':
      return drawBeam(ctx, thing, colour, readiness);
    case 'inhale':
      return drawGale(ctx, thing, isWarning ? readiness / 3 : 1);
    case 'volley':
      ctx.layers.bloom.glow(source.x, source.y, 90 * readiness, MAGENTA, 0.6 * readiness);
      return drawMuzzleWarning(ctx, source, MAGENTA, readiness);
    case 'pull':
      return undefined;
  }
}
