import { ImageSource, Rectangle, Sprite, Texture } from 'pixi.js';
import { TILE } from '../units.ts';
import { BLEED } from './painter.ts';
import { areaOf, SUPER_TILE, type Slot } from './ring.ts';
import type { Block } from './workshop.ts';

/** One slot of the ring: a texture, which shows one block after another. */
export class SuperTile {
  readonly sprite: Sprite;
  slot: Slot = { column: NaN, row: NaN };
  block: Block | null = null;
  /** Whether the block is the finished one, and not a draft. */
  isSharp = false;
  isOrdered = false;
  /** The picture that the texture holds. It stays in main memory, to be uploaded again if the GPU is lost. */
  private shown: ImageBitmap | null = null;
  private readonly source = new ImageSource({});

  constructor() {
    this.sprite = new Sprite(new Texture({ source: this.source, frame: new Rectangle(), dynamic: true }));
  }

  moveTo(slot: Slot): void {
    const { left, top } = areaOf(slot);
    this.empty();
    this.slot = slot;
    this.sprite.position.set(left * TILE, top * TILE);
  }

  /** For the sharp block, whose picture is then this tile's to free. One that comes too late is dropped. */
  receive(slot: Slot, block: Block): void {
    if (slot !== this.slot || this.isSharp) return block.picture?.close();
    this.block = block;
    this.isSharp = true;
  }

  /** Uploads the picture only once it is to be seen. */
  show(isInSight: boolean): void {
    const picture = this.block?.picture ?? null;
    this.sprite.visible = isInSight && picture !== null;
    if (!isInSight || !picture || picture === this.shown) return;
    const { texture } = this.sprite;
    const side = picture.width - 2 * BLEED;
    this.source.resource = this.shown = picture;
    this.source.update();
    texture.frame.set(BLEED, BLEED, side, side);
    texture.update();
    this.sprite.scale.set((SUPER_TILE * TILE) / side);
  }

  empty(): void {
    if (this.isSharp) this.block?.picture?.close();
    this.block = null;
    this.isSharp = this.isOrdered = false;
  }
}
