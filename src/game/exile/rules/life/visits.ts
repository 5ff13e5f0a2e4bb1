/** A creature that drops in on an explorer who carries something. */
import { isInside } from '../../../core/area.ts';
import { distance, type Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { announceBy } from '../events.ts';
import { loadOf } from '../explorer/carrying.ts';
import { onlyRock } from '../physics/space.ts';
import { warp } from '../things/spawn.ts';
import { canBeCarried, isDynamic, isFixture, type Being, type Explorer, type With } from '../things/thing.ts';
import { explorersOf, specOf, thingBy, type ExileWorld } from '../world.ts';
import { hasHabit, urgeOf } from './creature.ts';
import { pursuitOf } from './wants.ts';

const LOOKS_EVERY = toTicks(2);
/** It takes nothing for this long after it arrives, so that there is time to react. */
const GREETING = toTicks(2);
/** In tiles. It arrives behind the explorer and above. */
const ARRIVES_AT: Point = { x: 3.5, y: -1.5 };
const AT_HOME = 2;

function teleport(world: ExileWorld, thing: With<'body'>, to: Point): void {
  announceBy(world, thing, { type: 'depart' });
  warp(world, thing, to);
  thing.vx = thing.vy = 0;
  announceBy(world, thing, { type: 'arrive' });
}

/** It keeps out of unsolved puzzles other than its own, where a load may be needed. */
function isDueVisit(world: ExileWorld, self: Being, explorer: Explorer): boolean {
  const load = loadOf(world, explorer);
  if (!load || !canBeCarried(load) || hasHabit(load, 'mount')) return false;
  if (distance(explorer, self.creature.home) > specOf(world, self, 'bailiff').range) return false;
  return !world.content.puzzles.some(
    (room) =>
      isInside(room, explorer) &&
      !isInside(room, self.creature.home) &&
      !world.solved.includes(room.id ?? ''),
  );
}

function visit(world: ExileWorld, self: Being, explorer: Explorer): void {
  const { space } = world.scratch;
  const behind = {
    x: explorer.x - Math.sign(explorer.suit.aim.x) * ARRIVES_AT.x,
    y: explorer.y + ARRIVES_AT.y,
  };
  const spot = space.findFreeSpot(self, behind, AT_HOME, ({ isSolid }) => isSolid);
  if (!spot || !space.isClear(explorer, spot, isFixture)) return;
  teleport(world, self, spot);
  self.creature.busyUntil = world.tick + GREETING;
  announceBy(world, self, { type: 'visit', id: self.id });
}

function recall(world: ExileWorld, self: Being): void {
  const { home, holds } = self.creature;
  const { space } = world.scratch;
  for (const thing of [self, thingBy(world, holds)]) {
    const spot = thing && space.findFreeSpot(thing, home, AT_HOME, onlyRock);
    if (spot && isDynamic(thing)) teleport(world, thing, spot);
  }
}

export function payVisits(world: ExileWorld, self: Being): void {
  const { creature } = self;
  const isAway = distance(self, creature.home) > AT_HOME;
  if ((world.tick + self.serial) % LOOKS_EVERY !== 0 || urgeOf(world, self)) return;
  // It makes no other visit for so long, and then teleports home if it has not got there.
  const { stays } = specOf(world, self, 'bailiff');
  if (world.tick - Math.max(self.warpedAt, self.mind.actedAt) < toTicks(stays)) return;
  if (isAway && world.tick - self.mind.sawAt > LOOKS_EVERY) return recall(world, self);
  if (isAway || creature.holds !== 0 || pursuitOf(world, self)) return;
  const explorer = explorersOf(world).find((each) => isDueVisit(world, self, each));
  if (explorer) visit(world, self, explorer);
}
