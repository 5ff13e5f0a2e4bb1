import { FIELD_HEIGHT, FIELD_WIDTH } from '../../game/shooter/rules/field.ts';
import { livePanels } from '../../game/shooter/rules/scenery.ts';
import { stageOf, type ShooterWorld } from '../../game/shooter/rules/world.ts';
import { paint, type Layer } from '../graphics/layer.ts';
import type { Place, Prop } from './shooter-art.ts';

/** A panel's props reach this far across. Wider windows repeat it to each side. */
const PANEL_WIDTH = FIELD_WIDTH + 2 * 560;
const NEAR = { tint: 0xffffff, speed: 1 };
const FAR = { tint: 0x8f9fcc, speed: 0.55 };
/** A vista swells by this much for each pixel of scroll, as it comes nearer. */
const VISTA_SWELL = 0.00002;
/** A landmark may reach this far beyond its panel. */
const OVERHANG = 160;

export interface Outlook {
  readonly scroll: number;
  readonly time: number;
  /** Of the window, in the field's pixels. */
  readonly width: number;
}

function drawProp(layer: Layer, prop: Prop, left: number, top: number, time: number): void {
  const y = top + prop.at.y;
  if (Math.abs(y - FIELD_HEIGHT / 2) > FIELD_HEIGHT + OVERHANG) return;
  const sprite = layer.draw(prop.sprite, left + prop.at.x, y, prop.turn + prop.spin * time, prop.scale);
  if (prop.flip) sprite.scale.x *= -1;
  paint(sprite, prop.far ? FAR.tint : NEAR.tint);
}

export function drawScenery(
  layer: Layer,
  place: Place,
  world: ShooterWorld,
  { scroll, time, width }: Outlook,
): void {
  const { vista } = place;
  if (vista)
    layer.draw(
      vista.sprite,
      vista.at.x,
      vista.at.y + scroll * vista.speed,
      0,
      vista.scale + scroll * VISTA_SWELL,
    );
  const repeats = Math.ceil((width / PANEL_WIDTH - 1) / 2);
  for (const depth of [FAR, NEAR]) {
    for (let column = -repeats; column <= repeats; column++) {
      for (const { name, top } of livePanels(
        world.seed + column,
        stageOf(world).panels,
        scroll * depth.speed,
      )) {
        for (const prop of place.panels[name]) {
          if (prop.far === (depth === FAR)) drawProp(layer, prop, column * PANEL_WIDTH, top, time);
        }
      }
    }
  }
  for (const { name, at } of world.progress.landmarks) {
    for (const prop of place.landmarks[name])
      drawProp(layer, prop, 0, scroll - at - FIELD_HEIGHT - OVERHANG, time);
  }
}
