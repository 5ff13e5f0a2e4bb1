/** Every kind of thing: what it is made of, and which shared behaviours it has. */
import { BODIES } from '../life/bodies.ts';
import { FIXTURE, LOOSE, type Kind } from './kind.ts';

const BARRIER: Kind = { ...FIXTURE, height: 2, isOpaque: true };
const TARGET: Kind = {
  ...FIXTURE,
  width: 0.9,
  height: 1.05,
  cut: 0.25,
  health: 90,
  armour: 60,
  behaviour: 'target',
};
const PLACE: Kind = { ...FIXTURE, health: Infinity, material: 'none', stopsBodies: false, stopsShots: false };
const JOINT: Kind = { ...PLACE, width: 0.2, height: 0.2, material: 'metal', behaviour: 'joint' };

/** A regular octagon, which stands for a circle. */
function round(diameter: number): Pick<Kind, 'width' | 'height' | 'cut'> {
  return { width: diameter, height: diameter, cut: diameter * (1 - Math.SQRT1_2) };
}

const TABLE = {
  player: {
    ...LOOSE,
    width: 0.54,
    height: 0.86,
    cut: 0.16,
    mass: 80,
    density: 1.05,
    drag: 0.8,
    health: 100,
    material: 'suit',
    fits: null,
    heat: 1,
    side: 'crew',
  },
  shot: { ...PLACE, mass: 4, health: 1, armour: 0 },

  crate: { ...LOOSE, width: 0.7, height: 0.7, mass: 40, density: 0.5, health: 70, material: 'wood' },
  barrel: {
    ...LOOSE,
    width: 0.6,
    height: 0.8,
    cut: 0.1,
    mass: 45,
    density: 0.8,
    health: 24,
    material: 'wood',
    blast: { radius: 3.2, damage: 240, impulse: 1400 },
  },
  weight: { ...LOOSE, width: 0.62, height: 0.52, mass: 130, density: 6, bounce: 0, health: 900, armour: 60 },
  ball: {
    ...LOOSE,
    ...round(0.56),
    mass: 8,
    density: 0.25,
    friction: 0.04,
    bounce: 0.75,
    drag: 0.1,
    armour: 30,
  },
  boulder: {
    ...LOOSE,
    ...round(1.4),
    mass: 420,
    friction: 0.1,
    health: 1500,
    armour: 80,
    material: 'stone',
    fits: null,
  },
  plank: {
    ...LOOSE,
    width: 1.4,
    height: 0.3,
    mass: 25,
    density: 0.5,
    health: 90,
    material: 'wood',
    fits: null,
  },
  platform: { ...LOOSE, width: 2, height: 0.4, mass: 120, bounce: 0, health: 900, armour: 60, fits: null },
  floe: {
    ...LOOSE,
    width: 0.8,
    height: 0.6,
    mass: 60,
    density: 0.6,
    friction: 0.1,
    health: 40,
    material: 'ice',
  },
  key: {
    ...LOOSE,
    width: 0.4,
    height: 0.3,
    mass: 4,
    density: 2,
    health: 2000,
    armour: 300,
    fits: 'pocket',
    isSmall: true,
  },
  fruit: {
    ...LOOSE,
    width: 0.34,
    height: 0.34,
    mass: 3,
    density: 0.6,
    friction: 0.9,
    health: 30,
    armour: 10,
    material: 'flesh',
    fits: 'pocket',
    isSmall: true,
  },

  door: { ...BARRIER, width: 0.42, health: 320, behaviour: 'door' },
  grate: { ...FIXTURE, width: 0.25, height: 2, health: 2000, armour: 300, stopsShots: false },
  bars: { ...FIXTURE, width: 0.25, height: 2, health: 2000, armour: 300, stopsShots: false, isSieve: true },
  hive: { ...TARGET, material: 'wood' },
  fusebox: { ...TARGET, material: 'metal' },
  rubble: { ...BARRIER, health: 110, armour: 75, material: 'stone' },
  thicket: { ...BARRIER, health: 45, armour: 300, material: 'wood' },
  ice: { ...BARRIER, friction: 0.05, health: 45, armour: 300, material: 'ice' },

  switch: { ...FIXTURE, ...round(0.6), behaviour: 'switch' },
  plate: { ...FIXTURE, width: 1.8, height: 0.14, cut: 0.07, health: 2000, armour: 300, behaviour: 'plate' },
  lock: { ...FIXTURE, width: 0.6, height: 0.7, health: 2000, armour: 300, behaviour: 'lock' },
  brazier: { ...FIXTURE, width: 0.8, height: 0.7, health: 2000, armour: 300, behaviour: 'brazier' },
  timer: PLACE,
  logic: PLACE,
  wind: { ...PLACE, behaviour: 'wind' },
  lamp: { ...PLACE, width: 0.5, height: 0.6, glow: 6 },
  flood: PLACE,
  furnace: { ...PLACE, behaviour: 'furnace' },
  transporter: { ...PLACE, behaviour: 'transporter' },

  turret: {
    ...FIXTURE,
    width: 0.8,
    height: 0.8,
    cut: 0.2,
    health: 110,
    armour: 4,
    heat: 0.5,
    side: 'blockade',
    blast: { radius: 1.6, damage: 10, impulse: 260 },
    behaviour: 'turret',
  },

  rope: { ...JOINT, health: 8, armour: 0, material: 'wood' },
  chain: { ...JOINT, health: 28, armour: 20 },
  rod: { ...JOINT, health: 200, armour: 60 },
  spring: { ...JOINT, health: 200, armour: 60 },
  slider: { ...JOINT, health: 2000, armour: 300 },
  /** What a tether leaves behind while it reels in. */
  line: { ...JOINT, material: 'none' },

  exit: { ...PLACE, behaviour: 'exit' },
  waypoint: { ...PLACE, behaviour: 'waypoint' },
  find: { ...PLACE, width: 0.8, height: 0.8, behaviour: 'find' },
  sign: PLACE,
  speaker: PLACE,
  log: { ...PLACE, behaviour: 'log' },
  crew: { ...PLACE, width: 0.54, height: 0.86, behaviour: 'crew' },
  scenery: PLACE,
  /** Its place is the middle of its base, and its box is large enough to keep all of it in view. */
  landmark: { ...PLACE, width: 14, height: 24 },
  ...BODIES,
} satisfies Record<string, Kind>;

export type ThingType = keyof typeof TABLE;
export const KINDS: Record<ThingType, Kind> = TABLE;
