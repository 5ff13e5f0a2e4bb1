/** Nearby signs and speakers, which the journal repeats for a player who flew past them. */
import { isInside } from '../../../game/core/area.ts';
import { distance, type Point } from '../../../game/core/maths.ts';
import type { SpecOf } from '../../../game/exile/rules/content.ts';
import { hasSeen } from '../../../game/exile/rules/exploring.ts';
import { currentPuzzle } from '../../../game/exile/rules/journal.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { isOutOfDate } from './messages.ts';

/** The search radius outside a puzzle, in tiles. */
const NEARBY = 14;
/** As many as fit a page. */
const MAX_NOTICES = 4;

/** Nearest first. */
export function nearbySigns(world: ReadonlyWorld, explorer: Point): SpecOf<'sign' | 'speaker'>[] {
  const room = currentPuzzle(world, explorer);
  const isInRoom = room !== undefined && isInside(room, explorer);
  return world.things
    .flatMap(({ id }) => world.content.things.get(id) ?? [])
    .filter((spec) => spec.type === 'sign' || spec.type === 'speaker')
    .filter(
      (spec) => hasSeen(world, spec) && (isInRoom ? isInside(room, spec) : distance(spec, explorer) < NEARBY),
    )
    .filter((spec) => spec.type === 'sign' || !isOutOfDate(world, spec.id))
    .toSorted((a, b) => distance(a, explorer) - distance(b, explorer))
    .slice(0, MAX_NOTICES);
}
