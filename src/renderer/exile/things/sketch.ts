import type { Sprite } from 'pixi.js';
import type { Point } from '../../../game/core/maths.ts';
import type { Thing } from '../../../game/exile/rules/things/thing.ts';
import type { ExileWorld } from '../../../game/exile/rules/world.ts';
import { FROST, mix, WHITE } from '../../graphics/colours.ts';
import type { Settings } from '../../../shared/settings.ts';
import { paint } from '../../graphics/layer.ts';
import type { CaveLayers } from '../layers.ts';

/** What drawing a thing needs. Places are game pixels, between the last two ticks. */
export interface Sketch {
  readonly world: ExileWorld;
  readonly layers: CaveLayers;
  readonly time: number;
  readonly settings: Settings;
  placeOf(thing: Point): Point;
}

export type Drawer = (sketch: Sketch, thing: Thing, at: Point) => void;

const FLASH_TICKS = 6;
const CHARRED = 0x8a7468;

/** Draws a part of a thing, showing what has happened to it: frost, scorching and the flash of a hit. */
export function part(
  sketch: Sketch,
  thing: Thing,
  name: string,
  at: Point,
  rotation = 0,
  scale: Point = { x: 1, y: 1 },
): Sprite {
  const { layers, world } = sketch;
  const sprite = layers.things.draw(`exile/${name}`, at.x, at.y, rotation);
  const wear = thing.health === Infinity || thing.type === 'player' ? 0 : 1 - thing.health / thing.fullHealth;
  sprite.scale.set(scale.x, scale.y);
  sprite.tint = thing.frozen > 0 ? FROST : mix(WHITE, CHARRED, wear * 0.7);
  // Water is drawn over things, and would wash them out.
  if (thing.wetness > 0)
    paint(
      layers.marks.draw(`exile/${name}`, at.x, at.y, rotation),
      sprite.tint,
      0.55 * thing.wetness ** 2,
    ).scale.set(scale.x, scale.y);
  const flash = thing.burning > 0 ? 0 : 1 - (world.tick - thing.hurtAt) / FLASH_TICKS;
  if (flash > 0)
    paint(layers.flashes.draw(`exile/${name}`, at.x, at.y, rotation), WHITE, flash).scale.set(
      scale.x,
      scale.y,
    );
  return sprite;
}

/** A small coloured light in a socket. */
export function lamp({ layers }: Sketch, at: Point, colour: number, strength = 1): void {
  paint(
    layers.marks.draw('effects/dot', at.x, at.y, 0, 0.5 + 0.3 * strength),
    mix(colour, WHITE, 0.45),
    0.4 + strength,
  );
  layers.bloom.glow(at.x, at.y, 9 + 7 * strength, colour, 0.6 * strength);
  layers.light.glow(at.x, at.y, 120, colour, 0.55 * strength);
}

export function shifted(at: Point, x: number, y: number): Point {
  return { x: at.x + x, y: at.y + y };
}
