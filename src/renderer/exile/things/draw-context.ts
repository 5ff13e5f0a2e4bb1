import type { Sprite } from 'pixi.js';
import type { Point } from '../../../game/core/maths.ts';
import { QUARTER_TURN } from '../../../game/core/trig.ts';
import {
  healthOf,
  type ReadonlyExplorer,
  type ReadonlyThing,
} from '../../../game/exile/rules/things/thing.ts';
import { isOn } from '../../../game/exile/rules/wiring.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import type { Settings } from '../../../shared/settings.ts';
import { FROST, GREEN, mix, ORANGE, WHITE } from '../../graphics/colours.ts';
import { paint, type Layer } from '../../graphics/layer.ts';
import type { Animations } from '../figures/animation.ts';
import type { Figures } from '../figures/figure-file.ts';
import type { Theme } from '../landscape/theme-file.ts';
import type { CaveLayers } from '../layers.ts';
import type { Ropes } from './ropes.ts';
import type { Scales } from './scales.ts';

/** Everything needed to draw a thing. Positions are in game pixels, interpolated between the last two ticks. */
export interface DrawContext {
  readonly world: ReadonlyWorld;
  /** The explorer whose view this is. */
  readonly explorer: ReadonlyExplorer;
  readonly layers: CaveLayers;
  readonly time: number;
  readonly settings: Settings;
  readonly figures: Figures;
  readonly animations: Animations;
  readonly scales: Scales;
  /** All themes by name, and the one at the camera. */
  readonly themes: Readonly<Record<string, Theme>>;
  readonly theme: Theme;
  /** From 0 to 1: how far the scanner has faded in. */
  readonly scanner: number;
  /** From 0, where the ambient light is enough to see by, to 1. */
  readonly darkness: number;
  readonly ropes: Ropes;
  /** From 0 to 1: how far a boss has put out the lights. */
  readonly blackout: number;
  placeOf(thing: Point): Point;
  /** In radians. 0 unless it turns. */
  angleOf(thing: ReadonlyThing): number;
}

export type Drawer = (ctx: DrawContext, thing: ReadonlyThing, at: Point) => void;

const FLASH_TICKS = 6;
/** A boss is scorched less than other things, so that it keeps its colours. */
const BOSS_WEAR = 0.4;
const CHARRED = 0x8a7468;
/** The tint of a machine that has been switched off. */
export const DEAD = 0x6c7488;
/** In tiles, from a thing's centre. */
const MOUNT_REACH = 0.8;

/** One sprite's transform and tint. */
export interface SpritePlacement {
  readonly at: Point;
  readonly rotation?: number;
  readonly scale?: Point;
  readonly tint?: number;
}

/** Draws one sprite of a thing, with its status effects: frost, scorching and the hit flash. */
export function drawPiece(
  { layers, world }: DrawContext,
  thing: ReadonlyThing,
  name: string,
  { at, rotation = 0, scale = { x: 1, y: 1 }, tint = WHITE }: SpritePlacement,
): Sprite {
  function drawOn(layer: Layer, colour: number, alpha: number): Sprite {
    const sprite = paint(layer.draw(name, at.x, at.y, rotation), colour, alpha);
    sprite.scale.set(scale.x, scale.y);
    return sprite;
  }

  const wear = thing.suit ? 0 : (1 - healthOf(thing)) * (thing.boss ? BOSS_WEAR : 1);
  const colour = thing.frozen > 0 ? FROST : mix(tint, CHARRED, wear * 0.7);
  const flash = thing.burning > 0 ? 0 : 1 - (world.tick - thing.hurtAt) / FLASH_TICKS;
  if (flash > 0) drawOn(layers.flashes, WHITE, flash);
  return drawOn(layers.things, colour, 1);
}

/** `drawPiece` for a sprite in the `exile` art folder. */
export function part(
  ctx: DrawContext,
  thing: ReadonlyThing,
  name: string,
  at: Point,
  rotation = 0,
  scale: Point = { x: 1, y: 1 },
): Sprite {
  return drawPiece(ctx, thing, `exile/${name}`, { at, rotation, scale });
}

/** A small coloured light in a socket. */
export function lamp({ layers }: DrawContext, at: Point, colour: number, strength = 1): void {
  paint(
    layers.marks.draw('effects/dot', at.x, at.y, 0, 0.5 + 0.3 * strength),
    mix(colour, WHITE, 0.45),
    0.4 + strength,
  );
  layers.bloom.glow(at.x, at.y, 9 + 7 * strength, colour, 0.6 * strength);
  layers.light.glow(at.x, at.y, 90, colour, 0.45 * strength);
}

/** On is green and steady, and off is amber and slowly blinking, so that colour is not the only sign. */
export function stateLamp(ctx: DrawContext, thing: ReadonlyThing, at: Point): void {
  if (isOn(ctx.world, thing.id)) lamp(ctx, at, GREEN);
  else lamp(ctx, at, ORANGE, 0.55 + 0.3 * Math.sin(ctx.time * 3));
}

export function shifted(at: Point, x: number, y: number): Point {
  return { x: at.x + x, y: at.y + y };
}

/** The rotation that puts a thing's base on adjacent rock: floor, roof or wall. Null if there is none. */
export function mountAngleOf({ world }: DrawContext, { x, y }: Point): number | null {
  const turns = [0, 2, 1, 3].map((quarter) => quarter * QUARTER_TURN);
  const meetsRock = (turn: number): boolean =>
    world.content.terrain.isRockAt(x - Math.sin(turn) * MOUNT_REACH, y + Math.cos(turn) * MOUNT_REACH);
  return turns.find(meetsRock) ?? null;
}
