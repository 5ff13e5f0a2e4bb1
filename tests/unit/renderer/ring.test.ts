import { describe, expect, test } from 'vitest';
import { Ring, SUPER_TILE } from '../../../src/renderer/exile/landscape/ring.ts';

function coversView(ring: Ring, view: { left: number; top: number; width: number; height: number }) {
  const held = new Set(ring.slots.map(({ column, row }) => `${column},${row}`));
  for (let row = Math.floor(view.top / SUPER_TILE); row * SUPER_TILE < view.top + view.height; row++) {
    for (
      let column = Math.floor(view.left / SUPER_TILE);
      column * SUPER_TILE < view.left + view.width;
      column++
    ) {
      if (!held.has(`${column},${row}`)) return false;
    }
  }
  return true;
}

describe.each([18.2, 24, 47])('the ring for a view %d tiles wide', (width) => {
  const viewAt = (left: number, top: number) => ({ left, top, width, height: 13.8 });

  test.each([
    [1, 0],
    [-0.7, 0.7],
    [0, -1],
  ])('takes on each block a third of a second ahead of boosted flight towards [%d, %d]', (x, y) => {
    const ring = new Ring(width, 13.8);
    const { length } = ring.slots;
    const viewIn = (frame: number) => viewAt(3 + (x * 14 * frame) / 60, 3 + (y * 14 * frame) / 60);
    for (let frame = 0; frame < 2000; frame++) {
      ring.follow(viewIn(frame));
      expect(coversView(ring, viewIn(frame + 20))).toBe(true);
    }
    expect(ring.slots).toHaveLength(length);
  });

  test('covers the view at once after a teleport, and then has nothing left to do', () => {
    const ring = new Ring(width, 13.8);
    for (const view of [viewAt(-4, -9), viewAt(4000.3, 1999.9), viewAt(12, 2001)]) {
      expect(ring.follow(view)).toHaveLength(ring.slots.length);
      expect(coversView(ring, view)).toBe(true);
      expect(ring.follow(view)).toEqual([]);
    }
  });
});
