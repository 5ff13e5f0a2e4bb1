/** What each creature and machine is made of. What it does is in species.ts. */
import { FIXTURE, LOOSE, type Kind } from '../things/kind.ts';

const BEAST: Kind = { ...LOOSE, cut: 0.16, material: 'flesh', density: 0.9, bounce: 0, fits: null, behaviour: 'life' };
const FLIER: Kind = { ...BEAST, friction: 0.05 };
const MACHINE: Kind = { ...FLIER, material: 'metal', density: 2, side: 'blockade', heat: 0.5, armour: 4 };
const TITAN = { health: 600, armour: 130 };

export const BODIES = {
  glimmer: { ...FLIER, width: 0.32, height: 0.28, cut: 0.08, mass: 2, health: 5, isSmall: true, glow: 3.5, fits: 'pocket' },
  lummox: { ...BEAST, width: 1.3, height: 0.94, cut: 0.28, mass: 260, density: 0.8, health: 400, armour: 60 },
  filch: { ...BEAST, width: 0.42, height: 0.44, mass: 14, health: 40, armour: 12, isSmall: true },
  snapjaw: { ...FIXTURE, width: 0.9, height: 1, material: 'flesh', health: 300, armour: 80, behaviour: 'life' },
  bullhead: { ...BEAST, width: 1.2, height: 0.84, cut: 0.22, mass: 95, health: 300, armour: 80 },
  bloat: {
    ...FLIER,
    width: 0.8,
    height: 0.8,
    cut: 0.24,
    mass: 20,
    drag: 8,
    health: 8,
    fits: 'hands',
    blast: { radius: 2.8, damage: 230, impulse: 900 },
  },
  stinger: { ...FLIER, width: 0.36, height: 0.3, cut: 0.08, mass: 4, health: 16, isSmall: true },
  gulper: { ...FLIER, width: 0.9, height: 0.66, mass: 24, health: 120, armour: 12 },
  darter: { ...FLIER, width: 0.4, height: 0.26, cut: 0.08, mass: 5, density: 1, health: 12, isSmall: true },
  lamprey: { ...FLIER, width: 1.2, height: 0.44, mass: 60, density: 1, health: 200, armour: 55 },
  cinder: { ...BEAST, width: 0.7, height: 0.42, mass: 22, density: 1.4, health: 90, armour: 12, fits: 'hands' },
  shade: { ...FLIER, width: 0.94, height: 0.8, cut: 0.26, mass: 60, health: 400, armour: 300 },
  matriarch: { ...FLIER, ...TITAN, width: 2.1, height: 1.7, cut: 0.5, mass: 95, health: 480 },

  sentry: { ...MACHINE, width: 0.7, height: 0.62, mass: 30, health: 60, blast: { radius: 1.4, damage: 8, impulse: 200 } },
  porter: { ...MACHINE, width: 0.94, height: 0.78, cut: 0.2, mass: 90, friction: 0.6, health: 400, armour: 130 },
  snuffer: { ...MACHINE, width: 0.74, height: 0.7, mass: 35, health: 200, armour: 55 },
  tick: {
    ...MACHINE,
    width: 0.42,
    height: 0.34,
    mass: 12,
    friction: 0.6,
    health: 18,
    isSmall: true,
    blast: { radius: 2.4, damage: 190, impulse: 700 },
  },
  blower: { ...MACHINE, width: 0.82, height: 0.82, cut: 0.24, mass: 90, health: 200, armour: 55 },
  evictor: { ...MACHINE, ...TITAN, width: 1.9, height: 2, cut: 0.4, mass: 600, friction: 0.6, blast: { radius: 3, damage: 20, impulse: 900 } },
  landlord: { ...MACHINE, ...TITAN, width: 3, height: 3, cut: 0.8, mass: Infinity, blast: { radius: 5, damage: 10, impulse: 900 } },

  /** The companion is solid only while it is posted somewhere. */
  tuppence: {
    ...FLIER,
    width: 0.44,
    height: 0.44,
    cut: 0.12,
    mass: 35,
    density: 1.5,
    material: 'metal',
    health: 1000,
    armour: Infinity,
    isSmall: true,
    side: 'crew',
    heat: 2,
    glow: 5,
    behaviour: 'companion',
  },
} satisfies Record<string, Kind>;
