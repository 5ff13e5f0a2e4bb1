import type { Input } from '../../core/input.ts';
import { runAirbursts } from './bullets/airbursts.ts';
import { runBeams } from './bullets/beams.ts';
import { removeEnemies, runEnemies } from './enemies/enemies.ts';
import { moveEnemyBullets } from './bullets/enemy-bullets.ts';
import { collectPickups } from './ships/pickups.ts';
import { rest, useContinue } from './run-of-stages.ts';
import { scrollScenery } from './scenery.ts';
import { drainNerve } from './score.ts';
import { moveShipBullets } from './bullets/ship-bullets.ts';
import { applyPendingDamage } from './ships/ship-damage.ts';
import { fireShips, moveShips } from './ships/ships.ts';
import { runTimeline } from './timeline.ts';
import { runTowLines } from './tow/line.ts';
import { runLoads } from './tow/strikes.ts';
import { ACTION, type ShooterWorld } from './world.ts';

export function step(world: ShooterWorld, inputs: readonly Input[]): void {
  const { clearedAt } = world.progress;
  if (world.outcome === 'lost' && inputs.some((input) => input.held & ACTION.continue)) useContinue(world);
  if (world.outcome !== 'playing') return;
  if (clearedAt === null) runTimeline(world);
  else rest(world, inputs, clearedAt);
  moveShips(world, inputs);
  fireShips(world, inputs);
  runEnemies(world);
  runTowLines(world);
  runLoads(world);
  moveShipBullets(world);
  moveEnemyBullets(world);
  runBeams(world);
  runAirbursts(world);
  applyPendingDamage(world);
  removeEnemies(world);
  collectPickups(world);
  drainNerve(world);
  scrollScenery(world);
  world.tick += 1;
}
