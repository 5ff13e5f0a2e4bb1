import type { TextureSource, WebGLRenderer } from 'pixi.js';
import { expect, test } from 'vitest';
import { PageUpload } from '../../../src/renderer/graphics/page-upload.ts';

function uploadOf(width: number, height: number, isLost = false) {
  const calls: string[] = [];
  let skipped = 0;
  const source = {
    pixelWidth: width,
    pixelHeight: height,
    resource: { width, height },
    uploadMethodId: 'image',
    updateMipmaps: () => calls.push('mipmaps'),
  };
  const renderer = {
    texture: {
      initSource: () => calls.push(source.uploadMethodId === 'image' ? 'whole' : 'empty'),
      bind() {},
      unbind() {},
    },
    gl: {
      isContextLost: () => isLost,
      pixelStorei: (_: number, rows: number) => (skipped = rows),
      texSubImage2D: (...[, , , top, , rows]: number[]) =>
        calls.push(`${rows} rows from ${skipped} to ${top}`),
    },
  } as unknown as WebGLRenderer;
  const upload = new PageUpload(source as unknown as TextureSource);
  return { upload, renderer, source, calls, skipped: () => skipped };
}

test('strips send each row once, and leave nothing changed for the next upload', () => {
  const { upload, renderer, source, calls, skipped } = uploadOf(2000, 250);
  while (!upload.isDone) upload.sendStrip(renderer);
  expect(calls).toEqual([
    'empty',
    '100 rows from 0 to 0',
    '100 rows from 100 to 100',
    '50 rows from 200 to 200',
    'mipmaps',
  ]);
  expect([source.uploadMethodId, skipped()]).toEqual(['image', 0]);
});

test('a page that is wanted early gets the rest of its rows at once', () => {
  const { upload, renderer, calls } = uploadOf(2000, 250);
  upload.sendStrip(renderer);
  upload.finish(renderer);
  expect(calls.slice(2)).toEqual(['150 rows from 100 to 100', 'mipmaps']);
  expect(upload.isDone).toBe(true);
});

test('a page that was never begun is sent whole', () => {
  const { upload, renderer, calls } = uploadOf(2000, 250);
  upload.finish(renderer);
  expect(calls).toEqual(['whole']);
  expect(upload.isDone).toBe(true);
});

test('nothing is sent while the context is lost', () => {
  const { upload, renderer, calls } = uploadOf(2000, 250, true);
  upload.sendStrip(renderer);
  upload.finish(renderer);
  expect([calls, upload.isDone]).toEqual([[], false]);
});
