/** Every kind of ammunition. The explorer and the turrets fire them by the same rules. */
import { keysOf } from '../../../core/lists.ts';

export interface Blast {
  readonly radius: number;
  /** At the centre. Both fade to nothing at the radius. */
  readonly damage: number;
  readonly impulse: number;
}

export interface Ammo {
  /** Its name, and what it is for, as the player is told. */
  readonly title: string;
  readonly use: string;
  /** Tiles/s at the muzzle. */
  readonly speed: number;
  readonly radius: number;
  readonly damage: number;
  /** kg·tiles/s given to what it strikes, and taken from whoever fires it. */
  readonly impulse: number;
  readonly recoil: number;
  /** Seconds: between shots, and until a shot is spent or goes off. */
  readonly reload: number;
  readonly life: number;
  /** The share of a full charge that a shot takes. */
  readonly cost: number;
  /** The share of gravity that it feels. Negative rises. */
  readonly weight: number;
  /** What it does on meeting something. `pierce` passes through things, but not rock. */
  readonly onContact: 'end' | 'bounce' | 'stick' | 'pierce';
  readonly blast: Blast | null;
  readonly effect: 'burn' | 'freeze' | 'hook' | null;
  /** Radians a second that it turns towards heat. */
  readonly homing: number;
  /** It goes off when a foe, or a foe's missile, comes this near. */
  readonly proximity: number;
  /** Shards that it scatters when it ends. */
  readonly shards: number;
  readonly endsInWater: boolean;
  readonly canBeShotDown: boolean;
}

const PLAIN: Omit<Ammo, 'title' | 'use' | 'speed' | 'reload' | 'cost'> = {
  radius: 0.08,
  damage: 0,
  impulse: 0,
  recoil: 0,
  life: 3,
  weight: 0,
  onContact: 'end',
  blast: null,
  effect: null,
  homing: 0,
  proximity: 0,
  shards: 0,
  endsInWater: false,
  canBeShotDown: false,
};

/** In the order of the number keys. Inputs store a weapon by its place here. */
const WEAPON_TABLE = {
  blaster: {
    ...PLAIN,
    title: 'Blaster',
    use: 'Quick and cheap',
    speed: 26,
    reload: 0.18,
    cost: 0.02,
    damage: 9,
    impulse: 22,
  },
  flak: {
    ...PLAIN,
    title: 'Flak',
    use: 'Bursts, and reaches round corners',
    speed: 15,
    reload: 0.6,
    cost: 0.12,
    life: 0.5,
    damage: 6,
    recoil: 40,
    proximity: 1.6,
    shards: 18,
  },
  grenade: {
    ...PLAIN,
    title: 'Grenades',
    use: 'Bounce, then blow',
    speed: 11,
    reload: 0.8,
    cost: 0.2,
    life: 2.2,
    radius: 0.14,
    weight: 1,
    impulse: 10,
    onContact: 'bounce',
    blast: { radius: 3, damage: 70, impulse: 900 },
  },
  rocket: {
    ...PLAIN,
    title: 'Light rockets',
    use: 'Cut chains and dent doors',
    speed: 17,
    reload: 0.55,
    cost: 0.125,
    life: 5,
    damage: 30,
    impulse: 60,
    recoil: 25,
    blast: { radius: 1.5, damage: 20, impulse: 300 },
  },
  shell: {
    ...PLAIN,
    title: 'Mortar',
    use: 'Lobs over cover',
    speed: 14,
    reload: 0.8,
    cost: 0.16,
    life: 8,
    radius: 0.12,
    weight: 1,
    damage: 14,
    impulse: 260,
    recoil: 70,
    blast: { radius: 1.2, damage: 14, impulse: 160 },
  },
  seeker: {
    ...PLAIN,
    title: 'Heat seekers',
    use: 'Chase whatever is hottest',
    speed: 6,
    reload: 0.9,
    cost: 0.2,
    life: 7,
    radius: 0.14,
    damage: 16,
    impulse: 60,
    homing: 3.2,
    canBeShotDown: true,
    blast: { radius: 1.3, damage: 14, impulse: 220 },
  },
  mine: {
    ...PLAIN,
    title: 'Sticky mines',
    use: 'Stick, then break rubble',
    speed: 9,
    reload: 1.2,
    cost: 0.45,
    life: 3.5,
    radius: 0.16,
    weight: 0.6,
    onContact: 'stick',
    canBeShotDown: true,
    blast: { radius: 2.6, damage: 260, impulse: 1500 },
  },
  flame: {
    ...PLAIN,
    title: 'Flamer',
    use: 'Burns wood, melts ice',
    speed: 9,
    reload: 0.05,
    cost: 0.016,
    life: 0.55,
    radius: 0.2,
    weight: -0.5,
    damage: 2,
    effect: 'burn',
    endsInWater: true,
  },
  frost: {
    ...PLAIN,
    title: 'Freezing ray',
    use: 'Stills turrets, freezes water',
    speed: 45,
    reload: 0.45,
    cost: 0.12,
    life: 0.25,
    effect: 'freeze',
    endsInWater: true,
  },
  slug: {
    ...PLAIN,
    title: 'Piercing slug',
    use: 'Goes through doors',
    speed: 120,
    reload: 1,
    cost: 0.3,
    life: 0.4,
    radius: 0.04,
    damage: 48,
    impulse: 50,
    recoil: 200,
    onContact: 'pierce',
  },
  tether: {
    ...PLAIN,
    title: 'Tether',
    use: 'Fetches things, or hauls you',
    speed: 34,
    reload: 0.5,
    cost: 0.08,
    life: 0.36,
    effect: 'hook',
  },
  pusher: {
    ...PLAIN,
    title: 'Pusher',
    use: 'Shoves without harm',
    speed: 14,
    reload: 0.5,
    cost: 0.1,
    life: 0.7,
    radius: 0.25,
    impulse: 1400,
    recoil: 220,
    onContact: 'pierce',
  },
} satisfies Record<string, Ammo>;

export type WeaponName = keyof typeof WEAPON_TABLE;
export type AmmoName = WeaponName | 'shard';
export const WEAPONS: readonly WeaponName[] = keysOf(WEAPON_TABLE);

export const AMMO: Record<AmmoName, Ammo> = {
  ...WEAPON_TABLE,
  shard: {
    ...PLAIN,
    title: 'Shard',
    use: 'What flak bursts into',
    speed: 16,
    reload: 0,
    cost: 0,
    life: 0.26,
    radius: 0.14,
    damage: 22,
    impulse: 12,
  },
};
