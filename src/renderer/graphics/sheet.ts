import { Rectangle, Sprite, Texture, type TextureSource } from 'pixi.js';
import type { Area } from '../../game/core/area.ts';
import type { Point } from '../../game/core/maths.ts';

/**
 * A repeating texture over any area. The sampler does the repeating, which on software WebGL is several times
 * cheaper than the shader of PixiJS's TilingSprite.
 */
export class Sheet {
  readonly sprite: Sprite;

  /** The source's address mode must be `repeat`. */
  constructor(source: TextureSource) {
    this.sprite = new Sprite(new Texture({ source, frame: new Rectangle(), dynamic: true }));
  }

  /** `origin` is the position of a corner of the pattern, and `scale` is the size of a texel. */
  cover({ left, top, width, height }: Area, origin: Point, scale: number): void {
    const { texture } = this.sprite;
    const x = ((left - origin.x) / scale) % texture.source.width;
    const y = ((top - origin.y) / scale) % texture.source.height;
    texture.frame.copyFrom(new Rectangle(x, y, width / scale, height / scale));
    texture.update();
    this.sprite.position.set(left, top);
    this.sprite.scale.set(scale);
  }

  destroy(): void {
    this.sprite.texture.destroy();
  }
}
