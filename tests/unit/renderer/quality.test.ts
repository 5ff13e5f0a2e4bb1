import { expect, test } from 'vitest';
import { AutomaticQuality } from '../../../src/renderer/graphics/quality.ts';

const frames = (count: number, ...pattern: number[]) =>
  Array.from({ length: count }, (_, index) => pattern[index % pattern.length]);

test.each([
  ['holds 60 Hz, but for a few stalls', frames(180, ...frames(29, 16.7), 200), 'high'],
  ['holds a display of 30 Hz', frames(180, 33.3), 'high'],
  ['gives 72 frames a second on 144 Hz', frames(180, 13.9), 'high'],
  ['misses every other frame of 60 Hz', frames(90, 16.7, 33.3), 'medium'],
  ['falls from 60 to 30 when play begins', [...frames(90, 16.7), ...frames(90, 33.3)], 'medium'],
  ['is slow from the start', frames(180, 60), 'low'],
])('auto quality, on a GPU that %s', (_, times, level) => {
  const quality = new AutomaticQuality('Some GPU');
  for (const time of times) quality.noteFrame(time);
  expect(quality.level).toBe(level);
});
