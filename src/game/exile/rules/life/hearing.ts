/** What wild creatures do about noises, which pass through rock. */
import { distance, magnitude } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import { announceBy } from '../events.ts';
import { isRoused, raiseClamour } from '../expedition/clamour.ts';
import { isAsleep } from '../minds/mind.ts';
import { isCreature, type Being } from '../things/thing.ts';
import { explorersOf, type ExileWorld } from '../world.ts';
import { isFriendly, speciesOf, stir, urgeOf } from './creature.ts';
import { FEAR_LASTS } from './moods.ts';
import { callOutOfNest } from './nests.ts';
import { makeNoise, NOISE, type Noise } from './noise.ts';
import { isSheltered } from './wants.ts';

/** Only keen ears mind anything quieter. */
const LOUD = 15;
/** The fraction of a noise's range within which each kind of ears responds. */
const HEARING = { timid: 0.3, curious: 0.55, keen: 1 };
const JETS_HEARD_EVERY = toTicks(0.25);
/** In seconds: how long it looks for the cause of a noise, at most. */
const CURIOSITY_LASTS = { curious: 6, keen: 30 };
/** A hunter calls, and waits this long before it sets off. */
const WARNING = toTicks(1.6);

function trackByEar(world: ExileWorld, self: Being, noise: Noise): void {
  const urge = urgeOf(world, self);
  const isBusy = self.creature.holds !== 0 || (urge !== null && urge !== 'curiosity');
  if (isBusy || (isAsleep(world, self) && noise.range < LOUD) || isSheltered(world, self, noise)) return;
  stir(world, self, 'curiosity', noise, CURIOSITY_LASTS.keen);
  if (urge === 'curiosity') return;
  self.creature.busyUntil = Math.max(self.creature.busyUntil, world.tick + WARNING);
  announceBy(world, self, { type: 'howl' });
}

function hear(world: ExileWorld, self: Being, noise: Noise): void {
  const { ears } = speciesOf(self);
  if (!ears || self.mind.sleepsUntil === Infinity || distance(self, noise) > noise.range * HEARING[ears])
    return;
  if (ears === 'keen') return trackByEar(world, self, noise);
  if (noise.range < LOUD || isFriendly(self)) return;
  const urge = urgeOf(world, self);
  if (ears === 'curious' && (urge === null || urge === 'curiosity'))
    stir(world, self, 'curiosity', noise, CURIOSITY_LASTS.curious);
  if (ears === 'timid' && urge !== 'bolting') stir(world, self, 'fear', noise, FEAR_LASTS / 2);
}

/** Runs after everything that can make a noise, so that none is left for the next tick. */
export function hearNoises(world: ExileWorld): void {
  const { noises } = world.scratch;
  if (world.tick % JETS_HEARD_EVERY === 0) {
    for (const explorer of explorersOf(world)) {
      const power = magnitude(explorer.suit.thrust.x, explorer.suit.thrust.y);
      if (power > 0) makeNoise(world, explorer, NOISE.jets * power * explorer.suit.tuning.noise);
    }
  }
  raiseClamour(world);
  if (noises.count === 0) return;
  for (let index = 0; index < noises.count && isRoused(world); index++) {
    if (noises.items[index].range >= LOUD) callOutOfNest(world, noises.items[index]);
  }
  for (const thing of world.things) {
    if (!isCreature(thing) || !thing.creature.isWild) continue;
    for (let index = 0; index < noises.count; index++) hear(world, thing, noises.items[index]);
  }
  noises.count = 0;
}
