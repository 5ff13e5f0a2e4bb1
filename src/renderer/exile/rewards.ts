/** How each reward is shown and described. */
import { SUIT_PARTS, type Reward } from '../../game/exile/rules/content.ts';
import { isPerk, PERKS, type PerkName } from '../../game/exile/rules/explorer/perks.ts';
import { AMMO, isWeapon, type WeaponName } from '../../game/exile/rules/weapons/ammo.ts';

export interface Description {
  readonly title: string;
  readonly use: string;
}

const OTHERS: Record<Exclude<Reward, WeaponName | PerkName>, Description> = {
  booster: { title: 'Booster', use: 'Hold {boost} to fly harder, even against a wind' },
  fins: { title: 'Fins', use: 'You can swim against a current' },
  lamp: { title: 'Lamp', use: 'It draws what loves light, and drives off what fears it' },
  liner: { title: 'Liner', use: 'Fire and furnaces cannot hurt you' },
  cell: { title: 'Power cell', use: 'Your weapon charge goes further' },
  plating: { title: 'Plating', use: 'Your suit stands more blows' },
  relic: { title: 'A jade tile', use: 'It is very old' },
};

export function describeReward(reward: Reward): Description {
  if (isWeapon(reward)) return AMMO[reward];
  return isPerk(reward) ? PERKS[reward] : OTHERS[reward];
}

export function iconOf(reward: Reward): string {
  if (isWeapon(reward)) return `exile/gun-${reward}`;
  if (isPerk(reward)) return `exile/perk-${reward}`;
  return SUIT_PARTS.some((part) => part === reward) ? `cave-machines/find-${reward}` : `exile/find-${reward}`;
}
