import { NO_INPUT, type Input } from '../../core/input.ts';
import { carry } from './explorer/carrying.ts';
import { obeyPlayer } from './explorer/explorer.ts';
import { flyJetpack } from './explorer/jetpack.ts';
import { rescueIfNeeded } from './explorer/teleport.ts';
import { lookAround } from './exploring.ts';
import { keepCompany } from './life/companion.ts';
import { CREATURE } from './life/living.ts';
import { watchPuzzles } from './puzzles.ts';
import { runFloods } from './water.ts';
import { think, type Hunter } from './minds/mind.ts';
import { TURRET } from './minds/turret.ts';
import { applyForces, removeDestroyed, respondToMotion } from './things/behaviours.ts';
import { onTouch } from './things/damage.ts';
import { returnThings } from './things/placing.ts';
import type { Thing } from './things/thing.ts';
import { wakeAndSleep } from './waking-world.ts';
import { moveShots } from './weapons/shots.ts';
import { runTimers } from './wiring.ts';
import { playerOf, type ExileWorld } from './world.ts';

function hunterOf(thing: Thing): Hunter {
  return thing.type === 'turret' ? TURRET : CREATURE;
}

function moveBodies(world: ExileWorld): void {
  world.scratch.solver.step(world.things, (thing, other, touch) => onTouch(world, thing, other, touch));
  listThings(world);
}

/** Between ticks the list is always fresh, so that a restored world finds the same as its original. */
export function listThings(world: ExileWorld): void {
  world.scratch.space.refill(world.things);
}

export function step(world: ExileWorld, inputs: readonly Input[]): void {
  const player = playerOf(world);
  const input = player.health > 0 ? (inputs[0] ?? NO_INPUT) : NO_INPUT;
  obeyPlayer(world, input);
  runTimers(world);
  runFloods(world);
  think(world, hunterOf);
  applyForces(world);
  flyJetpack(world, player, input);
  carry(world, player);
  moveBodies(world);
  moveShots(world);
  respondToMotion(world);
  removeDestroyed(world);
  returnThings(world);
  rescueIfNeeded(world, player);
  keepCompany(world, player);
  watchPuzzles(world);
  lookAround(world, player);
  wakeAndSleep(world);
  listThings(world);
  world.tick += 1;
}
