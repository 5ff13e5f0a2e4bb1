import { FIELD_HEIGHT, FIELD_WIDTH } from '../../../game/shooter/rules/field.ts';
import type { Stage } from '../../../game/shooter/rules/content.ts';
import { readShooterArt } from '../shooter-art.ts';
import type { Brush } from './brush.ts';

/** The side of the square of scenery that is painted, in game pixels. */
export const PLACE_SIZE = 1700;
/** As in play, where they are tinted. */
const FAR_ALPHA = 0.6;

/** A stage's sky and two panels of its scenery, around the origin. Each `stretch` has other panels. */
export function paintPlace(brush: Brush, { scenery, panels }: Stage, stretch = 0): void {
  const { canvas2d } = brush;
  const place = readShooterArt(brush.content).places[scenery];
  for (const { tile, scale } of place.sky) {
    const image = brush.texture(tile)?.source.resource as ImageBitmap | undefined;
    brush.at({ x: -PLACE_SIZE / 2, y: -PLACE_SIZE / 2, scale }, () => {
      canvas2d.fillStyle = (image && canvas2d.createPattern(image, 'repeat')) ?? 'transparent';
      canvas2d.fillRect(0, 0, PLACE_SIZE / scale, PLACE_SIZE / scale);
    });
  }
  for (const row of [0, 1]) {
    const props = place.panels[panels[(stretch + row) % panels.length]] ?? [];
    brush.at({ x: -FIELD_WIDTH / 2, y: (row - 1) * FIELD_HEIGHT }, () => {
      for (const { sprite, at, turn, scale, flip, far } of props) {
        canvas2d.globalAlpha = far ? FAR_ALPHA : 1;
        brush.sprite(sprite, { ...at, rotation: turn, scale, flip });
      }
    });
  }
}
