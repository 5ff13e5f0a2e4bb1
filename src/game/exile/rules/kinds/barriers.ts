import { LARGEST_CAVE } from '../content.ts';
import { WEAPONS } from '../weapons/ammo.ts';
import { flag, number, OPENS, SIZE, word } from './fields.ts';
import { BLASTPROOF, define, FIXTURE, STURDY, TOUGH, type Base } from './kind.ts';

const BARRIER: Base = { ...FIXTURE, height: 2, isOpaque: true, traits: ['barrier'] };
const WALL: Base = { ...BARRIER, traits: ['barrier', 'watertight'] };
const GRATE: Base = { ...FIXTURE, ...TOUGH, width: 0.25, height: 2, stopsShots: false };
const TARGET: Base = { ...FIXTURE, width: 0.9, height: 1.05, cut: 0.25, health: 90, armour: 60 };
const BAR = { length: number(0.2, LARGEST_CAVE, 2), flat: flag(false) };

export const BARRIERS = {
  /** Slides up or left. It never closes on a thing, so it can be wedged */
  door: define(
    { ...BARRIER, ...STURDY, width: 0.42, health: 320, traits: ['barrier', 'wired', 'watertight'] },
    { tile: 19, behaviour: 'door', fields: { ...BAR, open: flag(false) } },
  ),
  /** Stops bodies and grabs; shots, sight and blasts pass */
  grate: define(GRATE, { tile: 20, fields: BAR }),
  /** A grate that small things pass through */
  bars: define({ ...GRATE, isSieve: true }, { tile: 21, fields: BAR }),
  /** Wood, which one rocket wrecks. On once it is destroyed */
  hive: define({ ...TARGET, material: 'wood' }, { tile: 22, behaviour: 'target', fields: { opens: OPENS } }),
  /** A hive of metal, which does not burn */
  fusebox: define(TARGET, { tile: 72, behaviour: 'target', fields: { opens: OPENS } }),
  /** Needs a mine, a barrel or a falling boulder */
  rubble: define(
    { ...WALL, health: 110, armour: 75, material: 'stone' },
    { tile: 23, fields: { size: SIZE } },
  ),
  /** Timber. Two rockets breach it, and it burns */
  dam: define({ ...WALL, health: 160, armour: 25, material: 'wood' }, { tile: 77, fields: { size: SIZE } }),
  /** Burns, and lights its neighbours */
  thicket: define(
    { ...BARRIER, ...BLASTPROOF, health: 45, burnRate: 28, material: 'wood' },
    { tile: 24, fields: { size: SIZE } },
  ),
  /** Melts in flame or beside a fire */
  ice: define(
    { ...WALL, ...BLASTPROOF, friction: 0.05, health: 45, material: 'ice' },
    { tile: 25, fields: { size: SIZE } },
  ),
  /** Fires any weapon, about every 2 s. With `seeker` it prefers a fire to the player. On once it is destroyed */
  turret: define(
    { ...FIXTURE, width: 0.8, height: 0.8, cut: 0.2, health: 110, armour: 4, heat: 0.5, side: 'blockade' },
    {
      tile: 26,
      behaviour: 'turret',
      traits: ['pest'],
      blast: { radius: 1.6, damage: 10, impulse: 260 },
      fields: { opens: OPENS, ammo: word(WEAPONS, 'shell'), range: number(0, LARGEST_CAVE, 9) },
    },
  ),
};
