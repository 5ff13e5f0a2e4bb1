/** Every kind of ammunition. The explorer and the turrets fire them by the same rules. */
import { keysOf } from '../../../core/lists.ts';

export interface Blast {
  readonly radius: number;
  /** Values at the centre. Both fall off to 0 at the radius. */
  readonly damage: number;
  readonly impulse: number;
}

export interface Ammo {
  /** The name and the description that the player sees. */
  readonly title: string;
  readonly use: string;
  /** Tiles/s at the muzzle. */
  readonly speed: number;
  readonly radius: number;
  readonly damage: number;
  /** Multiplies the damage of a direct hit on wood. */
  readonly againstWood: number;
  /** In kg·tiles/s: the impulse on the target, and the recoil on the shooter. */
  readonly impulse: number;
  readonly recoil: number;
  /** In seconds: the cooldown between shots, and the time until a shot expires or explodes. */
  readonly reload: number;
  readonly life: number;
  /** The fraction of a full charge that a shot uses. */
  readonly cost: number;
  /** The gravity scale. A negative one makes it rise. */
  readonly weight: number;
  /** What it does on a hit. `pierce` passes through things, but not rock. */
  readonly onContact: 'end' | 'bounce' | 'stick' | 'pierce';
  readonly blast: Blast | null;
  readonly effect: 'burn' | 'freeze' | 'hook' | null;
  /** Its turn rate towards heat, in radians per second. */
  readonly homing: number;
  /** Proximity fuse: it explodes when an enemy, or an enemy missile, is this near. */
  readonly proximity: number;
  /** Shards that it scatters when it ends. */
  readonly shards: number;
  readonly endsInWater: boolean;
  readonly canBeShotDown: boolean;
  /** Only perks set these: the extra shots to each side, whether it bounces off rock and lights what is not frozen, and the seconds for which it stills a mind. */
  readonly fan: number;
  readonly glances: boolean;
  readonly kindles: boolean;
  readonly chills: number;
}

const PLAIN: Omit<Ammo, 'title' | 'use' | 'speed' | 'reload' | 'cost'> = {
  radius: 0.08,
  damage: 0,
  againstWood: 1,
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
  fan: 0,
  glances: false,
  kindles: false,
  chills: 0,
};

/** In the order of the number keys. Inputs store a weapon by its index here. */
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
    use: 'Cut chains, wreck wood, dent doors',
    speed: 17,
    reload: 0.55,
    cost: 0.125,
    life: 5,
    damage: 30,
    againstWood: 3,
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

export function isWeapon(name: string): name is WeaponName {
  return Object.hasOwn(WEAPON_TABLE, name);
}
