import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { parse } from 'yaml';
import { CAVE_TRACKS, THEMES } from '../../../src/game/exile/rules/content.ts';
import { KINDS } from '../../../src/game/exile/rules/kinds/kinds.ts';
import { WEAPONS } from '../../../src/game/exile/rules/weapons/ammo.ts';
import { Voices } from '../../../src/renderer/audio/voices.ts';
import { filesUnder, ROOT } from '../../../tools/paths.ts';
import { readChord, readLine } from '../../../tools/sound/notation.ts';

test('a full mix drops its least important voice for a warning, and refuses chatter', () => {
  const voices = new Voices();
  const stops = Array.from({ length: 20 }, () => vi.fn());
  stops.forEach((stop, index) =>
    voices.add({ name: `s${index}`, priority: index === 7 ? 2 : 4, startedAt: 0, endsAt: 9, stop }),
  );
  expect(voices.tryAllocate('chatter', 1, 1)).toBe(false);
  expect(voices.tryAllocate('warning', 9, 1)).toBe(true);
  expect(stops.flatMap((stop, index) => (stop.mock.calls.length > 0 ? [index] : []))).toEqual([7]);
});

test('every sound that the views name is defined', () => {
  const defined = Object.keys(parse(readFileSync(join(ROOT, 'resources/sound/effects.yaml'), 'utf8')));
  const source = filesUnder(join(ROOT, 'src/renderer'))
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const named = [...source.matchAll(/(?:sound: |audio\.(?:play|sustain)\()'([\w-]+)'/g)].map(
    ([, name]) => name,
  );
  const materials = Object.values(KINDS)
    .map(({ material }) => material)
    .filter((material) => material !== 'none');
  const built = [
    ...THEMES.map((theme) => `air-${theme}`),
    ...WEAPONS.map((weapon) => `fire-${weapon}`),
    ...materials.map((material) => `bump-${material}`),
    ...materials.filter((material) => material !== 'suit').map((material) => `break-${material}`),
  ];
  expect(named.length).toBeGreaterThan(40);
  expect([...named, ...built].filter((name) => !defined.includes(name))).toEqual([]);
});

test('every track that a cave may ask for has a score', () => {
  const scores = readdirSync(join(ROOT, 'resources/sound/music'));
  expect(CAVE_TRACKS.filter((track) => !scores.includes(`${track}.yaml`))).toEqual([]);
});

test('a line of a score follows its chords, holds across bars and repeats', () => {
  const notes = readLine("1 3 . A4 | - 5' | * | x", ['Dm', 'F', 'Bb', 'C'].map(readChord), 3);
  expect(notes.map(({ start, length, pitches }) => [start, length, pitches])).toEqual([
    [0, 0.25, [50]],
    [0.25, 0.25, [53]],
    [0.75, 0.75, [69]],
    [1.5, 0.5, [72]],
    [2, 1, [58, 50, 53]],
    [3, 1, [0]],
  ]);
});
