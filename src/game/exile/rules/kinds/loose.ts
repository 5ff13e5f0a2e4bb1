import { SUIT_PARTS } from '../content.ts';
import { PERK_NAMES } from '../explorer/perks.ts';
import { WEAPONS } from '../weapons/ammo.ts';
import { number, SIZE, word, words } from './fields.ts';
import { define, LOOSE, round, SENSOR, TOUGH, type Base } from './kind.ts';

const WOODEN: Base = { ...LOOSE, density: 0.5, material: 'wood' };
const HEAVY: Base = { ...LOOSE, restitution: 0, health: 900, armour: 60 };
const SMALL: Base = { ...LOOSE, fits: 'pocket', isSmall: true };
const SUIT: Base = {
  ...LOOSE,
  density: 1.05,
  drag: 0.8,
  material: 'suit',
  fits: null,
  heat: 1,
  side: 'crew',
};

const DEBRIS: Base = {
  ...LOOSE,
  mass: 3,
  health: 60,
  material: 'none',
  stopsBodies: false,
  stopsShots: false,
  fits: null,
  behaviour: 'debris',
  traits: ['debris'],
};

export const LOOSE_THINGS = {
  /** The explorer, with the weapons, the parts of the suit and the [perks](#perks) that it starts with */
  player: define(
    { ...SUIT, width: 0.54, height: 0.86, cut: 0.16, mass: 80, health: 100 },
    {
      tile: 6,
      behaviour: 'explorer',
      traits: ['kept'],
      fields: {
        weapons: words(WEAPONS, ['blaster']),
        suit: words(SUIT_PARTS, ['booster']),
        perks: words(PERK_NAMES, []),
      },
    },
  ),
  /** Floats, and burns for some 17 s */
  crate: define({ ...WOODEN, width: 0.7, height: 0.7, mass: 40, health: 70, burnRate: 4 }, { tile: 9 }),
  /** Floats and burns. Explodes hard enough to break rubble within 1.7 tiles */
  barrel: define(
    { ...WOODEN, width: 0.6, height: 0.8, cut: 0.1, mass: 45, density: 0.8, health: 24 },
    { tile: 10, blast: { radius: 3.2, damage: 240, impulse: 1400 } },
  ),
  /** Sinks. Carried, it is ballast against wind */
  weight: define({ ...HEAVY, width: 0.62, height: 0.52, mass: 130, density: 6 }, { tile: 11 }),
  /** What an [expedition](#expeditions) is for. It sinks, glows for 6 tiles and is warm, and no puzzle puts it back */
  core: define(
    {
      ...HEAVY,
      width: 0.8,
      height: 0.8,
      cut: 0.16,
      mass: 110,
      density: 4,
      health: Infinity,
      glow: 6,
      heat: 2,
    },
    { tile: 105, traits: ['kept', 'prized'] },
  ),
  /** Bounces and floats */
  ball: define(
    { ...LOOSE, ...round(0.56), mass: 8, density: 0.25, friction: 0.04, restitution: 0.75, drag: 0.1 },
    { tile: 12, armour: 30 },
  ),
  /** Rolls, and crushes what it lands on */
  boulder: define(
    { ...LOOSE, ...round(1.4), mass: 420, friction: 0.1, health: 1500, armour: 80, material: 'stone' },
    { tile: 13, fits: null },
  ),
  /** Ice. Floats and melts */
  floe: define(
    { ...LOOSE, width: 0.8, height: 0.6, mass: 60, density: 0.6, friction: 0.1, health: 40, material: 'ice' },
    { tile: 14 },
  ),
  /** Opens the `lock` that names it */
  key: define(
    { ...SMALL, ...TOUGH, width: 0.4, height: 0.3, mass: 4, density: 2 },
    { tile: 15, traits: ['trinket'] },
  ),
  /** Food. Floats, and `returns` by default */
  fruit: define(
    { ...SMALL, width: 0.34, height: 0.34, mass: 3, density: 0.6, friction: 0.9, health: 30, armour: 10 },
    { tile: 16, material: 'flesh', traits: ['returns', 'remedy'] },
  ),
  /** Wood. `kg` sets its mass, and afloat it bears as much again. One of up to 60 kg that turns can be carried */
  plank: define(
    { ...WOODEN, width: 1.4, height: 0.3, mass: 25, health: 90, fits: null },
    { tile: 17, fields: { size: SIZE, kg: number(1, 1000, 25) } },
  ),
  /** Metal, for lifts and counterweights */
  platform: define(
    { ...HEAVY, width: 2, height: 0.4, mass: 120, fits: null },
    { tile: 18, fields: { size: SIZE } },
  ),
  /** Wood, with paddles. It turns */
  wheel: define(
    { ...WOODEN, ...round(1), mass: 30, health: 200, fits: null, traits: ['turns'] },
    { tile: 75, fields: { diameter: number(0.3, 16, 1), kg: number(1, 1000, 30) } },
  ),
  /** Stone. It turns, and crushes what it falls on */
  pillar: define(
    {
      ...HEAVY,
      width: 0.8,
      height: 4,
      mass: 500,
      health: 500,
      material: 'stone',
      fits: null,
      traits: ['turns'],
    },
    { tile: 76, fields: { size: SIZE, kg: number(1, 10_000, 500) } },
  ),
  splinter: define({ ...DEBRIS, density: 0.5 }, {}),
  chunk: define(DEBRIS, {}),
  /** Of any weapon. Already in flight, and on no side */
  shot: define(
    { ...SENSOR, mass: 4, health: 1, armour: 0 },
    { tile: 50, behaviour: 'shot', fields: { ammo: word(WEAPONS, 'blaster') } },
  ),
};
