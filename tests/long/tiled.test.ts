import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { readLevel } from '../../src/disk/levels.ts';
import { useFolder } from '../support/command.ts';
import { likeness } from '../support/game.ts';
import { SAME_CAVE, STYLES, writeSample } from '../support/tiled.ts';

const tiled = (...args: string[]) =>
  spawnSync('tiled', args, { env: { ...process.env, QT_QPA_PLATFORM: 'offscreen' }, encoding: 'utf8' });
const folder = useFolder();
const EXPORTS = [['out.tmx'], ['out.tmj'], ['whole.tmj', '--embed-tilesets', '--detach-templates']];

describe.skipIf(tiled('--version').status !== 0)(
  'as Tiled itself saves it (this needs `tiled` on the PATH)',
  () => {
    test.each(STYLES.map((style, index) => ({ style, index })))(
      'a map with $style is the same cave',
      ({ style, index }) => {
        const path = writeSample(join(folder, String(index)), style);
        for (const [name, ...options] of EXPORTS) {
          const saved = join(path, '..', name);
          expect(
            tiled(...options, '--export-map', name.endsWith('x') ? 'tmx' : 'json', path, saved).status,
          ).toBe(0);
          expect(likeness(readLevel(saved))).toEqual(likeness({ name: 'cave', text: SAME_CAVE }));
        }
      },
    );
  },
);
