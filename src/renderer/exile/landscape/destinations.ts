import { distance, type Point } from '../../../game/core/maths.ts';
import { playerOf, specOf, type ExileWorld } from '../../../game/exile/rules/world.ts';

/** In tiles: about a second of the fastest flight. */
const TRANSPORTER_NEAR = 14;

/** Every place that the explorer might jump to at any moment. */
export function destinationsOf(world: ExileWorld): Point[] {
  const player = playerOf(world);
  const pads = world.things
    .filter((thing) => thing.type === 'transporter' && distance(thing, player) < TRANSPORTER_NEAR)
    .map((transporter) => specOf(world, transporter, 'transporter').to);
  return [...pads, ...world.explorer.marks, world.explorer.home];
}
