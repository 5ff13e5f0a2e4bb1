import { expect, test } from 'vitest';
import { Lens } from '../../../src/renderer/exile/camera/lens.ts';
import { Split } from '../../../src/renderer/exile/camera/split.ts';

const WIDE = { left: 0, top: 0, width: 1920, height: 1080 };
const TALL = { ...WIDE, width: 1080, height: 1920 };

function amounts(split: Split, zoom: number, frames: number, more = {}, window = WIDE) {
  return Array.from({ length: frames }, () => {
    split.advance({ zoom, offset: { x: 20, y: 0 }, isCut: false, ...more }, window, 1 / 60);
    return split.amount;
  });
}

test('it splits in small steps, and does not flicker at the distance where it did', () => {
  const split = new Split();
  expect(amounts(split, 1.8, 60).at(-1)).toBe(0);
  const parting = amounts(split, 2, 60);
  expect(parting.at(-1)).toBe(1);
  expect(Math.max(...parting.map((amount, frame) => amount - (parting[frame - 1] ?? 0)))).toBeLessThan(0.05);
  expect([amounts(split, 1.8, 60).at(-1), amounts(split, 1.2, 60).at(-1)]).toEqual([1, 0]);
});

test('a teleport is a cut', () => {
  expect(amounts(new Split(), 30, 1, { isCut: true })).toEqual([1]);
});

test.each([
  ['left', WIDE, { x: -20, y: 3 }, { ...WIDE, width: 960 }],
  ['upper', TALL, { x: 3, y: -20 }, { ...TALL, height: 960 }],
])(
  'the second player has the %s half if that is where they went, and keeps it',
  (_, window, offset, pane) => {
    const split = new Split();
    amounts(split, 2, 60, { offset }, window);
    amounts(split, 2, 60, { offset: { x: 30, y: 30 } }, window);
    expect(split.paneOf(1, window)).toEqual(pane);
  },
);

test('as a split begins, each pane shows what its half of the whole picture did', () => {
  const [whole, own, shown] = [new Lens(), new Lens(), new Lens()];
  whole.fit(1920, 1080);
  own.fit(1920, 1080, new Split().paneOf(1, WIDE));
  Object.assign(whole.centre, { x: 50, y: 20 });
  Object.assign(own.centre, { x: 70, y: 28 });
  whole.zoomOut = 1.9;
  shown.blend(whole, own, 1e-9);
  const place = { x: 61, y: 23 };
  expect(shown.toWindow(place).x).toBeCloseTo(whole.toWindow(place).x);
  expect([shown.focus.x, shown.view().left, shown.isWhole]).toEqual([
    expect.closeTo(50),
    expect.closeTo(50),
    false,
  ]);
  shown.blend(whole, own, 1);
  expect(shown.toWindow(own.centre)).toEqual({ x: 1440, y: 540 });
});
