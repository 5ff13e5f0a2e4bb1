import { distance, type Point } from '../../../game/core/maths.ts';
import { latestMark } from '../../../game/exile/rules/explorer/teleport.ts';
import { playerOf, specOf, type ExileWorld } from '../../../game/exile/rules/world.ts';

/** In tiles: about a second of the fastest flight. */
const TRANSPORTER_NEAR = 14;

/** Every place that the explorer might jump to at any moment, the likeliest first. */
export function destinationsOf(world: ExileWorld): Point[] {
  const { explorer } = world;
  const player = playerOf(world);
  const pads = world.things
    .filter((thing) => thing.type === 'transporter' && distance(thing, player) < TRANSPORTER_NEAR)
    .map((transporter) => specOf(world, transporter, 'transporter').to);
  return [...new Set([...pads, latestMark(explorer), ...explorer.marks, explorer.home])];
}
