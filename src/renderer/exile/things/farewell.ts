/** The rules send one of the crew up at once. They are shown a little longer, waving, as a beam lifts them. */
import { clamp, type Point } from '../../../game/core/maths.ts';
import { playerOf } from '../../../game/exile/rules/world.ts';
import { VIOLET } from '../../graphics/colours.ts';
import { GLOW_RADIUS, paint } from '../../graphics/layer.ts';
import { toPixels } from '../units.ts';
import { AT_REST, turnOf } from './figure.ts';
import { FOOT } from './places.ts';
import { shifted, type Sketch } from './sketch.ts';
import { standOf } from './supports.ts';

export interface Farewell {
  readonly place: Point;
  /** By the view's clock. */
  readonly since: number;
}

/** In seconds, and pixels. */
const WAVES_FOR = 2.5;
const FADES_IN = 1;
const RISES = 70;
const BEAM = { radius: 44, stretch: 4, light: 220 };

export function drawFarewell(sketch: Sketch, { place, since }: Farewell): void {
  const { layers, time, figures, world } = sketch;
  const gone = clamp((time - since - WAVES_FOR) / FADES_IN, 0, 1);
  if (gone === 1) return;
  const at = shifted(toPixels(standOf(world.content, place).foot), 0, -FOOT.crew - RISES * gone ** 2);
  const facing = playerOf(world).x < place.x ? -1 : 1;
  for (const part of figures.crew.parts) {
    const turn = facing * turnOf(part, { ...AT_REST, clock: time }, 1);
    const sprite = layers.things.draw(part.sprite, at.x + part.at.x * facing, at.y + part.at.y, turn);
    sprite.scale.x = facing;
    sprite.alpha = 1 - gone;
  }
  const strength = Math.min(1, (time - since) / WAVES_FOR) * (1 - gone);
  const beam = layers.glow.draw('effects/glow', at.x, at.y, 0, BEAM.radius / GLOW_RADIUS);
  paint(beam, VIOLET, strength).scale.y *= BEAM.stretch;
  layers.light.glow(at.x, at.y, BEAM.light, VIOLET, 1 - gone);
}
