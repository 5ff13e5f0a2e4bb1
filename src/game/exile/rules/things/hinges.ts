/** A hinge as a machine: its motor, its strength, and the signal that it gives. */
import { DEGREE } from '../../../core/trig.ts';
import type { SpecOf } from '../content.ts';
import { angleOfHinge, type Hinge } from '../physics/hinge.ts';
import { isOn } from '../wiring.ts';
import { specOf, type ExileWorld } from '../world.ts';
import { signal } from './controls.ts';
import { drainHealth } from './damage.ts';
import { endsOf, FORCE_PER_KG, tiesOf, updateJoint } from './joints.ts';
import type { Thing } from './thing.ts';

/** A signal that is on stays on for this many degrees more, or down to this fraction of the speed, so that it does not chatter. */
const HYSTERESIS = { degrees: 1, speed: 0.75 };

/** A hinge's own state in the wiring is its output, so its input is read from the wires that lead to it. */
export function driveHinge(world: ExileWorld, thing: Thing): void {
  const node = world.wiring.get(thing.id);
  const isReversed = node !== undefined && (node.isJammed || node.live % 2 === 1);
  if (thing.joint?.hinge)
    thing.joint.hinge.speed = specOf(world, thing, 'hinge').motor * (isReversed ? -DEGREE : DEGREE);
  updateJoint(world, thing);
}

function meetsCondition(
  { between, faster }: SpecOf<'hinge'>,
  hinge: Hinge,
  [from, to]: [Thing, Thing],
  wasOn: boolean,
): boolean {
  const angle = angleOfHinge(hinge, from, to) / DEGREE;
  const speed = Math.abs((to.turn?.spin ?? 0) - (from.turn?.spin ?? 0)) / DEGREE;
  const slack = wasOn ? HYSTERESIS.degrees : 0;
  if (between && (angle < between[0] - slack || angle > between[1] + slack)) return false;
  return faster === null ? between !== null : speed > faster * (wasOn ? HYSTERESIS.speed : 1);
}

export function readHinge(world: ExileWorld, thing: Thing): void {
  const ends = endsOf(world, thing);
  const hinge = thing.joint?.hinge;
  if (!ends || !hinge) return;
  const spec = specOf(world, thing, 'hinge');
  if (ends[0] !== thing) Object.assign(thing, tiesOf(world, thing)?.[0]);
  if (spec.strength !== null && hinge.load > spec.strength * FORCE_PER_KG)
    drainHealth(world, thing, thing.health, 'crash');
  signal(world, thing, meetsCondition(spec, hinge, ends, isOn(world, thing.id)));
}
