import type { Input } from '../../core/input.ts';
import { moveEnemyBullets, moveShipBullets } from './bullets.ts';
import { settleHits } from './damage.ts';
import { removeEnemies, runEnemies } from './enemies.ts';
import { collectPickups } from './pickups.ts';
import { scrollScenery } from './scenery.ts';
import { fireShips, moveShips } from './ships.ts';
import { bringInEnemies } from './timeline.ts';
import type { ShooterWorld } from './world.ts';

export function step(world: ShooterWorld, inputs: readonly Input[]): void {
  bringInEnemies(world);
  moveShips(world, inputs);
  fireShips(world, inputs);
  runEnemies(world);
  moveShipBullets(world);
  moveEnemyBullets(world);
  settleHits(world);
  removeEnemies(world);
  collectPickups(world);
  scrollScenery(world);
  world.tick += 1;
}
