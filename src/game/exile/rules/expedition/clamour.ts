/** The stalker's clock. Time winds it, and noise winds it faster. */
import { distance } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { announce } from '../events.ts';
import { summon } from '../life/nests.ts';
import { makeNoise, NOISE } from '../life/noise.ts';
import type { Explorer } from '../things/thing.ts';
import { explorersOf, nearestExplorer, type ExileWorld, type ReadonlyWorld } from '../world.ts';
import { coreOf } from './core.ts';

/** In seconds of clamour: one shot, with other noises by the cube of their range; and forcing a puzzle. */
const CLAMOUR = { shot: 0.5, forcing: 45 };
/** In tiles. A noise further from every explorer is the planet's own. */
const BLAMED_WITHIN = 16;
/** Once roused, the stalker is summoned after each so much clamour, and hears the explorers from this far. */
const CALL = { every: 30, range: 48 };

/** From 0 to 1: how near the stalker is to being roused. */
export function unrestOf({ content: { expedition }, log }: ReadonlyWorld): number {
  return expedition && log.clamour < expedition.quiet ? log.clamour / expedition.quiet : 1;
}

/** Until then it stays in its lairs. In a cave that is no expedition it is always roused. */
export function isRoused(world: ReadonlyWorld): boolean {
  return unrestOf(world) === 1;
}

export function noteForcing({ content, log }: ExileWorld): void {
  if (content.expedition) log.clamour += CLAMOUR.forcing;
}

/** Of two explorers it is called to the one who is nearer to the core, once that is lifted, and else to the last to fire. */
function quarryOf(world: ExileWorld): Explorer {
  const core = world.log.liftedAt === null ? undefined : coreOf(world);
  if (core) return nearestExplorer(world, core);
  return explorersOf(world).reduce((a, b) => (b.suit.firedAt > a.suit.firedAt ? b : a));
}

/** Call it once a tick, after the tick's noises have been made. */
export function raiseClamour(world: ExileWorld): void {
  const { log, content, scratch } = world;
  if (!content.expedition) return;
  const explorers = explorersOf(world);
  log.clamour += TICK;
  for (let index = 0; index < scratch.noises.count; index++) {
    const noise = scratch.noises.items[index];
    const loudness = noise.range / NOISE.shot;
    if (explorers.some((explorer) => distance(explorer, noise) < BLAMED_WITHIN))
      log.clamour += CLAMOUR.shot * loudness * loudness * loudness;
  }
  // The core hums, so there is no quiet way home.
  if (log.liftedAt !== null) log.clamour = Math.max(log.clamour, content.expedition.quiet);
  if (!isRoused(world) || log.clamour < log.callsAt) return;
  const quarry = quarryOf(world);
  if (log.callsAt === 0) announce(world, quarry, { type: 'rouse' });
  log.callsAt = log.clamour + CALL.every;
  summon(world, quarry);
  for (const explorer of explorers) makeNoise(world, explorer, CALL.range);
}
