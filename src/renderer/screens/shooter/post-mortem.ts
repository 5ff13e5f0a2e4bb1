/** What to tell a player who has just lost the ship: how near they came, and what might help. */
import { isBoss, kindOf, type ShooterWorld } from '../../../game/shooter/rules/world.ts';
import { wayThrough } from '../../shooter/goals.ts';

/** After so many continues in one stage, the assists are pointed out. */
const STUCK_AFTER = 2;

/** One more figure for the screen, or none in a stage that never ends. */
export function nearness(world: ShooterWorld): Record<string, string> {
  const boss = world.enemies.find((enemy) => isBoss(world, enemy));
  if (boss) {
    const { title, health } = kindOf(world, boss);
    return { [title ?? '']: `${Math.ceil((100 * boss.health) / health)}% left` };
  }
  const way = wayThrough(world);
  return way ? { Flown: `${Math.floor(100 * way.flown)}%` } : {};
}

/** Each `{action}` stands for its button. */
export function adviceAfterLoss({ ships, spentCredits, progress, isAssisted }: ShooterWorld): string {
  const continuesHere = spentCredits.filter(({ stage }) => stage === progress.stage).length;
  if (continuesHere >= STUCK_AFTER && !isAssisted)
    return 'Under Options, Access can slow the game or halve the damage. It locks nothing away.';
  const bombs = ships.reduce((sum, ship) => sum + ship.bombs, 0);
  if (bombs > 0)
    return `You still had ${bombs === 1 ? 'a bomb' : `${bombs} bombs`}. {bomb} clears every shot, and saves you even just after a hit.`;
  return 'Only the dot in the middle of the ship can be hit. Hold {focus} to see it, and to move in small steps.';
}
