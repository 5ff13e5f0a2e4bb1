import { FIELD_HEIGHT, FIELD_WIDTH } from '../../game/shooter/rules/field.ts';
import { livePanels } from '../../game/shooter/rules/scenery.ts';
import { stageOf, type ReadonlyWorld } from '../../game/shooter/rules/world.ts';
import { paint, type Layer } from '../graphics/layer.ts';
import type { Place, Prop } from './shooter-art.ts';

/** The width that a panel's props span. In wider windows the panel repeats on each side. */
const PANEL_WIDTH = FIELD_WIDTH + 2 * 560;
const NEAR = { tint: 0xffffff, speed: 1 };
const FAR = { tint: 0x8f9fcc, speed: 0.55 };
/** The scale that a vista gains per pixel of scroll, so that it seems to approach. */
const VISTA_GROWTH = 0.00002;
/** A landmark may reach this far beyond its panel. */
const OVERHANG = 160;

export interface SceneryView {
  readonly scroll: number;
  readonly time: number;
  /** The window's width, in field pixels. */
  readonly width: number;
  /** Whether the scenery is turned, so that more of it shows above and below. */
  readonly isRolled: boolean;
}

function drawProp(
  layer: Layer,
  prop: Prop,
  left: number,
  top: number,
  { time, width, isRolled }: SceneryView,
): void {
  const y = top + prop.at.y;
  if (Math.abs(y - FIELD_HEIGHT / 2) > (FIELD_HEIGHT + (isRolled ? width : FIELD_HEIGHT)) / 2 + OVERHANG)
    return;
  const sprite = layer.draw(prop.sprite, left + prop.at.x, y, prop.turn + prop.spin * time, prop.scale);
  if (prop.flip) sprite.scale.x *= -1;
  paint(sprite, prop.far ? FAR.tint : NEAR.tint);
}

export function drawScenery(layer: Layer, place: Place, world: ReadonlyWorld, view: SceneryView): void {
  const { scroll, width, isRolled } = view;
  const { vista } = place;
  if (vista)
    layer.draw(
      vista.sprite,
      vista.at.x,
      vista.at.y + scroll * vista.speed,
      0,
      vista.scale + scroll * VISTA_GROWTH,
    );
  const repeats = Math.ceil((width / PANEL_WIDTH - 1) / 2);
  for (const depth of [FAR, NEAR]) {
    for (let column = -repeats; column <= repeats; column++) {
      for (const { name, top } of livePanels(
        world.seed + column,
        stageOf(world).panels,
        scroll * depth.speed,
        Number(isRolled),
      )) {
        for (const prop of place.panels[name]) {
          if (prop.far === (depth === FAR)) drawProp(layer, prop, column * PANEL_WIDTH, top, view);
        }
      }
    }
  }
  for (const { name, at } of world.progress.landmarks) {
    // A save or a replay may name a landmark that the art no longer has.
    for (const prop of Object.hasOwn(place.landmarks, name) ? place.landmarks[name] : [])
      drawProp(layer, prop, 0, scroll - at - FIELD_HEIGHT - OVERHANG, view);
  }
}
