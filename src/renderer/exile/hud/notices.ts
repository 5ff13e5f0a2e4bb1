/** The signs and voices round about, which the journal repeats for one who has flown past them. */
import { isInside } from '../../../game/core/area.ts';
import { distance } from '../../../game/core/maths.ts';
import type { SpecOf } from '../../../game/exile/rules/content.ts';
import { hasSeen } from '../../../game/exile/rules/exploring.ts';
import { puzzleAtHand } from '../../../game/exile/rules/journal.ts';
import { playerOf, type ExileWorld } from '../../../game/exile/rules/world.ts';
import { isOutOfDate } from './messages.ts';

/** In tiles. Outside a puzzle, this far counts as round about. */
const NEARBY = 14;
/** As many as fit a page. */
const MOST = 4;

/** Nearest first. */
export function noticesAbout(world: ExileWorld): SpecOf<'sign' | 'speaker'>[] {
  const player = playerOf(world);
  const room = puzzleAtHand(world);
  const isInRoom = room !== undefined && isInside(room, player);
  return world.things
    .flatMap(({ id }) => world.content.things.get(id) ?? [])
    .filter((spec) => spec.type === 'sign' || spec.type === 'speaker')
    .filter(
      (spec) => hasSeen(world, spec) && (isInRoom ? isInside(room, spec) : distance(spec, player) < NEARBY),
    )
    .filter((spec) => spec.type === 'sign' || !isOutOfDate(world, spec.id))
    .toSorted((a, b) => distance(a, player) - distance(b, player))
    .slice(0, MOST);
}
