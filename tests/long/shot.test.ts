import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { run, tool, useFolder } from '../support/command.ts';
import { fixturePath } from '../support/game.ts';

const folder = useFolder();
const CAVE = fixturePath('first-door.cave.yaml');

test('shot plays as run does, and saves a picture of the size asked for', () => {
  const options = [CAVE, '--pilot', 'expert', '--ticks', '150'];
  const shot = run(
    process.execPath,
    [...tool('shot'), ...options, '--size', '640x480', '--out', 'shot.png'],
    folder,
  );
  expect([shot.status, shot.stdout]).toEqual([
    0,
    run(process.execPath, [...tool('farfall'), 'run', ...options]).stdout,
  ]);
  const png = readFileSync(join(folder, 'shot.png'));
  expect([png.readUInt32BE(16), png.readUInt32BE(20), png.length > 100_000]).toEqual([640, 480, true]);
});
