/** What an Expedition starts with. Every kit is one weapon and one perk, so none is stronger than another. */
import { keysOf } from '../../core/lists.ts';
import type { Feat } from '../rules/expedition/score.ts';
import type { PerkName } from '../rules/explorer/perks.ts';
import type { WeaponName } from '../rules/weapons/ammo.ts';

interface Kit {
  readonly weapon: WeaponName;
  readonly perk: PerkName;
  /** The feat that unlocks it, and how the player is told of that. */
  readonly lock: { readonly feat: Feat; readonly text: string } | null;
}

const KIT_TABLE = {
  surveyor: { weapon: 'flak', perk: 'reserve', lock: null },
  poacher: {
    weapon: 'tether',
    perk: 'muffler',
    lock: { feat: 'stealth', text: 'Go two kilometres down before the stalker wakes' },
  },
  sapper: {
    weapon: 'mine',
    perk: 'apron',
    lock: { feat: 'force', text: 'Blast through three chambers’ doors in one run' },
  },
  stoker: { weapon: 'flame', perk: 'scorcher', lock: { feat: 'guardian', text: 'Beat a guardian' } },
  aeronaut: { weapon: 'pusher', perk: 'gasbag', lock: { feat: 'core', text: 'Bring a core home' } },
} satisfies Record<string, Kit>;

export type KitName = keyof typeof KIT_TABLE;
export const KITS: Readonly<Record<KitName, Kit>> = KIT_TABLE;
export const KIT_NAMES: readonly KitName[] = keysOf(KIT_TABLE);

export function kitNamed(name: string | undefined): KitName {
  return KIT_NAMES.find((each) => each === name) ?? KIT_NAMES[0];
}
