import { clamp, type Point } from '../../game/core/maths.ts';
import { TICK } from '../../game/core/time.ts';
import { AIRBURST_RADIUS, AIRBURST_WARNING } from '../../game/shooter/rules/bullets/airbursts.ts';
import { laserOf } from '../../game/shooter/rules/bullets/beams.ts';
import { BULLET_RADII } from '../../game/shooter/rules/content.ts';
import { FIELD_WIDTH } from '../../game/shooter/rules/field.ts';
import { enemyBy, stageOf, type Airburst, type Beam } from '../../game/shooter/rules/world.ts';
import { CYAN, MAGENTA, WHITE } from '../graphics/colours.ts';
import { paint, type Layer } from '../graphics/layer.ts';
import type { DrawContext } from './draw-context.ts';

/** The size of effects/beam and effects/beam-soft. */
const BEAM = { length: 16, width: 32 };
/** Ticks that a beam takes to widen, and to narrow again. */
const BEAM_GROW_TICKS = 5;
/** A laser's sweep is telegraphed by this many faint lines, which cover this many seconds of it. */
const SWEEP_LINES = 5;
const SWEEP_SHOWN = 0.8;
const MUZZLE_GLOW = 0.6;
/** The radius of effects/ring. */
const RING_RADIUS = 64;
const SALVAGE_SPRITES = 4;

/** The length of a ray, clipped to the sides of the field. */
function lengthOnField(x: number, angle: number, length: number): number {
  const across = Math.cos(angle);
  return clamp(((across < 0 ? 0 : FIELD_WIDTH) - x) / across, 0, length);
}

function drawReflection(
  layers: DrawContext['layers'],
  mirror: Point,
  victim: Point,
  thickness: number,
): void {
  const style = { pitch: BEAM.length, count: 1 };
  layers.beams.strip('effects/beam-soft', mirror, victim, {
    ...style,
    colour: CYAN,
    thickness: (2 * thickness) / BEAM.width,
  });
  layers.beams.strip('effects/beam-soft', mirror, victim, { ...style, thickness: thickness / BEAM.width });
  for (const { x, y } of [mirror, victim]) layers.glow.glow(x, y, 50 + thickness, CYAN);
}

/** The outer ring closes on the inner one, which is as large as the blast. */
export function drawAirburst({ layers }: DrawContext, { x, y, age }: Airburst): void {
  const left = 1 - age / AIRBURST_WARNING;
  const scale = AIRBURST_RADIUS / RING_RADIUS;
  paint(layers.beams.draw('effects/glow', x, y, 0, 1.3 * scale), MAGENTA, 0.6 * (1 - left));
  paint(layers.beams.draw('effects/ring', x, y, 0, scale), MAGENTA);
  paint(layers.beams.draw('effects/ring', x, y, 0, 0.94 * scale), WHITE, 1 - left);
  paint(layers.beams.draw('effects/ring', x, y, 0, scale * (1 + 2 * left)), MAGENTA, 1.3 - left);
}

export function drawBeam({ world, layers, time, lag }: DrawContext, beam: Beam): void {
  const { warn, burn, width, sweep } = laserOf(world, beam);
  const { length } = beam;
  const { vx = 0, vy = 0 } = enemyBy(world, beam.owner) ?? {};
  const [x, y] = [beam.x - vx * lag, beam.y - vy * lag];
  const turning = sweep * beam.side;
  // The beams of a fan share one muzzle, so divide the additive glow between them or it would hide the muzzle.
  const glare = MUZZLE_GLOW / stageOf(world).weapons[beam.weapon].count;
  const ray = (
    layer: Layer,
    name: string,
    angle: number,
    thickness: number,
    colour: number,
    alpha: number,
  ): void =>
    void paint(layer.draw(name, x, y, angle), colour, alpha).scale.set(
      lengthOnField(x, angle, length) / BEAM.length,
      thickness / BEAM.width,
    );

  if (beam.age <= warn) {
    const readiness = beam.age / warn;
    ray(layers.beams, 'effects/beam-soft', beam.angle, 1.6 * width, MAGENTA, 0.12 + 0.25 * readiness);
    ray(layers.beams, 'effects/beam', beam.angle, 3 + 2 * readiness, WHITE, 0.55 + 0.4 * readiness);
    const shown = turning * Math.min(SWEEP_SHOWN, burn * TICK);
    const lines = turning === 0 ? 0 : SWEEP_LINES;
    for (let line = 1; line <= lines; line++) {
      const fraction = (line - 1 + ((time * 3) % 1)) / SWEEP_LINES;
      ray(
        layers.beams,
        'effects/beam-soft',
        beam.angle + shown * fraction,
        7,
        MAGENTA,
        0.55 * (1 - fraction),
      );
    }
    layers.glow.glow(x, y, 14 + 30 * readiness, MAGENTA, glare * readiness);
    return;
  }
  const angle = beam.angle - turning * lag;
  const swell = Math.min(
    1,
    (beam.age - warn) / BEAM_GROW_TICKS,
    (warn + burn + 1 - beam.age) / BEAM_GROW_TICKS,
  );
  const thickness = width * (0.7 + 0.45 * swell + 0.05 * Math.sin(time * 50));
  ray(layers.glow, 'effects/beam-soft', angle, 3 * thickness, MAGENTA, 0.35);
  ray(layers.beams, 'effects/beam', angle, thickness, WHITE, 1);
  layers.glow.glow(x, y, 30 + width, MAGENTA, glare);
  const reach = lengthOnField(x, angle, length);
  const victim = enemyBy(world, beam.reflectedAt);
  if (victim)
    drawReflection(
      layers,
      { x: x + Math.cos(angle) * length, y: y + Math.sin(angle) * length },
      victim,
      thickness,
    );
  // Round caps hide the beam's cut ends.
  for (const along of reach < length ? [0] : [0, reach]) {
    const size = thickness / (2 * BULLET_RADII.orb);
    layers.beams.draw(
      'shooter/bullet-orb',
      x + Math.cos(angle) * along,
      y + Math.sin(angle) * along,
      0,
      size,
    );
  }
}

export function drawPickups({ world, layers, time, lag }: DrawContext): void {
  for (const pickup of world.pickups) {
    const x = pickup.x - pickup.vx * lag;
    const y = pickup.y - pickup.vy * lag;
    if (pickup.kind === 'gem') {
      const piece = 1 + (pickup.piece % SALVAGE_SPRITES);
      layers.hulls.draw(`shooter/salvage-${piece}`, x, y, time * 6 + piece, 0.8);
    } else {
      layers.hulls.draw(`shooter/pickup-${pickup.kind}`, x, y, 0, 1.15 + 0.1 * Math.sin(time * 6));
      layers.exhausts.glow(x, y, 52, WHITE, 0.35);
    }
  }
}
