/** Everything that moves by itself: its figure, its light, its thought, and its warnings. */
import type { Point } from '../../../game/core/maths.ts';
import { toTicks } from '../../../game/core/time.ts';
import { FULL_TURN } from '../../../game/core/trig.ts';
import { isSpecies, SPECIES, type SpeciesName } from '../../../game/exile/rules/life/species.ts';
import { glowOf } from '../../../game/exile/rules/things/light.ts';
import type { Mind, Thing } from '../../../game/exile/rules/things/thing.ts';
import { thingBy } from '../../../game/exile/rules/world.ts';
import { GOLD, RED, WHITE } from '../../graphics/colours.ts';
import { blink } from '../../graphics/comfort.ts';
import { paint } from '../../graphics/layer.ts';
import { TILE } from '../units.ts';
import { windUpOf } from './bearing.ts';
import { drawFigure, placeOn, turnOf, type Stance } from './figure.ts';
import type { Figure } from './figures.ts';
import { colourOfShot, hostileLookOf } from './shots.ts';
import { lamp, mountingOf, radiusOfGlow, shifted, type Drawer, type Sketch } from './sketch.ts';
import { drawThought } from './thoughts.ts';
import { drawChargeLane, drawMuzzleWarning } from './warnings.ts';

/** In pixels. A bite throws it forward, and a shot back. */
const LUNGE = { bite: 9, shot: -4, ticks: toTicks(0.25) };
/** The sparks that circle a dazed head. */
const DAZE = { count: 3, radius: 15, flatness: 0.3, rate: 6 };
/** A barrel is about this many times as long as half its owner's width. */
const BARREL = 0.95;
/** Radians a second, of the lamp on one that is about to burst. */
const ALARM_RATE = 16;

/** A rooted creature grows from whichever side has rock. */
function stanceOf(sketch: Sketch, thing: Thing, name: SpeciesName): Stance {
  const bearing = sketch.bearings.of(thing);
  if (SPECIES[name].gait !== 'rooted' || !sketch.figures[name].turns) return bearing;
  const lean = mountingOf(sketch, thing) ?? 0;
  const isHanging = Math.cos(lean) < -1 / 2;
  return { ...bearing, lean, facing: isHanging ? -bearing.facing : bearing.facing };
}

function lungeOf({ world }: Sketch, name: SpeciesName, mind: Mind): number {
  const { ammo, gait } = SPECIES[name];
  const left = Math.max(0, 1 - (world.tick - mind.actedAt) / LUNGE.ticks);
  return gait === 'rooted' ? 0 : left * (ammo ? LUNGE.shot : LUNGE.bite);
}

function muzzleOf(thing: Thing, figure: Figure, stance: Stance, at: Point): Point {
  const gun = figure.parts.find((part) => part.aims);
  if (!gun) return placeOn(figure, stance, at, figure.light?.at ?? { x: 0, y: 0 });
  const [turn, length] = [turnOf(gun, stance, 1), BARREL * thing.halfWidth * TILE];
  return placeOn(figure, stance, at, shifted(gun.at, Math.cos(turn) * length, Math.sin(turn) * length));
}

function drawDaze({ layers, time }: Sketch, head: Point): void {
  for (let star = 0; star < DAZE.count; star++) {
    const angle = time * DAZE.rate + (FULL_TURN * star) / DAZE.count;
    const { x, y } = shifted(
      head,
      Math.cos(angle) * DAZE.radius,
      Math.sin(angle) * DAZE.radius * DAZE.flatness,
    );
    paint(layers.marks.draw('effects/flash', x, y, angle, 0.2), GOLD);
  }
}

/** The light that other creatures heed. A fire's is drawn with its flames. */
function drawGlow({ world, layers }: Sketch, thing: Thing, figure: Figure, at: Point): void {
  const radius = thing.burning > 0 ? 0 : radiusOfGlow(glowOf(world, thing));
  if (radius === 0) return;
  const colour = figure.light?.colour ?? WHITE;
  layers.light.glow(at.x, at.y, radius, colour, 0.7);
  layers.glow.glow(at.x, at.y, radius, colour, 0.1);
}

function drawCreature(sketch: Sketch, thing: Thing, name: SpeciesName, middle: Point): void {
  const { world, time, settings } = sketch;
  const { mind } = thing;
  if (!mind) return;
  const { ammo, wants } = SPECIES[name];
  const figure = sketch.figures[name];
  const stance = stanceOf(sketch, thing, name);
  const way = Math.sign(stance.facing);
  const at = shifted(middle, way * lungeOf(sketch, name, mind), 0);
  const top = shifted(middle, 0, -thing.halfHeight * TILE);
  drawFigure(sketch, thing, figure, stance, at);
  drawGlow(sketch, thing, figure, at);
  drawChargeLane(sketch, thing, at, way, windUpOf(world, thing, 'charges'));
  if (ammo) {
    const readiness = windUpOf(world, thing, 'shoots');
    drawMuzzleWarning(
      sketch,
      muzzleOf(thing, figure, stance, at),
      colourOfShot(hostileLookOf(ammo)),
      readiness,
    );
  }
  if (windUpOf(world, thing, 'bursts') > 0) lamp(sketch, top, RED, blink(settings, time, ALARM_RATE));
  const isDazed = world.tick < mind.busyUntil && wants.some(({ does }) => does === 'charges');
  if (isDazed) drawDaze(sketch, shifted(top, (way * thing.halfWidth * TILE) / 2, -DAZE.radius / 2));
  else drawThought(sketch, thing, middle);
}

export const CREATURE_DRAWERS = Object.fromEntries(
  (Object.keys(SPECIES) as SpeciesName[]).map((name): [SpeciesName, Drawer] => [
    name,
    (sketch, thing, at) => drawCreature(sketch, thing, name, at),
  ]),
) as Record<SpeciesName, Drawer>;

/** In the rules a load rides inside its bearer, where it would hide it. It is drawn held out in front. */
export function placeAsHeld(sketch: Sketch, thing: Thing): Point {
  const at = sketch.placeOf(thing);
  const bearer = thingBy(sketch.world, thing.ignores);
  if (!bearer || !isSpecies(bearer.type)) return at;
  const { facing, laden } = sketch.bearings.of(bearer);
  const { load } = sketch.figures[bearer.type];
  return shifted(at, load.x * facing * laden, load.y * laden);
}

export const drawTuppence: Drawer = (sketch, thing, at) => {
  const figure = sketch.figures.tuppence;
  drawFigure(sketch, thing, figure, sketch.bearings.of(thing), at);
  drawGlow(sketch, thing, figure, at);
  drawThought(sketch, thing, at);
};
