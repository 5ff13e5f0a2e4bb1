/** Text for the "Ship lost" screen: how far the player got, and a tip. */
import { isBoss, kindOf, type ReadonlyWorld } from '../../../game/shooter/rules/world.ts';
import { stageProgress } from '../goals.ts';

/** After this many continues in one stage, suggest the assists. */
const STUCK_AFTER = 2;

/** An extra statistic: the boss's remaining health, or else stage progress. Empty in an endless stage. */
export function nearness(world: ReadonlyWorld): Record<string, string> {
  const boss = world.enemies.find((enemy) => isBoss(world, enemy));
  if (boss) {
    const { title, health } = kindOf(world, boss);
    return { [title ?? '']: `${Math.ceil((100 * boss.health) / health)}% left` };
  }
  const way = stageProgress(world);
  return way ? { Flown: `${Math.floor(100 * way.flown)}%` } : {};
}

/** Each `{action}` in the result is a placeholder for that action's button. */
export function adviceAfterLoss({
  ships,
  spentCredits,
  progress,
  isAssisted,
  content,
}: ReadonlyWorld): string {
  const continuesHere = spentCredits.filter(({ stage }) => stage === progress.stage).length;
  if (continuesHere >= STUCK_AFTER && !isAssisted)
    return 'Under Options, Access can slow the game or halve the damage. It locks nothing away.';
  // It is given once in a stage, so that a player who will not tow still hears the rest.
  if (content.rig && progress.tally.smashed === 0 && continuesHere === 0)
    return 'Use the tow line: hold {tow} to catch a wreck and whirl it, add {focus} to make it a shield, and let go to throw it.';
  const bombs = ships.reduce((sum, ship) => sum + ship.bombs, 0);
  if (bombs > 0)
    return `You still had ${bombs === 1 ? 'a bomb' : `${bombs} bombs`}. {bomb} clears every shot, and saves you even just after a hit.`;
  return 'Only the dot in the middle of the ship can be hit. Hold {focus} to see it, and to move in small steps.';
}
