/** Thought bubbles over creatures. Puzzles depend on knowing what each creature wants. */
import { clamp, distance, type Point } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import type { Want } from '../../../game/exile/rules/kinds/species.ts';
import { speciesOf, urgeOf } from '../../../game/exile/rules/life/creature.ts';
import { pursuitOf } from '../../../game/exile/rules/life/wants.ts';
import { isAsleep } from '../../../game/exile/rules/minds/mind.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { TILE, toPixels } from '../units.ts';
import { drawMiniature } from '../figures/figure.ts';
import type { Figures } from '../figures/figure-file.ts';
import { shifted, type DrawContext } from './draw-context.ts';

/** A bubble, which may contain a small sprite or figure. Each is created once, so they compare by identity. */
export interface Thought {
  readonly bubble: string;
  readonly holds?: { readonly scale: number } & (
    { readonly sprite: string } | { readonly figure: keyof Figures }
  );
}

const bubble = (name: string, holds?: Thought['holds']): Thought => ({
  bubble: `cave-life/thought-${name}`,
  holds,
});

const SLEEPS = bubble('sleeps');
const HUNTS = bubble('hunts');
const CRATE = bubble('blank', { sprite: 'exile/crate', scale: 0.3 });

const BY_ACTION: Record<Want['does'], Thought> = {
  flees: bubble('flees'),
  eats: bubble('eats'),
  steals: bubble('steals'),
  follows: bubble('follows'),
  hunts: HUNTS,
  bites: HUNTS,
  shoots: HUNTS,
  charges: HUNTS,
  bursts: HUNTS,
};

/** A lure is shown as a picture of the thing itself. */
const BY_LURE: Partial<Record<string, Thought>> = {
  fruit: BY_ACTION.eats,
  morsel: BY_ACTION.eats,
  light: BY_ACTION.follows,
  wood: CRATE,
  cargo: CRATE,
  trinket: bubble('blank', { sprite: 'exile/key', scale: 0.6 }),
  fire: bubble('fire'),
  stinger: bubble('blank', { figure: 'stinger', scale: 0.55 }),
  glimmer: bubble('blank', { figure: 'glimmer', scale: 0.6 }),
  load: CRATE,
  tuffet: bubble('blank', { figure: 'tuffet', scale: 0.5 }),
  flitter: bubble('blank', { figure: 'flitter', scale: 0.45 }),
  tinder: bubble('blank', { figure: 'tinder', scale: 0.5 }),
  lummox: bubble('blank', { figure: 'lummox', scale: 0.24 }),
  darter: bubble('blank', { figure: 'darter', scale: 0.6 }),
};

/** With the explorer `within` this many tiles, an idle creature shows each of its lures in turn, with pauses. */
const IDLE_THOUGHTS = { within: 9, every: toTicks(3), lasts: toTicks(2) };
/** In tiles. */
const CAUGHT_UP_RANGE = 2.5;
/** The sprites' scale: large enough to read from a sofa. */
const SIZE = 1.6;
/** In pixels: from the top of the creature to the middle of the bubble. */
const RISE = { x: 7, y: 24, bob: 1.5 };
/** A bubble `within` this many pixels of the explorer shrinks, down to a scale of `min`, so as not to hide them. */
const SHRINK = { within: 56, min: 0.35 };
/** The last ticks of a nap, during which its bubble shrinks as a warning. */
const WAKING = toTicks(3);

function idleThoughtOf(world: ReadonlyWorld, thing: ReadonlyThing, explorer: Point): Thought | null {
  const { within, every, lasts } = IDLE_THOUGHTS;
  // Each creature has its own phase, so that a swarm does not show all its bubbles at once.
  const tick = world.tick + thing.serial * lasts * Math.SQRT2;
  if (thing.creature?.holds && speciesOf(thing).delivers) return null;
  if (distance(thing, explorer) > within || tick % every > lasts) return null;
  const lures = speciesOf(thing).wants.flatMap(({ does, what, only }) =>
    does === 'flees' || (only === 'wild' && !thing.creature?.isWild) ? [] : (BY_LURE[what[0]] ?? []),
  );
  return lures.at(Math.floor(tick / every) % lures.length) ?? null;
}

export function thoughtOf(world: ReadonlyWorld, thing: ReadonlyThing, explorer: Point): Thought | null {
  const { mind } = thing;
  if (!mind) return thing.companion?.leader === 0 ? SLEEPS : null;
  if (thing.frozen > 0 || mind.sleepsUntil === Infinity) return null;
  if (isAsleep(world, thing)) return SLEEPS;
  if (urgeOf(world, thing) === 'fear') return BY_ACTION.flees;
  const pursuit = pursuitOf(world, thing);
  if (!pursuit) return idleThoughtOf(world, thing, explorer);
  const { want, quarry } = pursuit;
  // A follower that has caught up shows no bubble.
  if (want.does === 'follows' && distance(thing, quarry) < CAUGHT_UP_RANGE) return null;
  const isLured =
    want.does === 'follows' || want.does === 'eats' || (want.does !== 'flees' && quarry.burning > 0);
  return (isLured ? BY_LURE[want.what[0]] : undefined) ?? BY_ACTION[want.does];
}

/** The bubble goes above the creature or, if rock is in the way, beside it. */
export function drawThought(
  { world, explorer, layers, time, figures, animations, scanner }: DrawContext,
  thing: ReadonlyThing,
  middle: Point,
): void {
  const { thought, bubbleScale } = animations.of(thing);
  if (!thought || bubbleScale === 0 || scanner === 0) return;
  const napLeft = thought === SLEEPS && thing.mind ? (thing.mind.sleepsUntil - world.tick) / WAKING : 1;
  const isRoofed = world.content.terrain.isRockAt(thing.x, thing.y - thing.halfHeight - RISE.y / TILE);
  const offset = isRoofed
    ? { x: thing.halfWidth * TILE + RISE.y, y: 0 }
    : { x: RISE.x, y: -thing.halfHeight * TILE - RISE.y };
  const at = shifted(middle, offset.x, offset.y + RISE.bob * Math.sin(time * 3 + thing.serial));
  const shrink = clamp(distance(at, toPixels(explorer)) / SHRINK.within, SHRINK.min, 1);
  const size = (SIZE * bubbleScale * shrink * (1 + Math.min(1, napLeft))) / 2;
  const { holds } = thought;
  layers.scanner.draw(thought.bubble, at.x, at.y, 0, size);
  if (holds && 'sprite' in holds) layers.scanner.draw(holds.sprite, at.x, at.y, 0, size * holds.scale);
  else if (holds) drawMiniature(layers.scanner, figures[holds.figure], at, size * holds.scale);
}
