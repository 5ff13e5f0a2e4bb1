/** A furnace fills its box with fire, so that where it hurts is plain. Its burners show while it is off. */
import { noise } from '../../../game/core/random.ts';
import { QUARTER_TURN } from '../../../game/core/trig.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { FIRE, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { TILE } from '../units.ts';
import { DEAD, type Drawer, type Sketch } from './sketch.ts';
import type { Point } from '../../../game/core/maths.ts';

const HEAT = 0xff5a1e;
/** In pixels: each nozzle's place on a burner, and the length of a flame's sprite. */
const NOZZLE = { apart: 12, height: 10 };
const FLAME_LENGTH = 42;
/** A tongue rises through this many pixels, so many times a second, swelling and dying as it goes. */
const TONGUE = { rise: 56, rate: 1.7, length: 1.5, width: 2.2 };

function drawTongue({ layers, time }: Sketch, root: Point, room: number): void {
  const life = (time * TONGUE.rate + Math.abs(noise(1, root.x, root.y)) * 9) % 1;
  const risen = Math.min(TONGUE.rise, room / 2) * life;
  const waver = 0.14 * noise(2, root.x, time * 4 + root.y);
  const flame = layers.bloom.draw('effects/flame-hot', root.x, root.y - risen, waver - QUARTER_TURN);
  flame.scale.set(Math.min(TONGUE.length, (room - risen) / FLAME_LENGTH), TONGUE.width);
  paint(flame, FIRE, 0.6 * Math.sin(Math.PI * life));
}

export const drawFurnace: Drawer = (sketch, furnace, at) => {
  const { layers, world, time } = sketch;
  const isLit = isOn(world, furnace.id);
  const [width, height] = [2 * furnace.halfWidth * TILE, 2 * furnace.halfHeight * TILE];
  const columns = Math.max(1, Math.round(width / TILE));
  const floor = at.y + height / 2;
  for (let column = 0; column < columns; column++) {
    const x = at.x + ((column + 1 / 2) / columns - 1 / 2) * width;
    const burner = paint(layers.fittings.draw('cave-machines/burner', x, floor), isLit ? WHITE : DEAD);
    burner.scale.x = width / columns / TILE;
    if (!isLit) continue;
    for (const nozzle of [x - NOZZLE.apart, x + NOZZLE.apart]) {
      const jet = layers.bloom.draw('effects/flame-hot', nozzle, floor - NOZZLE.height, -QUARTER_TURN);
      jet.scale.x = 0.8 + 0.2 * noise(3, nozzle, time * 14);
      for (let up = NOZZLE.height; up < height - TILE / 2; up += TILE / 2)
        drawTongue(sketch, { x: nozzle, y: floor - up }, height - up);
    }
    for (let up = TILE / 2; up < height; up += TILE) {
      layers.glow.glow(x, floor - up, 1.5 * TILE, HEAT, 0.5);
      layers.light.glow(x, floor - up, 4 * TILE, FIRE, 0.3);
    }
  }
};
