import { Texture } from 'pixi.js';
import type { ContentReader } from '../../../game/files/source.ts';
import type { Art } from '../../graphics/art.ts';
import { stamp, type Placing } from '../../ui/icon.tsx';

/** Paints the game's sprites on a plain canvas. */
export class Brush {
  /** The sprites that were left out, because their art is still being loaded. */
  readonly missing: string[] = [];

  constructor(
    readonly canvas2d: CanvasRenderingContext2D,
    private readonly art: Art,
    readonly content: ContentReader,
  ) {}

  /** Null until it has been loaded. */
  texture(name: string): Texture | null {
    const texture = this.art.get(name);
    if (texture !== Texture.EMPTY) return texture;
    this.missing.push(name);
    return null;
  }

  sprite(name: string, place: Placing): void {
    const texture = this.texture(name);
    if (texture) stamp(this.canvas2d, texture, place);
  }

  /** Paints with `place` as the origin. Whatever `paint` changes in the canvas's state is undone. */
  at({ x, y, rotation = 0, scale = 1, flip = false }: Placing, paint: () => void): void {
    const { canvas2d } = this;
    canvas2d.save();
    canvas2d.translate(x, y);
    canvas2d.rotate(rotation);
    canvas2d.scale(flip ? -scale : scale, scale);
    paint();
    canvas2d.restore();
  }
}

export type Painter = (brush: Brush) => void;
