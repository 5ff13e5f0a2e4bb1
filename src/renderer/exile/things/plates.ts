/** A plate, and the dial that shows how near its load is to its need. */
import { clamp, lerp } from '../../../game/core/maths.ts';
import { DEGREE } from '../../../game/core/trig.ts';
import { KINDS } from '../../../game/exile/rules/kinds/kinds.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { specOf } from '../../../game/exile/rules/world.ts';
import { GREEN } from '../../graphics/colours.ts';
import { TILE } from '../units.ts';
import { shifted, stateLamp, type Drawer } from './draw-context.ts';

/** The needle's angles, as on the sprite: with no load, at the need, and at its stop. */
const NEEDLE = { empty: -120 * DEGREE, need: 45 * DEGREE, stop: 120 * DEGREE };
/** In pixels, from the plate's centre. Under a low roof the dial has no post. */
const DIAL = { across: 36, high: 66, low: 22 };
const LAMPLIGHT = 0xffe2a8;

/** The plate is drawn over the landscape, whose turf would hide it. */
export const drawPlate: Drawer = (ctx, plate, at) => {
  const { world, layers } = ctx;
  const { terrain } = world.content;
  const stretch = (2 * plate.halfWidth) / KINDS.plate.width;
  layers.onRock.draw('exile/plate', at.x, at.y + (plate.plate?.depth ?? 0) * 3 - 4).scale.x *= stretch;
  layers.onRock.draw('exile/plate-base', at.x, at.y).scale.x *= stretch;
  stateLamp(ctx, plate, shifted(at, -44 * stretch, -3));

  const side = terrain.isRockAt(plate.x + 1.1, plate.y - 1.2) ? -1 : 1;
  const hasRoom = !terrain.isRockAt(plate.x + (side * DIAL.across) / TILE, plate.y - 1.7);
  const { x, y } = shifted(at, side * DIAL.across, -(hasRoom ? DIAL.high : DIAL.low));
  const fraction = ctx.scales.of(plate) / specOf(world, plate, 'plate').needs;
  if (hasRoom) layers.fittings.draw('cave-fittings/dial-post', x, y);
  layers.onRock.draw('cave-fittings/dial', x, y);
  layers.onRock.draw(
    'cave-fittings/dial-needle',
    x,
    y,
    clamp(lerp(NEEDLE.empty, NEEDLE.need, fraction), NEEDLE.empty, NEEDLE.stop),
  );
  layers.light.glow(x, y, 1.7 * TILE, isOn(world, plate.id) ? GREEN : LAMPLIGHT, 0.25 + 0.3 * ctx.darkness);
};
