import { LARGEST_CAVE } from '../content.ts';
import { ARC, clockwise, flag, ID, number, OPENS, optional, PLACE } from './fields.ts';
import { define, SENSOR, STURDY, TOUGH, type Base } from './kind.ts';

const JOINT: Base = { ...SENSOR, width: 0.2, height: 0.2, material: 'metal', behaviour: 'joint' };
const RIGID: Base = { ...JOINT, ...STURDY, health: 200, armour: 60 };
const ENDS = {
  holds: ID,
  from: optional(ID),
  to: optional(PLACE),
  length: optional(number(0, LARGEST_CAVE)),
};

export const JOINTS = {
  /** Goes slack. Any shot that hurts cuts it, and it burns */
  rope: define({ ...JOINT, health: 8, armour: 0, material: 'wood' }, { tile: 33, fields: ENDS }),
  /** Goes slack. Takes a rocket or a slug */
  chain: define({ ...JOINT, health: 28, armour: 20 }, { tile: 34, fields: ENDS }),
  /** Keeps its length */
  rod: define(RIGID, { tile: 35, fields: ENDS }),
  /** At the default stiffness, 60 kg stretch it by a tile */
  spring: define(RIGID, { tile: 36, fields: { ...ENDS, stiffness: number(1, 100_000, 600) } }),
  /** Keeps `holds` on the line from `at` to `to`. With a `speed` it drives to `to` while on and back while off, or to and fro with `shuttle: true` */
  slider: define(
    { ...JOINT, ...TOUGH, behaviour: 'slider', traits: ['wired'] },
    { tile: 37, fields: { holds: ID, to: PLACE, speed: number(0, 20, 0), shuttle: flag(false) } },
  ),
  /** Pins `holds` at `at`, about which it turns: see [Hinges](#hinges) */
  hinge: define(RIGID, {
    tile: 74,
    behaviour: 'hinge',
    traits: ['wired'],
    fields: {
      holds: ID,
      from: optional(ID),
      limits: optional(ARC),
      motor: clockwise(3600, 0),
      torque: optional(number(0, 1_000_000)),
      strength: optional(number(1, 1_000_000)),
      opens: OPENS,
      between: optional(ARC),
      faster: optional(number(1, 3600)),
    },
  }),
  /** What a tether leaves behind while it reels in */
  line: define({ ...JOINT, material: 'none' }, { behaviour: 'tether' }),
};
