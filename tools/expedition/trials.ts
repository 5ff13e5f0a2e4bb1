/** Puts one of the Expedition's chambers in a cave of its own, as a planet would. */
import { createRandom } from '../../src/game/core/random.ts';
import type { PerkName } from '../../src/game/exile/rules/explorer/perks.ts';
import { placeChamber, type Chamber } from '../../src/game/exile/worldgen/chambers.ts';
import { Draft, offset } from '../../src/game/exile/worldgen/draft.ts';
import { GROUND_RULES } from '../../src/game/exile/worldgen/expedition.ts';
import { LOW_GRAVITY } from '../../src/game/exile/worldgen/laws.ts';
import { CELL } from '../../src/game/exile/worldgen/plan.ts';
import type { Law } from '../../src/game/exile/worldgen/tables.ts';
import { digPort } from '../../src/game/exile/worldgen/tunnels.ts';
import type { Source } from '../../src/game/files/source.ts';

export interface Conditions {
  /** 1 to cross it to the right, or -1. */
  readonly way?: number;
  /** Only these two laws change a chamber. Under `tide` it is wholly flooded. */
  readonly law?: Extract<Law, 'light' | 'tide'>;
  readonly perks?: readonly PerkName[];
}

export function trialOf(chamber: Chamber, { way = 1, law, perks = [] }: Conditions = {}): Source {
  const draft = new Draft(createRandom(1, 'world'), 1, CELL);
  const ports = placeChamber(draft, chamber, { x: CELL.x / 2, y: CELL.y / 2 }, way);
  const [start, end] = ports.map(({ line }) => line[1]);
  const isHaul = chamber.things.some(({ type }) => type === 'core');
  for (const port of ports) {
    digPort(draft, port);
    draft.ellipse('cavern', port.line[1], { x: 6, y: 6 }, 0);
  }
  draft.add('player', start, { perks });
  draft.add('exit', end);
  if (law === 'tide') draft.add('tide', { x: 1, y: CELL.y }, { to: [1, 0] });
  if (isHaul) {
    draft.add('core', offset(start, 0, 1.5), { id: 'core' });
    draft.errand('lifted', start, { x: 8, y: 8 }, { solved: { held: 'core' }, solution: [{ grab: 'core' }] });
  }
  const cave = {
    ...GROUND_RULES,
    ...(law === 'light' && { gravity: LOW_GRAVITY }),
    ...(isHaul && { expedition: { core: 'core', rescues: 9 }, routes: { main: ['lifted', chamber.id] } }),
    ...draft.written(),
  };
  return { name: chamber.id, text: JSON.stringify(cave) };
}
