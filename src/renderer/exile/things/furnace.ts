/** A furnace fills its box with fire, so that where it hurts is plain. Its burners show while it is off. */
import type { Point } from '../../../game/core/maths.ts';
import { noise, randomAt } from '../../../game/core/random.ts';
import { QUARTER_TURN } from '../../../game/core/trig.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { FIRE, mix, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { TILE } from '../units.ts';
import { DEAD, type Drawer, type Sketch } from './sketch.ts';

const HEAT = 0xff5a1e;
/** In pixels: each nozzle's place on a burner, and the length of a flame's sprite. */
const NOZZLE = { apart: 12, height: 10 };
const FLAME_LENGTH = 42;
/** Each nozzle throws so many tongues at a time. Each takes `seconds` for a tile, swelling and dying as it goes. */
const TONGUES = { inATile: 1.5, seconds: 0.2, length: 2, width: 1.5, waver: 5 };

/** `reach` is how far there is from the nozzle to the top of the box. */
function drawJet({ layers, time }: Sketch, nozzle: Point, reach: number): void {
  const root = layers.bloom.draw('effects/flame-hot', nozzle.x, nozzle.y, -QUARTER_TURN);
  root.scale.x = Math.min(reach / FLAME_LENGTH, 1.1 + 0.3 * noise(3, nozzle.x, time * 14));
  const count = Math.ceil((TONGUES.inATile * reach) / TILE);
  const trips = time / ((TONGUES.seconds * reach) / TILE) + randomAt(1, nozzle.x, 0);
  const length = Math.min(TONGUES.length * FLAME_LENGTH, reach / 2);
  for (let tongue = 0; tongue < count; tongue++) {
    const life = (trips + tongue / count) % 1;
    const x = nozzle.x + TONGUES.waver * noise(2, nozzle.x + tongue, time * 5);
    const y = nozzle.y - life * (reach - length / 2);
    const flame = layers.bloom.draw('effects/flame-hot', x, y, -QUARTER_TURN);
    flame.scale.set(length / FLAME_LENGTH, TONGUES.width);
    paint(flame, mix(FIRE, HEAT, life), 0.7 * Math.sin(Math.PI * life));
  }
}

export const drawFurnace: Drawer = (sketch, furnace, at) => {
  const { layers, world } = sketch;
  const isLit = isOn(world, furnace.id);
  const [width, height] = [2 * furnace.halfWidth * TILE, 2 * furnace.halfHeight * TILE];
  const columns = Math.max(1, Math.round(width / TILE));
  const floor = at.y + height / 2;
  for (let column = 0; column < columns; column++) {
    const x = at.x + ((column + 1 / 2) / columns - 1 / 2) * width;
    const burner = paint(layers.fittings.draw('cave-machines/burner', x, floor), isLit ? WHITE : DEAD);
    burner.scale.x = width / columns / TILE;
    if (!isLit) continue;
    for (const side of [-1, 1])
      drawJet(
        sketch,
        { x: x + side * NOZZLE.apart, y: floor - NOZZLE.height },
        Math.max(height - NOZZLE.height, NOZZLE.height),
      );
    for (let up = TILE / 2; up < height; up += TILE) {
      layers.glow.glow(x, floor - up, 1.5 * TILE, HEAT, 0.35);
      layers.light.glow(x, floor - up, 4 * TILE, FIRE, 0.3);
    }
  }
};
