/** Draws the outlines of the Expedition's planets side by side: npm run planets -- OUT.png [SEED...] */
import sharp from 'sharp';
import { contentOf } from '../src/cli/installation.ts';
import { DEFAULT_SETUP } from '../src/game/core/mode.ts';
import { loadCave } from '../src/game/exile/format/load-cave.ts';
import { regionAt } from '../src/game/exile/rules/content.ts';
import { writeExpedition } from '../src/game/exile/worldgen/expedition.ts';
import { PLANET } from '../src/game/exile/worldgen/plan.ts';
import { REGION_COLOURS } from '../src/renderer/exile/screens/region-colours.ts';
import { returnToCallersFolder } from './checkout.ts';
import { ROOT } from './paths.ts';
import { seedsUpTo } from './report/runs.ts';

const TILES_IN_A_PIXEL = 4;
const SIZE = {
  width: PLANET / TILES_IN_A_PIXEL,
  height: (0.85 * PLANET) / TILES_IN_A_PIXEL,
  channels: 3,
} as const;
const COLUMNS = 4;

function outlineOf(seed: number): Buffer {
  const cave = loadCave(writeExpedition({ ...DEFAULT_SETUP, seed }, contentOf(ROOT)));
  const pixels = Buffer.alloc(SIZE.width * SIZE.height * SIZE.channels);
  for (let pixel = 0; pixel < SIZE.width * SIZE.height; pixel++) {
    const [x, y] = [pixel % SIZE.width, Math.floor(pixel / SIZE.width)].map(
      (along) => along * TILES_IN_A_PIXEL,
    );
    if (cave.terrain.isRockAt(x, y)) continue;
    pixels.writeUIntBE(REGION_COLOURS[regionAt(cave, { x, y }).theme], pixel * SIZE.channels, SIZE.channels);
  }
  return pixels;
}

returnToCallersFolder();
const [out = 'planets.png', ...given] = process.argv.slice(2);
const seeds = given.length > 0 ? given.map(Number) : seedsUpTo(12);
const sheet = {
  ...SIZE,
  width: COLUMNS * SIZE.width,
  height: Math.ceil(seeds.length / COLUMNS) * SIZE.height,
};
await sharp({ create: { ...sheet, background: 'black' } })
  .composite(
    seeds.map((seed, index) => ({
      input: outlineOf(seed),
      raw: SIZE,
      left: (index % COLUMNS) * SIZE.width,
      top: Math.floor(index / COLUMNS) * SIZE.height,
    })),
  )
  .png()
  .toFile(out);
