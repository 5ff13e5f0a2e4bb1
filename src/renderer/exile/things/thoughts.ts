/** The bubble over a creature. Puzzles turn on knowing what each one wants. */
import { clamp, distance, type Point } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import { isAsleep, pursuitOf } from '../../../game/exile/rules/life/living.ts';
import type { Quarry, Want } from '../../../game/exile/rules/life/species.ts';
import { speciesOf } from '../../../game/exile/rules/life/wants.ts';
import type { Thing } from '../../../game/exile/rules/things/thing.ts';
import { playerOf, type ExileWorld } from '../../../game/exile/rules/world.ts';
import { TILE, toPixels } from '../units.ts';
import { drawMiniature } from './figure.ts';
import type { Figures } from './figures.ts';
import { shifted, type Sketch } from './sketch.ts';

/** A bubble, which may hold a small sprite or figure. Each is made once, so they compare by identity. */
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

const OF_DEEDS: Record<Want['does'], Thought> = {
  flees: bubble('flees'),
  eats: bubble('eats'),
  steals: bubble('steals'),
  follows: bubble('follows'),
  bites: HUNTS,
  shoots: HUNTS,
  charges: HUNTS,
  bursts: HUNTS,
};

/** What can be offered to a creature is shown as itself. */
const OF_LURES: Partial<Record<Quarry, Thought>> = {
  fruit: OF_DEEDS.eats,
  morsel: OF_DEEDS.eats,
  light: OF_DEEDS.follows,
  wood: CRATE,
  cargo: CRATE,
  trinket: bubble('blank', { sprite: 'exile/key', scale: 0.6 }),
  fire: bubble('fire'),
  stinger: bubble('blank', { figure: 'stinger', scale: 0.55 }),
  glimmer: bubble('blank', { figure: 'glimmer', scale: 0.6 }),
  darter: bubble('blank', { figure: 'darter', scale: 0.6 }),
};

/** With the explorer within so many tiles, an idle creature dreams of each lure in turn, with a gap between. */
const DAYDREAMS = { within: 9, every: toTicks(3), lasts: toTicks(2) };
/** In tiles. */
const CONTENT_WITHIN = 2.5;
/** The sprites' scale: large enough to read from a sofa. */
const SIZE = 1.6;
/** In pixels: from the top of the creature to the middle of the bubble. */
const RISE = { x: 7, y: 24, bob: 1.5 };
/** So as not to hide the explorer, a bubble within so many pixels shrinks, to this share at the least. */
const MAKES_WAY = { within: 56, least: 0.35 };
/** The last ticks of a nap, during which its bubble shrinks as a warning. */
const WAKING = toTicks(3);

function daydreamOf(world: ExileWorld, thing: Thing): Thought | null {
  const { within, every, lasts } = DAYDREAMS;
  // Each dreams at its own time, so that a swarm is not a wall of bubbles.
  const tick = world.tick + thing.serial * lasts * Math.SQRT2;
  if (thing.mind?.holds && speciesOf(thing).delivers) return null;
  if (distance(thing, playerOf(world)) > within || tick % every > lasts) return null;
  const lures = speciesOf(thing).wants.flatMap(({ does, what }) =>
    does === 'flees' ? [] : (OF_LURES[what[0]] ?? []),
  );
  return lures.at(Math.floor(tick / every) % lures.length) ?? null;
}

export function thoughtOf(world: ExileWorld, thing: Thing): Thought | null {
  const { mind } = thing;
  if (!mind) return world.explorer.companion === 'unmet' ? SLEEPS : null;
  if (thing.frozen > 0 || mind.sleepsUntil === Infinity) return null;
  if (isAsleep(world, thing)) return SLEEPS;
  const pursuit = pursuitOf(world, thing);
  if (!pursuit) return daydreamOf(world, thing);
  const { want, quarry } = pursuit;
  // One that has caught up with what it follows is content.
  if (want.does === 'follows' && distance(thing, quarry) < CONTENT_WITHIN) return null;
  const isLured =
    want.does === 'follows' || want.does === 'eats' || (want.does !== 'flees' && quarry.burning > 0);
  return (isLured ? OF_LURES[want.what[0]] : undefined) ?? OF_DEEDS[want.does];
}

/** It goes over the creature, or where rock is in the way, beside it. */
export function drawThought(
  { world, layers, time, figures, bearings }: Sketch,
  thing: Thing,
  middle: Point,
): void {
  const { thought, thinking } = bearings.of(thing);
  if (!thought || thinking === 0) return;
  const napLeft = thought === SLEEPS && thing.mind ? (thing.mind.sleepsUntil - world.tick) / WAKING : 1;
  const isRoofed = world.content.terrain.isRockAt(thing.x, thing.y - thing.halfHeight - RISE.y / TILE);
  const offset = isRoofed
    ? { x: thing.halfWidth * TILE + RISE.y, y: 0 }
    : { x: RISE.x, y: -thing.halfHeight * TILE - RISE.y };
  const at = shifted(middle, offset.x, offset.y + RISE.bob * Math.sin(time * 3 + thing.serial));
  const room = clamp(distance(at, toPixels(playerOf(world))) / MAKES_WAY.within, MAKES_WAY.least, 1);
  const size = (SIZE * thinking * room * (1 + Math.min(1, napLeft))) / 2;
  const { holds } = thought;
  layers.thoughts.draw(thought.bubble, at.x, at.y, 0, size);
  if (holds && 'sprite' in holds) layers.thoughts.draw(holds.sprite, at.x, at.y, 0, size * holds.scale);
  else if (holds) drawMiniature(layers.thoughts, figures[holds.figure], at, size * holds.scale);
}
