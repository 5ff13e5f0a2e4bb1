import { NO_INPUT, type Input } from '../../core/input.ts';
import { updateArenas } from './bosses/arena.ts';
import { keepLog } from './expedition/expedition.ts';
import { separateLoads } from './explorer/carrying.ts';
import { applyInput } from './explorer/explorer.ts';
import { carry } from './explorer/grip.ts';
import { flyJetpack } from './explorer/jetpack.ts';
import { admitPartner } from './explorer/partner.ts';
import { recoverTheFallen } from './explorer/reviving.ts';
import { squeezePast } from './explorer/teamwork.ts';
import { catchThrow } from './explorer/throwing.ts';
import { revealMap } from './exploring.ts';
import { runFlow } from './flow/flow.ts';
import { leadCompanion } from './life/companion.ts';
import { hearNoises } from './life/hearing.ts';
import { CREATURE_TACTICS } from './life/living.ts';
import { think, type Tactics } from './minds/mind.ts';
import { TURRET_TACTICS } from './minds/turret.ts';
import { updatePuzzles } from './puzzles.ts';
import { playScene } from './scenes/playing.ts';
import { applyForces, removeDestroyed, respondToMotion } from './things/behaviours.ts';
import { onCollision } from './things/damage.ts';
import { runQuake } from './things/dripstones.ts';
import { respawnThings } from './things/placing.ts';
import type { Thing } from './things/thing.ts';
import { wakeAndSleep } from './wake-and-sleep.ts';
import { runFloods } from './water.ts';
import { moveShots } from './weapons/shots.ts';
import { runTimers } from './wiring.ts';
import { explorersOf, type ExileWorld } from './world.ts';

function tacticsOf(thing: Thing): Tactics {
  return thing.creature ? CREATURE_TACTICS : TURRET_TACTICS;
}

function moveBodies(world: ExileWorld): void {
  world.scratch.solver.step(world.things, (a, b, collision) => onCollision(world, a, b, collision));
  updateSpace(world);
}

/** Between ticks the spatial index is always current, so a restored world's queries match the original's. */
export function updateSpace(world: ExileWorld): void {
  world.scratch.space.update(world.things);
}

export function step(world: ExileWorld, inputs: readonly Input[]): void {
  const explorers = explorersOf(world);
  admitPartner(world, inputs[1]);
  for (let player = 0; player < explorers.length; player++)
    applyInput(world, explorers[player], inputs[player] ?? NO_INPUT);
  runTimers(world);
  runFloods(world);
  runFlow(world);
  runQuake(world);
  think(world, tacticsOf);
  applyForces(world);
  for (const explorer of explorers) flyJetpack(world, explorer);
  playScene(world);
  for (const explorer of explorers) squeezePast(world, explorer);
  separateLoads(world);
  for (const explorer of explorers) catchThrow(world, explorer);
  for (const explorer of explorers) carry(world, explorer);
  moveBodies(world);
  moveShots(world);
  respondToMotion(world);
  removeDestroyed(world);
  hearNoises(world);
  respawnThings(world);
  recoverTheFallen(world);
  for (const explorer of explorers) leadCompanion(world, explorer);
  updatePuzzles(world);
  updateArenas(world);
  for (const explorer of explorers) revealMap(world, explorer);
  keepLog(world);
  wakeAndSleep(world);
  updateSpace(world);
  world.tick += 1;
}
