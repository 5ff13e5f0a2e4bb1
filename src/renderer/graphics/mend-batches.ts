import { BatchTextureArray } from 'pixi.js';

/**
 * PixiJS 8.23 clears a batch by setting its entry for each texture to null, and its batches are pooled for
 * good. So each gains an entry for every texture that there has ever been, and a cave makes dozens.
 */
export function mendBatches(): void {
  BatchTextureArray.prototype.clear = function (this: BatchTextureArray): void {
    for (let index = 0; index < this.count; index++) delete this.ids[this.textures[index].uid];
    this.textures.length = 0;
    this.count = 0;
  };
}
