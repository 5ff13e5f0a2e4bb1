/** The species that are wild by nature. */
import { number, optional, TEXT } from './fields.ts';
import { define } from './kind.ts';
import { BEAST, creature, CREATURE_FIELDS, ifFriendly, MACHINE, SLIPPERY, SMALL, want } from './species.ts';

/** In tiles. A bailiff must be awake wherever its range reaches. */
const MAX_BEAT = 45;

export const WILDLIFE = {
  /** A woolly grazer, and everything's dinner */
  tuffet: creature(
    80,
    { ...BEAST, width: 0.56, height: 0.5, mass: 12, density: 0.6, health: 26, isSmall: true, fits: 'hands' },
    {
      gait: 'hop',
      agility: 22,
      speed: 5,
      roams: 5,
      reach: 0.3,
      ears: 'timid',
      habits: ['wild', 'herds'],
      appetite: 40,
      breeds: 15,
    },
    [
      want('flees', 4.5, 'fire', 'tyke', 'stalker', 'delver', 'sidler'),
      want('eats', 8, 'fruit'),
      ifFriendly(want('follows', 7, 'explorer')),
    ],
  ),
  /** Hunts in packs. As a friend it comes along, and goes for whatever hurts the player */
  tyke: creature(
    81,
    { ...BEAST, width: 0.96, height: 0.66, cut: 0.2, mass: 45, density: 0.8, health: 80 },
    {
      gait: 'hop',
      agility: 28,
      speed: 6.5,
      leap: 9,
      roams: 8,
      reach: 0.3,
      nap: 8,
      appetite: 50,
      breeds: 45,
      temper: 'fights',
      ears: 'curious',
      habits: ['wild', 'herds'],
      bite: { damage: 14, shove: 7, seconds: 1.1 },
    },
    [
      want('flees', 6, 'fire', 'stalker', 'delver'),
      want('hunts', 11, 'tuffet', 'filch'),
      want('eats', 6, 'fruit'),
      ifFriendly(want('follows', 14, 'explorer')),
    ],
  ),
  /** Flies in swarms, which scatter at a shot */
  flitter: creature(
    82,
    { ...SMALL, width: 0.4, height: 0.3, mass: 3, health: 8, fits: 'pocket' },
    {
      gait: 'fly',
      speed: 6.5,
      agility: 24,
      roams: 7,
      reach: 0.25,
      ears: 'timid',
      habits: ['wild', 'herds'],
      appetite: 60,
      breeds: 12,
    },
    [
      want('flees', 3, 'sidler', 'shade', 'dray', 'explorer'),
      want('eats', 6, 'tinder', 'stinger', 'glimmer'),
    ],
  ),
  /** A moth. It catches fire, and then flies wildly for 6 s, lighting what it touches */
  tinder: creature(
    83,
    {
      ...SMALL,
      width: 0.44,
      height: 0.36,
      mass: 2,
      health: 12,
      burnRate: 2,
      fits: 'pocket',
      traits: ['flammable'],
    },
    { gait: 'fly', speed: 4, agility: 12, roams: 5, habits: ['wild', 'herds'], breeds: 12 },
    [want('flees', 2, 'flitter', 'gulper'), want('follows', 8, 'fire', 'light')],
  ),
  /** A lizard, 3.5 tiles from snout to tail, that walks on walls and roofs */
  sidler: creature(
    84,
    { ...SLIPPERY, width: 0.86, height: 0.86, cut: 0.25, mass: 55, health: 130 },
    {
      gait: 'climb',
      grip: 1.25,
      speed: 4.5,
      agility: 30,
      leap: 12,
      roams: 5,
      reach: 0.55,
      nap: 8,
      appetite: 40,
      breeds: 45,
      temper: 'fights',
      habits: ['wild'],
      bite: { damage: 18, shove: 8, seconds: 1.2 },
    },
    [
      want('flees', 6, 'stalker', 'fire'),
      want('hunts', 9, 'flitter', 'tinder', 'glimmer', 'gulper', 'tuffet'),
    ],
  ),
  /** A worm, 5 tiles long, that swims through rock and leaps from it. It feels only what moves on the ground, and may be placed in rock */
  delver: creature(
    85,
    { ...BEAST, width: 1, height: 1, cut: 0.3, mass: 300, health: 260, armour: 12, stopsBodies: false },
    {
      gait: 'burrow',
      speed: 5,
      agility: 12,
      leap: 10,
      roams: 7,
      isHomebound: false,
      reach: 0.35,
      appetite: 35,
      breeds: 90,
      ears: 'curious',
      habits: ['wild', 'blind'],
      bite: { damage: 30, shove: 11, seconds: 3 },
    },
    [want('eats', 10, 'tuffet', 'cinder', 'filch', 'fruit'), want('bites', 9, 'explorer', 'tyke', 'porter')],
  ),
  /** A great swimmer, which breaches for what flies low. It can be ridden, and few currents hold it back */
  dowager: creature(
    86,
    { ...SLIPPERY, width: 4.4, height: 1.5, cut: 0.6, mass: 1400, density: 1, health: 1200, armour: 60 },
    {
      gait: 'swim',
      speed: 7,
      agility: 22,
      leap: 14,
      roams: 12,
      reach: 0.7,
      appetite: 20,
      breeds: 180,
      ears: 'curious',
      habits: ['wild', 'mount'],
      bite: { damage: 70, shove: 12, seconds: 3 },
    },
    [
      want('bites', 9, 'boss'),
      want('eats', 10, 'fruit', 'flitter', 'tinder', 'glimmer', 'darter'),
      want('bites', 6, 'lamprey'),
    ],
  ),
  /** A great soarer. It can be ridden, in silence, and into a gale that beats the jets */
  dray: creature(
    87,
    { ...SLIPPERY, width: 3, height: 0.7, cut: 0.3, mass: 600, density: 0.5, health: 400, armour: 25 },
    {
      gait: 'fly',
      speed: 11,
      agility: 24,
      roams: 10,
      reach: 0.5,
      appetite: 30,
      breeds: 90,
      habits: ['wild', 'herds', 'mount'],
    },
    [want('flees', 7, 'stalker', 'fire'), want('eats', 11, 'fruit'), want('eats', 5, 'stinger', 'flitter')],
  ),
  /** The great predator, 8 tiles from snout to tail. It hunts by sound: see [The stalker](#the-stalker) */
  stalker: creature(
    88,
    { ...SLIPPERY, width: 2.1, height: 2.1, cut: 0.6, mass: 520, health: 1500, armour: 60 },
    {
      gait: 'climb',
      grip: 3.4,
      speed: 7,
      agility: 26,
      leap: 15,
      roams: 3,
      reach: 0.9,
      nap: 30,
      appetite: 100,
      breeds: 300,
      searches: 9000,
      temper: 'fights',
      ears: 'keen',
      habits: ['wild', 'blind', 'shuns-waypoints'],
      bite: { damage: 35, shove: 12, seconds: 3 },
    },
    [
      want('flees', 5, 'fire'),
      want('hunts', 9, 'lummox', 'tyke', 'bullhead', 'tuffet'),
      want('bites', 9, 'explorer', 'companion', 'sentry'),
    ],
  ),
  /** A machine that repossesses: see [The bailiff](#the-bailiff) */
  bailiff: define(
    creature(
      89,
      { ...MACHINE, width: 0.8, height: 0.94, cut: 0.22, mass: 70, health: 260, armour: 25 },
      {
        gait: 'fly',
        speed: 6.5,
        agility: 22,
        roams: 0,
        reach: 0.45,
        delivers: true,
        appetite: 40,
        breeds: 60,
        searches: 6000,
        habits: ['wild', 'drops-in'],
      },
      [want('steals', 14, 'load')],
    ),
    {
      fields: {
        ...CREATURE_FIELDS,
        range: number(1, MAX_BEAT, 30),
        text: optional(TEXT),
        stays: number(4, 600, 40),
      },
    },
  ),
};
