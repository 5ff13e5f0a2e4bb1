import { isInside, type Area } from '../../game/core/area.ts';
import { puzzleAtHand } from '../../game/exile/rules/journal.ts';
import { playerOf, type ExileWorld } from '../../game/exile/rules/world.ts';

/** What the camera should lean towards: the puzzle that the player is in or, in an encounter, its foe. */
export function framingOf(world: ExileWorld): Area | null {
  const puzzle = puzzleAtHand(world);
  if (!puzzle || !isInside(puzzle, playerOf(world))) return null;
  const [goal] = puzzle.solved;
  if (puzzle.music === null || goal.is !== 'gone') return puzzle;
  const foe = world.things.find(({ id, mind }) => mind !== null && id === goal.thing);
  return foe ? { left: foe.x, top: foe.y, width: 0, height: 0 } : puzzle;
}
