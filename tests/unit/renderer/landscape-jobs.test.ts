import { describe, expect, test } from 'vitest';
import { grow } from '../../../src/game/core/area.ts';
import { CHUNK, Terrain } from '../../../src/game/exile/rules/terrain/terrain.ts';
import { Previews } from '../../../src/renderer/exile/landscape/previews.ts';
import { paintJobFor, Patch } from '../../../src/renderer/exile/landscape/paint-job.ts';
import { REACH } from '../../../src/renderer/exile/landscape/painter.ts';
import { areaOf, blocksIn, type Slot } from '../../../src/renderer/exile/landscape/ring.ts';
import type { Block } from '../../../src/renderer/exile/landscape/block-source.ts';

test.each([
  { column: 0, row: -1 },
  { column: 6, row: 7 },
])('an order for block %o carries every tile within reach of it', (slot) => {
  const terrain = new Terrain(64, 64, (left, top) =>
    Uint8Array.from({ length: CHUNK * CHUNK }, (_, index) => (left + 3 * top + index) % 251),
  );
  const patch = new Patch(paintJobFor(terrain, areaOf(slot), 32));
  const { left, top, width, height } = grow(areaOf(slot), REACH);
  for (let row = top; row < top + height; row++) {
    for (let column = left; column < left + width; column++)
      expect(patch.tile(column, row)).toBe(terrain.tile(column, row));
  }
});

describe('drafts', () => {
  const view = { width: 24, height: 14 };
  const [home, mark] = [
    { x: 20, y: 20 },
    { x: 300, y: 90 },
  ];
  const seenFrom = ({ x, y }: typeof home) =>
    blocksIn({ left: x - view.width / 2, top: y - view.height / 2, ...view });

  function draftsFor(...plans: (typeof home)[][]) {
    const ordered: Slot[] = [];
    const request = (slot: Slot, receive: (block: Block) => void) => {
      ordered.push(slot);
      receive({ picture: null, plants: [] });
    };
    const previews = new Previews({ room: 3, request }, view);
    for (const destinations of plans)
      for (let frame = 0; frame < 60; frame++) previews.prepare([...destinations]);
    return { ordered, has: (slot: Slot) => previews.of(slot) !== null };
  }

  test('cover the view from each destination, and are made only once', () => {
    const { ordered, has } = draftsFor([home], [mark, home]);
    expect([home, mark].flatMap(seenFrom).every(has)).toBe(true);
    expect(new Set(ordered.map((slot) => JSON.stringify(slot))).size).toBe(ordered.length);
  });

  test('of a forgotten mark are let go', () => {
    const { has } = draftsFor([mark, home], [home]);
    expect(seenFrom(mark).some(has)).toBe(false);
    expect(seenFrom(home).every(has)).toBe(true);
  });
});
