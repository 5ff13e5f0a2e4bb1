import type { Sprite } from 'pixi.js';
import type { Point } from '../../../game/core/maths.ts';
import { QUARTER_TURN } from '../../../game/core/trig.ts';
import type { Thing } from '../../../game/exile/rules/things/thing.ts';
import type { ExileWorld } from '../../../game/exile/rules/world.ts';
import { FROST, mix, WHITE } from '../../graphics/colours.ts';
import type { Settings } from '../../../shared/settings.ts';
import { paint, type Layer } from '../../graphics/layer.ts';
import type { CaveLayers } from '../layers.ts';
import { TILE } from '../units.ts';
import type { Bearings } from './bearing.ts';
import type { Figures } from './figures.ts';

/** What drawing a thing needs. Places are game pixels, between the last two ticks. */
export interface Sketch {
  readonly world: ExileWorld;
  readonly layers: CaveLayers;
  readonly time: number;
  readonly settings: Settings;
  readonly figures: Figures;
  readonly bearings: Bearings;
  /** From 0, where the landscape's own light is enough to see by, to 1. */
  readonly darkness: number;
  placeOf(thing: Point): Point;
}

export type Drawer = (sketch: Sketch, thing: Thing, at: Point) => void;

const FLASH_TICKS = 6;
const CHARRED = 0x8a7468;
/** The tint of a machine that has been switched off. */
export const DEAD = 0x6c7488;
/** In tiles, from a thing's middle. */
const MOUNT_REACH = 0.8;
/** The outer part of a glow is too faint to see. */
const GLOW_OVERREACH = 1.6;

/** Where and how one sprite lies. */
export interface Placing {
  readonly at: Point;
  readonly rotation?: number;
  readonly scale?: Point;
  readonly tint?: number;
}

/** Draws a sprite of a thing, showing what has happened to it: frost, scorching and the flash of a hit. */
export function drawPiece(
  { layers, world }: Sketch,
  thing: Thing,
  name: string,
  { at, rotation = 0, scale = { x: 1, y: 1 }, tint = WHITE }: Placing,
): Sprite {
  function drawOn(layer: Layer, colour: number, alpha: number): Sprite {
    const sprite = paint(layer.draw(name, at.x, at.y, rotation), colour, alpha);
    sprite.scale.set(scale.x, scale.y);
    return sprite;
  }

  const wear = thing.health === Infinity || thing.type === 'player' ? 0 : 1 - thing.health / thing.fullHealth;
  const colour = thing.frozen > 0 ? FROST : mix(tint, CHARRED, wear * 0.7);
  // Water is drawn over things, and would wash them out.
  if (thing.wetness > 0) drawOn(layers.marks, colour, 0.55 * thing.wetness ** 2);
  const flash = thing.burning > 0 ? 0 : 1 - (world.tick - thing.hurtAt) / FLASH_TICKS;
  if (flash > 0) drawOn(layers.flashes, WHITE, flash);
  return drawOn(layers.things, colour, 1);
}

/** A piece from the folder `exile`. */
export function part(
  sketch: Sketch,
  thing: Thing,
  name: string,
  at: Point,
  rotation = 0,
  scale: Point = { x: 1, y: 1 },
): Sprite {
  return drawPiece(sketch, thing, `exile/${name}`, { at, rotation, scale });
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

/** The turn that sets a thing's foot on the rock beside it: floor, roof or wall. Null if there is none. */
export function mountingOf({ world }: Sketch, { x, y }: Point): number | null {
  const turns = [0, 2, 1, 3].map((quarter) => quarter * QUARTER_TURN);
  const meetsRock = (turn: number): boolean =>
    world.content.terrain.isRockAt(x - Math.sin(turn) * MOUNT_REACH, y + Math.cos(turn) * MOUNT_REACH);
  return turns.find(meetsRock) ?? null;
}

/** The glow that shows a light which creatures heed for so many tiles. */
export function radiusOfGlow(tiles: number): number {
  return tiles * TILE * GLOW_OVERREACH;
}
