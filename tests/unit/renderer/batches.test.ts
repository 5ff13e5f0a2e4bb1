import { BatchTextureArray, TextureSource } from 'pixi.js';
import { expect, test, vi } from 'vitest';
import { patchBatchLeak } from '../../../src/renderer/graphics/patch-batches.ts';

// PixiJS looks at it as it loads, and Node 20 has none.
vi.hoisted(() => vi.stubGlobal('navigator', { userAgent: '' }));

function entriesAfterUse() {
  const batch = new BatchTextureArray();
  for (const source of [new TextureSource(), new TextureSource()]) {
    batch.ids[source.uid] = batch.count;
    batch.textures[batch.count++] = source;
    batch.clear();
  }
  return Object.keys(batch.ids).length;
}

test('a batch forgets its textures once it is mended, and PixiJS still needs that', () => {
  expect(entriesAfterUse()).toBe(2);
  patchBatchLeak();
  expect(entriesAfterUse()).toBe(0);
});
