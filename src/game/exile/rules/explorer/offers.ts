/** What an explorer takes by choice: a weapon from a rack, or one of several offers. */
import { distance } from '../../../core/maths.ts';
import type { Reward } from '../content.ts';
import { announceBy } from '../events.ts';
import { boxGap } from '../physics/shape.ts';
import { wakeWhere } from '../sleep.ts';
import {
  isFixture,
  type Explorer,
  type ReadonlyExplorer,
  type ReadonlyThing,
  type Thing,
} from '../things/thing.ts';
import { isWeapon, type WeaponName } from '../weapons/ammo.ts';
import { explorersOf, specOf, type ExileWorld, type ReadonlyWorld } from '../world.ts';
import { giveReward } from './suit.ts';

/** In tiles. */
const REACH = 1.1;

function holstersOf({ content }: ReadonlyWorld, { suit }: ReadonlyExplorer): number {
  return (content.expedition?.holsters ?? Infinity) + suit.tuning.holsters;
}

/** The weapon that a new one would replace: the one in hand, or else the oldest. The first is always kept. */
export function spareWeaponOf(world: ReadonlyWorld, explorer: ReadonlyExplorer): WeaponName | undefined {
  const { weapons, weapon } = explorer.suit;
  if (weapons.length < holstersOf(world, explorer)) return undefined;
  return weapon === null || weapon === weapons[0] ? weapons[1] : weapon;
}

/** Makes room for a reward, if it is a weapon that the explorer lacks. */
function makeRoomFor(world: ExileWorld, explorer: Explorer, reward: Reward): void {
  const { weapons } = explorer.suit;
  const spare = isWeapon(reward) && !weapons.includes(reward) && spareWeaponOf(world, explorer);
  if (spare) weapons.splice(weapons.indexOf(spare), 1);
}

export function rewardOf(world: ReadonlyWorld, thing: ReadonlyThing): Reward {
  return specOf(world, thing, thing.type === 'rack' ? 'rack' : 'offer').gives;
}

function isOnOffer(world: ReadonlyWorld, explorer: ReadonlyExplorer, thing: ReadonlyThing): boolean {
  if (thing.type !== 'offer' && thing.type !== 'rack') return false;
  const isOwned = explorer.suit.weapons.some((weapon) => weapon === rewardOf(world, thing));
  return (
    !isOwned && boxGap(explorer, thing) < REACH && world.scratch.space.isClear(thing, explorer, isFixture)
  );
}

export function offerInReach(world: ReadonlyWorld, explorer: ReadonlyExplorer): ReadonlyThing | undefined {
  return world.things
    .filter((thing) => isOnOffer(world, explorer, thing))
    .toSorted((a, b) => distance(a, explorer) - distance(b, explorer))
    .at(0);
}

/** A rack does not mend the suit as a find does, since it never runs out. */
function takeFromRack(world: ExileWorld, explorer: Explorer, rack: ReadonlyThing): void {
  const { gives } = specOf(world, rack, 'rack');
  makeRoomFor(world, explorer, gives);
  explorer.suit.weapons.push(gives);
  explorer.suit.weapon = gives;
  announceBy(world, explorer, { type: 'find', reward: gives }, rack);
}

export function takeOffer(world: ExileWorld, explorer: Explorer): void {
  const offer = offerInReach(world, explorer);
  if (!offer) return;
  if (offer.type === 'rack') return takeFromRack(world, explorer, offer);
  const { gives, choice } = specOf(world, offer, 'offer');
  const isRival = (thing: Thing): boolean =>
    thing.type === 'offer' && specOf(world, thing, 'offer').choice === choice;
  wakeWhere(world, isRival);
  for (const rival of world.things.filter(isRival)) rival.health = 0;
  grant(world, explorer, gives, offer);
}

/** Every explorer gets what one of them finds. */
export function grant(world: ExileWorld, finder: Explorer, reward: Reward, source: ReadonlyThing): void {
  for (const explorer of explorersOf(world)) {
    makeRoomFor(world, explorer, reward);
    giveReward(explorer, reward);
  }
  announceBy(world, finder, { type: 'find', reward }, source);
}

/** An explorer with a holster free needs no press. */
export function updateRack(world: ExileWorld, rack: Thing): void {
  for (const explorer of explorersOf(world)) {
    if (isOnOffer(world, explorer, rack) && !spareWeaponOf(world, explorer))
      takeFromRack(world, explorer, rack);
  }
}
