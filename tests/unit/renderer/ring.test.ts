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
  ])('keeps ahead of boosted flight towards [%d, %d], one bake a frame', (x, y) => {
    const ring = new Ring(width, 13.8);
    const { length } = ring.slots;
    ring.follow(viewAt(3, 3), Infinity);
    for (let frame = 1; frame < 2000; frame++) {
      const view = viewAt(3 + (x * 14 * frame) / 60, 3 + (y * 14 * frame) / 60);
      expect(ring.follow(view, 1).length).toBeLessThanOrEqual(1);
      expect(coversView(ring, view)).toBe(true);
    }
    expect(ring.slots).toHaveLength(length);
  });

  test('covers the view at once after a teleport, and then has nothing left to do', () => {
    const ring = new Ring(width, 13.8);
    for (const view of [viewAt(-4, -9), viewAt(4000.3, 1999.9), viewAt(12, 2001)]) {
      ring.follow(view, 1);
      expect(coversView(ring, view)).toBe(true);
      ring.follow(view, Infinity);
      expect(ring.follow(view, 1)).toEqual([]);
    }
  });
});
