import { FIELD_HEIGHT, FIELD_WIDTH } from '../../game/shooter/rules/field.ts';
import { livePanels } from '../../game/shooter/rules/scenery.ts';
import { stageOf, type ShooterWorld } from '../../game/shooter/rules/world.ts';
import { paint, type Layer } from '../graphics/layer.ts';
import type { ShooterArt } from './shooter-art.ts';

/** A panel's props reach this far across. Wider windows repeat it to each side. */
const PANEL_WIDTH = FIELD_WIDTH + 2 * 560;
const NEAR = { tint: 0xffffff, speed: 1 };
const FAR = { tint: 0x8f9fcc, speed: 0.55 };
/** The planet slides down the field, and swells, over the whole of a stage. */
const PLANET = { x: 590, y: -130, scale: 1.1, sink: 0.045, swell: 0.00002, tint: 0xe6eeff };

export function drawScenery(
  layer: Layer,
  art: ShooterArt,
  world: ShooterWorld,
  scroll: number,
  width: number,
): void {
  const planet = layer.draw(
    'scenery/planet',
    PLANET.x,
    PLANET.y + scroll * PLANET.sink,
    0,
    PLANET.scale + scroll * PLANET.swell,
  );
  paint(planet, PLANET.tint);
  const repeats = Math.ceil((width / PANEL_WIDTH - 1) / 2);
  for (const depth of [FAR, NEAR]) {
    for (let column = -repeats; column <= repeats; column++) {
      for (const { name, top } of livePanels(
        world.seed + column,
        stageOf(world).panels,
        scroll * depth.speed,
      )) {
        for (const prop of art.panels[name]) {
          const y = top + prop.at.y;
          if (prop.far !== (depth === FAR) || Math.abs(y - FIELD_HEIGHT / 2) > FIELD_HEIGHT) continue;
          const sprite = layer.draw(prop.sprite, prop.at.x + column * PANEL_WIDTH, y, prop.turn, prop.scale);
          if (prop.flip) sprite.scale.x *= -1;
          paint(sprite, depth.tint);
        }
      }
    }
  }
}
