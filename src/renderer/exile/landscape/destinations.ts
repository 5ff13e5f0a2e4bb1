import { distance, type Point } from '../../../game/core/maths.ts';
import { latestMark } from '../../../game/exile/rules/explorer/teleport.ts';
import type { ReadonlyExplorer } from '../../../game/exile/rules/things/thing.ts';
import { specOf, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';

/** In tiles: about a second of the fastest flight. */
const TRANSPORTER_NEAR = 14;

/** Every position that the explorer could teleport to at any moment, the likeliest first. */
export function destinationsOf(world: ReadonlyWorld, explorer: ReadonlyExplorer): Point[] {
  const pads = world.things
    .filter((thing) => thing.type === 'transporter' && distance(thing, explorer) < TRANSPORTER_NEAR)
    .map((transporter) => specOf(world, transporter, 'transporter').to);
  return [...new Set([...pads, latestMark(explorer), ...explorer.suit.marks, explorer.suit.home])];
}
