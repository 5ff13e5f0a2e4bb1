import { BLASTPROOF, define, FIXTURE, type Base } from './kind.ts';
import { BEAST, creature, ifWild, MACHINE, SLIPPERY, SMALL, WALKS, want } from './species.ts';

const WHEELED: Base = { ...MACHINE, friction: 0.6 };
const TITAN = { health: 600, armour: 130 };

export const CREATURES = {
  /** Glows for 3.5 tiles */
  glimmer: creature(
    52,
    { ...SMALL, width: 0.32, height: 0.28, mass: 2, health: 5, glow: 3.5, fits: 'pocket' },
    { gait: 'fly', speed: 4.5, roams: 1.5, isHomebound: false, breeds: 10 },
    [ifWild(want('flees', 2, 'flitter', 'gulper')), want('follows', 9, 'light')],
  ),
  /** Floats. Sleeps for 10 s after a meal, and stays there */
  lummox: creature(
    53,
    { ...BEAST, width: 1.3, height: 0.94, cut: 0.28, mass: 260, density: 0.8, health: 400, armour: 60 },
    {
      ...WALKS,
      speed: 2.8,
      roams: 0.4,
      isHomebound: false,
      nap: 10,
      appetite: 40,
      breeds: 45,
      ears: 'timid',
      habits: ['herds'],
    },
    [want('flees', 4, 'fire'), ifWild(want('flees', 9, 'stalker', 'delver')), want('eats', 9, 'fruit')],
  ),
  /** Leaps 3 tiles. Steals a key also from the hand, and keeps it. Drops its loot to eat, then sleeps for 10 s */
  filch: creature(
    54,
    { ...BEAST, width: 0.42, height: 0.44, mass: 14, health: 40, armour: 12, isSmall: true },
    { gait: 'hop', agility: 20, speed: 4.5, roams: 1, reach: 0.35, nap: 10, ears: 'curious' },
    [
      ifWild(want('flees', 5, 'tyke', 'stalker', 'sidler')),
      want('eats', 11, 'fruit'),
      want('steals', 9, 'trinket'),
      want('flees', 3, 'explorer'),
    ],
  ),
  /** Sleeps for 14 s after a meal, and can then be passed. Its bite throws the suit back */
  snapjaw: creature(
    55,
    { ...FIXTURE, width: 0.9, height: 1, material: 'flesh', health: 300, armour: 80 },
    {
      gait: 'rooted',
      reach: 0.9,
      nap: 14,
      temper: 'fights',
      appetite: 14,
      bite: { damage: 14, shove: 12, seconds: 0.7 },
    },
    [want('bites', 6, 'boss'), want('eats', 4, 'morsel'), want('bites', 4, 'explorer')],
  ),
  /** Charges along its own level, for up to 1.8 s. Its blow of 125 breaks rubble */
  bullhead: creature(
    56,
    { ...BEAST, width: 1.2, height: 0.84, cut: 0.22, mass: 95, health: 300, armour: 80 },
    {
      gait: 'walk',
      speed: 11,
      agility: 30,
      roams: 1,
      temper: 'fights',
      ears: 'curious',
      bite: { damage: 22, shove: 11, seconds: 2 },
    },
    [
      want('charges', 11, 'boss', 'explorer', 'companion', 'bullhead'),
      ifWild(want('charges', 8, 'stalker', 'tyke')),
      ifWild(want('eats', 4, 'fruit')),
    ],
  ),
  /** Rises, and lifts 32 kg besides itself. Any hit or flame sets it off, like a barrel */
  bloat: creature(
    57,
    {
      ...SLIPPERY,
      width: 0.8,
      height: 0.8,
      cut: 0.24,
      mass: 20,
      drag: 8,
      health: 8,
      fits: 'hands',
      blast: { radius: 2.8, damage: 230, impulse: 900 },
    },
    { gait: 'drift', temper: null },
  ),
  /** A wasp */
  stinger: creature(
    58,
    { ...SMALL, width: 0.36, height: 0.3, mass: 4, health: 16, traits: ['pest'] },
    {
      gait: 'fly',
      speed: 7.5,
      agility: 26,
      roams: 1.5,
      temper: 'fights',
      ears: 'curious',
      habits: ['herds'],
      bite: { damage: 11, shove: 7, seconds: 0.8 },
    },
    [
      want('flees', 4.5, 'fire'),
      want('bites', 6, 'explorer', 'lummox', 'sentry'),
      ifWild(want('bites', 4, 'dray', 'sidler')),
    ],
  ),
  /** Follows fruit also in the hand */
  gulper: creature(
    59,
    { ...SLIPPERY, width: 0.9, height: 0.66, mass: 24, health: 120, armour: 12 },
    { gait: 'fly', speed: 8, agility: 20, reach: 0.45, isHomebound: false, appetite: 15, ears: 'timid' },
    [
      ifWild(want('flees', 5, 'sidler', 'stalker')),
      want('eats', 9, 'stinger'),
      want('eats', 8, 'glimmer'),
      ifWild(want('eats', 8, 'tinder')),
      want('follows', 10, 'fruit'),
    ],
  ),
  /** Eats only what is in the water */
  darter: creature(
    60,
    { ...SMALL, width: 0.4, height: 0.26, mass: 5, density: 1, health: 12 },
    { gait: 'swim', speed: 6, agility: 24, roams: 1, ears: 'timid', habits: ['herds'] },
    [want('flees', 4, 'explorer', 'lamprey', 'dowager'), want('eats', 8, 'fruit')],
  ),
  /** Hunts only in the water. Sleeps for 24 s after a meal */
  lamprey: creature(
    61,
    { ...SLIPPERY, width: 1.2, height: 0.44, mass: 60, density: 1, health: 200, armour: 55 },
    {
      gait: 'swim',
      speed: 6.5,
      agility: 24,
      roams: 3,
      nap: 24,
      appetite: 35,
      temper: 'fights',
      ears: 'curious',
      bite: { damage: 26, shove: 9, seconds: 1 },
    },
    [ifWild(want('flees', 5, 'dowager')), want('eats', 9, 'darter', 'tuffet'), want('bites', 9, 'explorer')],
  ),
  /** It is alight, but for 4 s after water or frost */
  cinder: creature(
    62,
    {
      ...BEAST,
      width: 0.7,
      height: 0.42,
      mass: 22,
      density: 1.4,
      health: 90,
      armour: 12,
      burnRate: 0,
      fits: 'hands',
    },
    { ...WALKS, speed: 3, roams: 1, isHomebound: false, isAlight: true },
    [
      ifWild(want('flees', 4, 'snuffer', 'delver')),
      ifWild(want('eats', 3, 'tinder')),
      want('follows', 7, 'wood'),
    ],
  ),
  /** Flees only a light that reaches it, and bites only an unlit suit, which it throws back */
  shade: creature(
    63,
    { ...SLIPPERY, width: 0.94, height: 0.8, cut: 0.26, mass: 60, health: 400, ...BLASTPROOF },
    {
      gait: 'fly',
      speed: 9,
      agility: 22,
      temper: 'fights',
      ears: 'curious',
      bite: { damage: 30, shove: 13, seconds: 0.9 },
    },
    [want('flees', 9, 'light'), want('bites', 8, 'explorer'), ifWild(want('eats', 7, 'flitter', 'tinder'))],
  ),
  /** A gentle giant, which can be ridden. Its neck and tail reach far beyond its body, and nothing collides with them */
  strider: creature(
    73,
    { ...BEAST, width: 2.4, height: 3.4, cut: 0.5, mass: 900, health: 900, armour: 130 },
    {
      ...WALKS,
      speed: 3,
      agility: 38,
      roams: 4,
      reach: 1.6,
      appetite: 45,
      breeds: 120,
      habits: ['herds', 'mount'],
    },
    [want('flees', 5, 'fire', 'stalker'), want('eats', 9, 'fruit')],
  ),
  /** A large wasp */
  matriarch: creature(
    64,
    { ...SLIPPERY, ...TITAN, width: 2.1, height: 1.7, cut: 0.5, mass: 95, health: 480 },
    { gait: 'fly', speed: 3.6, agility: 9, temper: null, bite: { damage: 28, shove: 13, seconds: 1.5 } },
    [want('bites', 15, 'companion', 'explorer')],
  ),
  /** Has a blaster */
  sentry: creature(
    65,
    {
      ...MACHINE,
      width: 0.7,
      height: 0.62,
      mass: 30,
      health: 60,
      traits: ['pest'],
      blast: { radius: 1.4, damage: 8, impulse: 200 },
    },
    { gait: 'fly', speed: 2.5, roams: 3, ammo: 'blaster', temper: 'fights', ears: 'curious' },
    [
      want('shoots', 8, 'companion', 'explorer', 'filch', 'stinger', 'cinder'),
      ifWild(want('shoots', 8, 'stalker', 'tyke', 'sidler')),
    ],
  ),
  /** Puts what it takes down at home, and takes nothing from the hand */
  porter: creature(
    66,
    { ...WHEELED, width: 0.94, height: 0.78, cut: 0.2, mass: 90, health: 400, armour: 130 },
    { ...WALKS, speed: 3.6, roams: 0, delivers: true, reach: 0.3 },
    [want('steals', 14, 'cargo')],
  ),
  /** Has a freezing ray */
  snuffer: creature(
    67,
    { ...MACHINE, width: 0.74, height: 0.7, mass: 35, health: 200, armour: 55 },
    { gait: 'fly', speed: 4.5, roams: 1, ammo: 'frost', temper: 'fights' },
    [want('shoots', 11, 'fire')],
  ),
  /** Explodes hard enough to break rubble beside it */
  tick: creature(
    68,
    {
      ...WHEELED,
      width: 0.42,
      height: 0.34,
      mass: 12,
      health: 18,
      isSmall: true,
      traits: ['pest'],
      blast: { radius: 2.4, damage: 190, impulse: 700 },
    },
    { ...WALKS, speed: 5, roams: 1, reach: 0.6, temper: 'fights', ears: 'curious' },
    [want('bursts', 8, 'fire', 'companion', 'warmth')],
  ),
  /** Has a pusher */
  blower: creature(
    69,
    { ...MACHINE, width: 0.82, height: 0.82, cut: 0.24, mass: 90, health: 200, armour: 55 },
    { gait: 'fly', speed: 2, roams: 0.5, ammo: 'pusher', temper: 'fights' },
    [want('shoots', 7, 'companion', 'explorer', 'loose')],
  ),
  /** Has a mortar, and closes to 9 tiles */
  evictor: creature(
    70,
    {
      ...WHEELED,
      ...TITAN,
      width: 1.9,
      height: 2,
      cut: 0.4,
      mass: 600,
      blast: { radius: 3, damage: 20, impulse: 900 },
    },
    { ...WALKS, speed: 2.4, ammo: 'shell', isHomebound: false, temper: null },
    [want('shoots', 17, 'companion', 'explorer')],
  ),
  /** Has heat seekers */
  landlord: creature(
    71,
    {
      ...MACHINE,
      ...TITAN,
      width: 3,
      height: 3,
      cut: 0.8,
      mass: Infinity,
      blast: { radius: 5, damage: 10, impulse: 900 },
    },
    { gait: 'rooted', ammo: 'seeker', temper: null },
    [want('shoots', 16, 'fire', 'companion', 'explorer')],
  ),
  /** A companion, which joins the player who comes near it. Sent along the aim, it flies up to 14 tiles to the first rock or fixture, and stays. Only there does it weigh anything, touch things, give light for 5 tiles, and count as warm */
  tuppence: define(
    {
      ...SMALL,
      width: 0.44,
      height: 0.44,
      cut: 0.12,
      mass: 35,
      density: 1.5,
      health: 1000,
      armour: Infinity,
    },
    { tile: 51, behaviour: 'companion', traits: ['kept'], material: 'metal', side: 'crew', heat: 2, glow: 5 },
  ),
};
