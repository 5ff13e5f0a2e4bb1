import { BatchTextureArray } from 'pixi.js';

/**
 * PixiJS 8.23 clears a batch by setting each texture's entry to null, and never frees its pooled batches. So each
 * batch leaks an entry for every texture ever created, and a cave creates dozens.
 */
export function patchBatchLeak(): void {
  BatchTextureArray.prototype.clear = function (this: BatchTextureArray): void {
    for (let index = 0; index < this.count; index++) delete this.ids[this.textures[index].uid];
    this.textures.length = 0;
    this.count = 0;
  };
}
