import { ImageSource, Rectangle, Sprite, Texture } from 'pixi.js';
import { TILE } from '../units.ts';
import { BLEED } from './painter.ts';
import { areaOf, SUPER_TILE, type Slot } from './ring.ts';
import type { Block } from './block-source.ts';

/** One slot of the ring buffer: a texture that is reused for one block after another. */
export class SuperTile {
  readonly sprite: Sprite;
  slot: Slot = { column: NaN, row: NaN };
  block: Block | null = null;
  /** Whether `block` is at full resolution, and not a preview. */
  isFullRes = false;
  isRequested = false;
  /** The texture's bitmap. It stays in main memory, to be uploaded again if the WebGL context is lost. */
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

  /** Takes a full-resolution block, and ownership of its bitmap. A stale or duplicate block is discarded. */
  receive(slot: Slot, block: Block): void {
    if (slot !== this.slot || this.isFullRes) return block.picture?.close();
    this.block = block;
    this.isFullRes = true;
  }

  /** The bitmap is uploaded only when it becomes visible. */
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
    if (this.isFullRes) this.block?.picture?.close();
    this.block = null;
    this.isFullRes = this.isRequested = false;
  }
}
