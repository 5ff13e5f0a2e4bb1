/** A furnace fills its box with fire, to show exactly where it hurts. Its burners are visible even when off. */
import type { Point } from '../../../game/core/maths.ts';
import { noise, randomAt } from '../../../game/core/random.ts';
import { QUARTER_TURN } from '../../../game/core/trig.ts';
import { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import { ROCK } from '../../../game/exile/rules/terrain/tiles.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import { FIRE, mix, WHITE } from '../../graphics/colours.ts';
import { paint } from '../../graphics/layer.ts';
import { TILE } from '../units.ts';
import { DEAD, type DrawContext, type Drawer } from './draw-context.ts';

const HEAT = 0xff5a1e;
/** In pixels: each nozzle's place on a burner, and the length of a flame's sprite. */
const NOZZLE = { apart: 12, height: 10 };
const FLAME_LENGTH = 42;
/** In tiles. The flames part around the explorer, who would be lost in them. */
const PARTS_WITHIN = 1.4;
/** Flame tongues per tile of height, for each nozzle. Each rises a tile in `seconds`, fading in and out. */
const TONGUES = { perTile: 1.5, seconds: 0.2, length: 2, width: 1.5, waver: 5 };

/** `reach` is the distance from the nozzle to the top of the box. */
function drawJet({ layers, time, explorer }: DrawContext, nozzle: Point, reach: number): void {
  const root = layers.bloom.draw('effects/flame-hot', nozzle.x, nozzle.y, -QUARTER_TURN);
  root.scale.x = Math.min(reach / FLAME_LENGTH, 1.1 + 0.3 * noise(3, nozzle.x, time * 14));
  const count = Math.ceil((TONGUES.perTile * reach) / TILE);
  const trips = time / ((TONGUES.seconds * reach) / TILE) + randomAt(1, nozzle.x, 0);
  const length = Math.min(TONGUES.length * FLAME_LENGTH, reach / 2);
  for (let tongue = 0; tongue < count; tongue++) {
    const life = (trips + tongue / count) % 1;
    const x = nozzle.x + TONGUES.waver * noise(2, nozzle.x + tongue, time * 5);
    const y = nozzle.y - life * (reach - length / 2);
    const flame = layers.bloom.draw('effects/flame-hot', x, y, -QUARTER_TURN);
    const parted =
      Math.min(
        1,
        Math.abs(x / TILE - explorer.x) / PARTS_WITHIN + Math.max(0, Math.abs(y / TILE - explorer.y) - 2),
      ) ** 2;
    flame.scale.set(length / FLAME_LENGTH, TONGUES.width);
    paint(flame, mix(FIRE, HEAT, life), 0.7 * Math.sin(Math.PI * life) * parted);
  }
}

/** In pixels. Each stretch of air in a column of the box has a burner of its own, so that no flame is drawn over rock. */
function openingsAt(
  terrain: Terrain,
  { y, halfHeight }: ReadonlyThing,
  x: number,
): { floor: number; height: number }[] {
  const openings: { floor: number; height: number }[] = [];
  let wasOpen = false;
  for (let row = Math.ceil(y + halfHeight) - 1; row + 1 > y - halfHeight; row--) {
    const isOpen = terrain.tile(Math.floor(x), row) !== ROCK;
    const bottom = Math.min(row + 1, y + halfHeight);
    if (isOpen && !wasOpen) openings.push({ floor: bottom * TILE, height: 0 });
    if (isOpen) openings[openings.length - 1].height += (bottom - Math.max(row, y - halfHeight)) * TILE;
    wasOpen = isOpen;
  }
  return openings;
}

export const drawFurnace: Drawer = (ctx, furnace, at) => {
  const { layers, world } = ctx;
  const isLit = isOn(world, furnace.id);
  const columns = Math.max(1, Math.round(2 * furnace.halfWidth));
  const width = (2 * furnace.halfWidth) / columns;
  if (isLit) layers.light.lamp(at, 3 + Math.max(furnace.halfWidth, furnace.halfHeight), FIRE, 1.5);
  for (let column = 0; column < columns; column++) {
    const middle = furnace.x - furnace.halfWidth + (column + 1 / 2) * width;
    for (const { floor, height } of openingsAt(world.content.terrain, furnace, middle)) {
      const x = middle * TILE;
      paint(layers.fittings.draw('cave-machines/burner', x, floor), isLit ? WHITE : DEAD).scale.x = width;
      if (!isLit) continue;
      for (const side of [-1, 1])
        drawJet(
          ctx,
          { x: x + side * NOZZLE.apart, y: floor - NOZZLE.height },
          Math.max(height - NOZZLE.height, NOZZLE.height),
        );
      for (let up = TILE / 2; up < height; up += TILE) {
        layers.glow.glow(x, floor - up, 1.5 * TILE, HEAT, 0.22);
        layers.light.glow(x, floor - up, 4 * TILE, FIRE, 0.16);
      }
    }
  }
};
