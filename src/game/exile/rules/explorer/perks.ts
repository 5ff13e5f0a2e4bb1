/** Perks: lasting changes to the suit and its weapons. They multiply or add, so any of them combine. */
import { keysOf } from '../../../core/lists.ts';
import { AMMO, type Ammo, type AmmoName, type Blast } from '../weapons/ammo.ts';

/** Each of these multiplies the suit's usual figure. */
const SCALES = {
  boost: 1,
  boostDrain: 1,
  /** The weight of the suit and of its load, in flight and unless it dives. */
  weight: 1,
  loadWeight: 1,
  wind: 1,
  noise: 1,
  throwing: 1,
  /** Damage to the suit: all of it, and that of blasts and of collisions. */
  harm: 1,
  blastHarm: 1,
  crashHarm: 1,
};

/** Each of these is added. */
const BONUSES = {
  holsters: 0,
  rescues: 0,
  /** The fraction of its health to which the suit mends by itself. */
  mendsTo: 0,
  /** Damage: to what the suit boosts into, and to whatever bites it. */
  ram: 0,
  thorns: 0,
  /** Health for each machine or turret that is destroyed nearby. */
  salvage: 0,
  /** Flames a second, from the boost. */
  exhaust: 0,
};

/** What a suit's perks add up to. `rounds` has a bit for each perk that changes its shots. */
export type Tuning = Readonly<typeof SCALES & typeof BONUSES & { rounds: number }>;

const PERK_FAMILIES = ['jets', 'guns', 'hull'] as const;
export type PerkFamily = (typeof PERK_FAMILIES)[number];

interface Perk {
  /** The name and the description that the player sees. */
  readonly title: string;
  readonly use: string;
  readonly family: PerkFamily;
  readonly scales?: Partial<typeof SCALES>;
  readonly adds?: Partial<typeof BONUSES>;
  /** The fields that it changes, in any weapon that does damage. */
  readonly rounds?: (ammo: Ammo) => Partial<Ammo>;
  /** It changes only the weapons in BOLTS. */
  readonly isForBolts?: boolean;
}

/** A puzzle may count on where any other weapon's shot goes. */
const BOLTS: readonly AmmoName[] = ['blaster', 'slug'];
const CAP: Blast = { radius: 0.9, damage: 7, impulse: 90 };

function harder({ damage, blast }: Ammo, by: number): Partial<Ammo> {
  return { damage: damage * by, blast: blast && { ...blast, damage: blast.damage * by } };
}

/** Those that change shots are applied in this order, and there can be 31 at most. */
const PERK_TABLE = {
  caps: {
    title: 'Percussion caps',
    use: 'Blaster bolts and slugs burst where they land',
    family: 'guns',
    rounds: () => ({ blast: CAP }),
    isForBolts: true,
  },
  trident: {
    title: 'Trident',
    use: 'Bolts and slugs go in threes, for twice the charge',
    family: 'guns',
    rounds: ({ cost }) => ({ fan: 1, cost: 2 * cost }),
    isForBolts: true,
  },
  carom: {
    title: 'Carom',
    use: 'Bolts and slugs bounce off rock',
    family: 'guns',
    rounds: ({ life }) => ({ glances: true, life: Math.min(life, 1.2) }),
    isForBolts: true,
  },
  bloodhound: {
    title: 'Bloodhound',
    use: 'Blaster bolts bend towards guns and machines',
    family: 'guns',
    rounds: ({ onContact }) => ({ homing: onContact === 'pierce' ? 0 : 2.6 }),
    isForBolts: true,
  },
  sledge: {
    title: 'Sledge',
    use: 'Shots hit half as hard again, and kick you back',
    family: 'guns',
    rounds: (ammo) => ({ ...harder(ammo, 1.5), impulse: 3 * ammo.impulse, recoil: ammo.recoil + 45 }),
  },
  'hair-trigger': {
    title: 'Hair trigger',
    use: 'You fire nearly twice as fast',
    family: 'guns',
    rounds: ({ reload }) => ({ reload: 0.55 * reload }),
  },
  tracer: {
    title: 'Tracer',
    use: 'Shots light what burns, and melt ice',
    family: 'guns',
    rounds: () => ({ kindles: true }),
  },
  'cold-iron': {
    title: 'Cold iron',
    use: 'A hit stills a creature or a gun, and makes it brittle',
    family: 'guns',
    rounds: () => ({ chills: 0.7 }),
  },
  'wide-charge': {
    title: 'Wide charge',
    use: 'Blasts reach further. They reach you, too',
    family: 'guns',
    rounds: ({ blast }) => ({ blast: blast && { ...blast, radius: 1.4 * blast.radius } }),
  },
  'hot-wire': {
    title: 'Hot wire',
    use: 'You deal double, and take half as much again',
    family: 'hull',
    scales: { harm: 1.5 },
    rounds: (ammo) => harder(ammo, 2),
  },
  afterburner: {
    title: 'Afterburner',
    use: 'A fiercer boost, and everything hears it',
    family: 'jets',
    scales: { boost: 1.25, noise: 1.25 },
  },
  'deep-tank': {
    title: 'Deep tank',
    use: 'The boost lasts three times as long',
    family: 'jets',
    scales: { boostDrain: 0.5 },
  },
  gasbag: { title: 'Gasbag', use: 'You fall like a feather', family: 'jets', scales: { weight: 0.3 } },
  keel: { title: 'Storm keel', use: 'Winds hardly move you', family: 'jets', scales: { wind: 0.4 } },
  yoke: {
    title: 'Yoke',
    use: 'What you carry weighs a third. So will the core',
    family: 'jets',
    scales: { loadWeight: 0.35 },
  },
  muffler: {
    title: 'Muffler',
    use: 'Your jets and shots are hardly heard',
    family: 'jets',
    scales: { noise: 0.4 },
  },
  prow: {
    title: 'Prow',
    use: 'Boost into things to wreck them. Crashes do not hurt',
    family: 'jets',
    scales: { crashHarm: 0 },
    adds: { ram: 70 },
  },
  scorcher: {
    title: 'Scorcher',
    use: 'The boost leaves flame behind',
    family: 'jets',
    adds: { exhaust: 15 },
  },
  apron: {
    title: 'Blast apron',
    use: 'Blasts throw you, but do not hurt',
    family: 'hull',
    scales: { blastHarm: 0 },
  },
  salvager: {
    title: 'Salvager',
    use: 'Each wrecked gun or machine mends you',
    family: 'hull',
    adds: { salvage: 20 },
  },
  'live-hull': {
    title: 'Live hull',
    use: 'Whatever bites you regrets it',
    family: 'hull',
    adds: { thorns: 65 },
  },
  'self-seal': {
    title: 'Self-seal',
    use: 'The suit mends much further by itself',
    family: 'hull',
    adds: { mendsTo: 0.45 },
  },
  reserve: { title: 'Reserve', use: 'One more rescue', family: 'hull', adds: { rescues: 1 } },
  bandolier: { title: 'Bandolier', use: 'Carry two more weapons', family: 'hull', adds: { holsters: 2 } },
  'long-arm': {
    title: 'Long arm',
    use: 'You throw three times as hard, even the core',
    family: 'hull',
    scales: { throwing: 3 },
  },
} satisfies Record<string, Perk>;

export type PerkName = keyof typeof PERK_TABLE;
export const PERKS: Readonly<Record<PerkName, Perk>> = PERK_TABLE;
export const PERK_NAMES: readonly PerkName[] = keysOf(PERK_TABLE);

const ROUNDS = PERK_NAMES.filter((name) => PERKS[name].rounds);

export function isPerk(name: string): name is PerkName {
  return Object.hasOwn(PERK_TABLE, name);
}

export function tuningOf(names: readonly PerkName[]): Tuning {
  const tuning = { ...SCALES, ...BONUSES, rounds: 0 };
  for (const name of names) {
    const { scales, adds, rounds } = PERKS[name];
    for (const key of keysOf(SCALES)) tuning[key] *= scales?.[key] ?? 1;
    for (const key of keysOf(BONUSES)) tuning[key] += adds?.[key] ?? 0;
    if (rounds) tuning.rounds |= 1 << ROUNDS.indexOf(name);
  }
  return tuning;
}

/** Memoises `ammoOf`, which every shot calls in every tick. */
const TUNED_AMMO = new Map<number, Partial<Record<AmmoName, Ammo>>>();

function tuned(weapon: AmmoName, rounds: number): Ammo {
  const ammo = AMMO[weapon];
  if (ammo.effect !== null || (ammo.damage === 0 && ammo.blast === null)) return ammo;
  return ROUNDS.filter((_, bit) => rounds & (1 << bit))
    .filter((name) => !PERKS[name].isForBolts || BOLTS.includes(weapon))
    .reduce((each, name) => Object.assign(each, PERKS[name].rounds?.(each)), { ...ammo });
}

/** A weapon's ammunition, as the perks in `rounds` change it. The flamer and the tools are never changed. */
export function ammoOf(name: AmmoName, rounds: number): Ammo {
  if (rounds === 0) return AMMO[name];
  const known = TUNED_AMMO.get(rounds) ?? {};
  TUNED_AMMO.set(rounds, known);
  return (known[name] ??= tuned(name, rounds));
}
