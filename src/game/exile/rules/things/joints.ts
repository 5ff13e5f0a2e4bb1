/** Ropes, chains, rods, springs, sliders and the tether's line. */
import { distance, type Point } from '../../../core/maths.ts';
import { toTicks } from '../../../core/time.ts';
import type { SpecOf } from '../content.ts';
import { limit, motor, spring, type Link } from '../physics/link.ts';
import { isOn } from '../wiring.ts';
import { specOf, thingBy, type ExileWorld } from '../world.ts';
import { spawn } from './spawn.ts';
import type { Thing } from './thing.ts';

export type JointSpec =
  SpecOf<'rope'> | SpecOf<'chain'> | SpecOf<'rod'> | SpecOf<'spring'> | SpecOf<'slider'>;

/** Enough to lift a boulder with the platform under it. */
const SLIDER_FORCE = 9000;
const END_OF_TRACK = 0.05;
/** The tether out-pulls any wind that the suit can stand, and drags a boulder but cannot lift it. */
const TETHER_FORCE = 4000;
const TETHER_SPEED = 9;
const REELED_IN = 0.9;
const TETHER_TIME = toTicks(2.5);

function sliderLinks(spec: SpecOf<'slider'>): Link[] {
  const length = distance(spec, spec.to);
  const along = { x: (spec.to.x - spec.x) / length, y: (spec.to.y - spec.y) / length };
  const track = [limit({ x: -along.y, y: along.x }, 0, 0), limit(along, 0, length)];
  return spec.speed > 0 ? [motor(along, 0, SLIDER_FORCE, spec.speed), ...track] : track;
}

/** `span` is how far apart the ends start. */
export function linksOf(spec: JointSpec, span: number): Link[] {
  if (spec.type === 'slider') return sliderLinks(spec);
  const length = spec.length ?? span;
  if (spec.type === 'spring') return [spring(length, spec.stiffness)];
  return [limit(null, spec.type === 'rod' ? length : -Infinity, length)];
}

/** Hooks the shooter to a loose thing, or else to the place that was struck. A new line replaces the old. */
export function hook(world: ExileWorld, shooter: Thing, caught: Thing | null, at: Point): void {
  for (const thing of world.things) {
    if (thing.type === 'line' && thing.joint?.to === shooter.serial) thing.health = 0;
  }
  const links = [motor(null, 0, TETHER_FORCE, TETHER_SPEED)];
  spawn(world, 'line', at).joint = { from: caught?.serial ?? 0, to: shooter.serial, links };
}

function driveSlider(world: ExileWorld, slider: Thing, drive: Link, held: Thing): void {
  const spec = specOf(world, slider, 'slider');
  const length = distance(spec, spec.to);
  if (!spec.shuttle) drive.most = isOn(world, slider.id) ? length : 0;
  else if (Math.abs(distance(spec, held) - drive.most) < END_OF_TRACK) drive.most = length - drive.most;
}

export function workJoint(world: ExileWorld, thing: Thing): void {
  if (!thing.joint) return;
  const { links } = thing.joint;
  const from = thing.joint.from === 0 ? null : thingBy(world, thing.joint.from);
  const to = thingBy(world, thing.joint.to);
  if (from === undefined || to === undefined) {
    thing.health = 0;
    return;
  }
  if (thing.type === 'line') {
    const hasJumped = to.jumpedAt >= world.tick - thing.age - 1;
    if (hasJumped || thing.age > TETHER_TIME || distance(from ?? thing, to) < REELED_IN) thing.health = 0;
  }
  if (thing.health <= 0) return;
  if (thing.type === 'slider' && links[0].acts === 'motor') driveSlider(world, thing, links[0], to);
  for (const link of links) world.scratch.solver.bind(link, from, thing, to);
}
