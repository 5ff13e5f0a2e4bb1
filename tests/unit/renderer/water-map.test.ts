import { expect, test } from 'vitest';
import { FlowPicture } from '../../../src/renderer/exile/water/flow-picture.ts';
import { WaterMap } from '../../../src/renderer/exile/water/water-map.ts';
import { cave, hall, hold, player, put } from '../../support/game.ts';

const [COLUMNS, ROWS] = [20, 10];

test('water under a sheet of ice is shaded from the same level as the open water beside it', () => {
  const sheet = put('ice', 'sheet', 14, 6.35, { size: [12, 0.7] });
  const run = cave(hall(COLUMNS, ROWS, 4), [player(2, 2), sheet], { flows: true });
  hold(run, 60);
  const view = { left: 0, top: 0, width: COLUMNS, height: ROWS };
  const flow = new FlowPicture();
  flow.advance(run.world, view, 10);
  const bytes = new Uint8ClampedArray(4 * COLUMNS * ROWS);
  new WaterMap(run.world, view, flow).writeTo(bytes, { x: 0, y: 0 }, COLUMNS, ROWS);
  const surfaceAt = (column: number) => {
    const at = 4 * (8 * COLUMNS + column);
    return bytes[at + 1] + bytes[at + 2] / 0xff;
  };
  expect(surfaceAt(17)).toBeCloseTo(surfaceAt(4), 0);
});
