/** The rules remove a rescued crew member at once. This draws them a little longer, waving, as a beam lifts them. */
import { clamp, type Point } from '../../../game/core/maths.ts';
import { VIOLET } from '../../graphics/colours.ts';
import { GLOW_RADIUS, paint } from '../../graphics/layer.ts';
import { drawMiniature } from '../figures/figure.ts';
import { AT_REST } from '../figures/stance.ts';
import { toPixels } from '../units.ts';
import { shifted, type DrawContext } from './draw-context.ts';
import { figureNameOf } from './people.ts';
import { FOOT } from './places.ts';
import { standOf } from './supports.ts';

export interface BeamUp {
  readonly id: string;
  readonly place: Point;
  /** The start time, in seconds on the view's clock. */
  readonly since: number;
}

/** Two durations in seconds, then a distance in pixels. */
const WAVE_SECONDS = 2.5;
const FADE_SECONDS = 1;
const RISE_HEIGHT = 70;
const BEAM = { radius: 44, stretch: 4, light: 220 };

export function drawBeamUp(ctx: DrawContext, { id, place, since }: BeamUp): void {
  const { layers, time, figures, world, explorer } = ctx;
  const gone = clamp((time - since - WAVE_SECONDS) / FADE_SECONDS, 0, 1);
  if (gone === 1) return;
  const at = shifted(toPixels(standOf(world.content, place).foot), 0, -FOOT.crew - RISE_HEIGHT * gone ** 2);
  const facing = explorer.x < place.x ? -1 : 1;
  drawMiniature(
    layers.things,
    figures[figureNameOf(world, id)],
    at,
    1,
    { ...AT_REST, clock: time, facing, gape: 0.8 + 0.2 * Math.sin(9 * time) },
    1 - gone,
  );
  const strength = Math.min(1, (time - since) / WAVE_SECONDS) * (1 - gone);
  const beam = layers.glow.draw('effects/glow', at.x, at.y, 0, BEAM.radius / GLOW_RADIUS);
  paint(beam, VIOLET, strength).scale.y *= BEAM.stretch;
  layers.light.glow(at.x, at.y, BEAM.light, VIOLET, 1 - gone);
}
