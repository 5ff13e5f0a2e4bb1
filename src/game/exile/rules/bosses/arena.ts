/** Starts a boss's phases, and starts one again when every explorer has been rescued or has fled. */
import { isInside } from '../../../core/area.ts';
import type { FightRoom } from '../content.ts';
import { announceBy } from '../events.ts';
import { isOpen, isSolved, resetRoom } from '../puzzles.ts';
import { isHeldByScene } from '../scenes/scene.ts';
import { warp } from '../things/spawn.ts';
import { isBoss } from '../things/thing.ts';
import { setSignal } from '../wiring.ts';
import { explorersOf, type ExileWorld } from '../world.ts';
import { bossSpecOf, ceilingOf, enter, phaseOf, phasesOf, type Giant } from './boss.ts';
import { limbsOf, moveLimb, placeOnBoss } from './limbs.ts';

/** In tiles: how far into the room an explorer must come to wake it. */
const THRESHOLD = 3;
const ROAR_SECONDS = 1.8;

function beginPhase(world: ExileWorld, self: Giant, room: FightRoom): void {
  const phases = phasesOf(world, self);
  const { boss } = self;
  boss.phase = phases.indexOf(room);
  boss.attack = -1;
  boss.limb = boss.load = 0;
  self.health = Math.min(self.health, ceilingOf(phases, boss.phase) * self.fullHealth);
  enter(world, self, 'roaring', ROAR_SECONDS);
  announceBy(world, self, { type: 'roar', of: self.type, isDying: false });
}

/** It gets back the phase's health, but not the limbs that it has lost. */
function restart(world: ExileWorld, self: Giant, room: FightRoom): void {
  const spec = bossSpecOf(world, self);
  const phases = phasesOf(world, self);
  const arena = world.content.puzzles.find(({ things }) => things.includes(spec));
  for (const each of new Set([arena ?? room, room])) resetRoom(world, each);
  enter(world, self, 'dormant', 0);
  self.health = ceilingOf(phases, phases.indexOf(room)) * self.fullHealth;
  self.vx = self.vy = 0;
  warp(world, self, spec);
  for (const limb of limbsOf(world, self)) {
    moveLimb(limb, placeOnBoss(world, self, world.content.things.get(limb.id) ?? spec));
    limb.warpedAt = world.tick;
  }
}

function isInterrupted(world: ExileWorld, room: FightRoom): boolean {
  return explorersOf(world).some((explorer) => isInside(room, explorer) && isHeldByScene(world, explorer));
}

function updateArena(world: ExileWorld, self: Giant): void {
  const { boss } = self;
  const room = phasesOf(world, self).find(({ id }) => !isSolved(world, id));
  const explorers = explorersOf(world);
  if (!room) {
    // A save may say that it was beaten, in a level that had another boss here.
    for (const thing of [self, ...limbsOf(world, self)]) thing.health = 0;
  } else if (boss.state === 'dormant') {
    const isMet = explorers.some((explorer) => explorer.health > 0 && isInside(room, explorer, -THRESHOLD));
    if (!isMet || !isOpen(world, room) || isInterrupted(world, room)) return;
    boss.wokeAt = world.tick + 1;
    beginPhase(world, self, room);
  } else if (boss.state !== 'dying') {
    if (!explorers.some((explorer) => isInside(room, explorer) && explorer.suit.rescuedAt < world.tick))
      restart(world, self, room);
    else if (isInterrupted(world, room)) enter(world, self, 'dormant', 0);
    else if (room !== phasesOf(world, self)[boss.phase]) beginPhase(world, self, room);
  }
}

export function updateArenas(world: ExileWorld): void {
  if (world.content.fights.size === 0) return;
  for (const self of world.things.filter(isBoss)) {
    updateArena(world, self);
    const { shuts } = phaseOf(world, self).fight;
    for (const door of shuts) setSignal(world, door, self.boss.state === 'dormant' || self.health === 0);
  }
}
