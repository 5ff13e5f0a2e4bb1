import { ASSIST } from '../../src/game/core/assists.ts';
import { clone } from '../../src/game/files/codec.ts';
import { NO_INPUT, quantise } from '../../src/game/core/input.ts';
import type { ShooterContent } from '../../src/game/shooter/rules/content.ts';
import { restoreWorld } from '../../src/game/shooter/rules/create.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../src/game/shooter/rules/field.ts';
import { step } from '../../src/game/shooter/rules/step.ts';
import type { PhaseLog } from './watch.ts';

const CORNERS = {
  'top left': [-1, -1],
  'top right': [1, -1],
  'bottom left': [-1, 1],
  'bottom right': [1, 1],
};

/** The corners where a ship could sit still for a whole boss phase without being hit. */
export function safeCorners(content: ShooterContent, { start, ticks }: PhaseLog): string[] {
  return Object.entries(CORNERS).flatMap(([name, [x, y]]) => {
    const world = restoreWorld(content, clone(start));
    const { tally } = world.progress;
    const before = tally.hits;
    Object.assign(world.ships[0], { x: ((1 + x) * FIELD_WIDTH) / 2, y: ((1 + y) * FIELD_HEIGHT) / 2 });
    const input = { ...NO_INPUT, moveX: quantise(x), moveY: quantise(y), assists: ASSIST['no-damage'] };
    for (let tick = 0; tick < ticks && tally.hits === before; tick++) {
      step(world, [input]);
      world.events.length = 0;
    }
    return tally.hits === before ? [name] : [];
  });
}
