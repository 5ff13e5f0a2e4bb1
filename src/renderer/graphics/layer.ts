import { Container, Sprite, type BLEND_MODES } from 'pixi.js';
import { distance, type Point } from '../../game/core/maths.ts';
import { angleTo } from '../../game/core/trig.ts';
import type { Art } from './art.ts';
import { WHITE } from './colours.ts';
import { Glows } from './glows.ts';

/** The radius of effects/glow, in game pixels. */
export const GLOW_RADIUS = 64;

export interface StripStyle {
  /** The length of the sprite. */
  readonly pitch: number;
  /** A fixed number of copies, stretched to fit. By default the number follows from the length. */
  readonly count?: number;
  readonly colour?: number;
  readonly thickness?: number;
}

/**
 * Immediate-mode sprites from a pool: they are drawn again on every frame. So a view keeps no sprite for each thing,
 * cannot get out of sync with the world, and can show any world that it is given.
 */
export class Layer {
  readonly container = new Container();
  /** In game pixels. Larger glows are clamped to this radius. */
  maxGlowRadius = Infinity;
  private readonly sprites: Sprite[] = [];
  private used = 0;
  private glows: Glows | null = null;

  constructor(
    private readonly art: Art,
    blendMode: BLEND_MODES = 'normal',
  ) {
    this.container.blendMode = blendMode;
  }

  /** Returns the sprite, which the caller may go on to tint, fade or stretch for this frame. */
  draw(name: string, x: number, y: number, rotation = 0, scale = 1): Sprite {
    const sprite = (this.sprites[this.used++] ??= this.container.addChild(new Sprite()));
    const texture = this.art.get(name);
    if (sprite.texture !== texture) {
      sprite.texture = texture;
      sprite.anchor.set(texture.defaultAnchor?.x, texture.defaultAnchor?.y);
    }
    sprite.position.set(x, y);
    sprite.scale.set(scale);
    sprite.rotation = rotation;
    sprite.tint = WHITE;
    sprite.alpha = 1;
    sprite.visible = true;
    return sprite;
  }

  /** Only for additive layers, where order does not matter: all the glows are drawn in one batch. */
  glow(x: number, y: number, radius: number, colour: number, alpha = 1): void {
    this.glows ??= this.container.addChildAt(new Glows(), 0);
    this.glows.add(x, y, Math.min(radius, this.maxGlowRadius), colour, alpha);
  }

  /** Repeats a right-pointing sprite end to end, from one point to another. */
  strip(
    name: string,
    from: Point,
    to: Point,
    { pitch, count, colour = WHITE, thickness = 1 }: StripStyle,
  ): void {
    const length = distance(from, to);
    const pieces = count ?? Math.max(1, Math.round(length / pitch));
    const angle = angleTo(from, to);
    for (let piece = 0; piece < pieces; piece++) {
      const fraction = piece / pieces;
      const sprite = this.draw(
        name,
        from.x + (to.x - from.x) * fraction,
        from.y + (to.y - from.y) * fraction,
        angle,
      );
      // Half a pixel of overlap hides the joins.
      sprite.scale.set((length / pieces + 0.5) / pitch, thickness);
      sprite.tint = colour;
    }
  }

  /** Hides what the last frame drew and this one did not. */
  finish(): void {
    for (let index = this.used; index < this.sprites.length; index++) this.sprites[index].visible = false;
    this.used = 0;
    this.glows?.finish();
  }
}

export function paint(sprite: Sprite, colour: number, alpha = 1): Sprite {
  sprite.tint = colour;
  sprite.alpha = Math.min(1, Math.max(0, alpha));
  return sprite;
}
