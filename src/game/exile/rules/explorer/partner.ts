/** The second explorer, who can join and leave at any tick. */
import type { Input } from '../../../core/input.ts';
import type { Point } from '../../../core/maths.ts';
import { PARTNER_ID, startOf } from '../content.ts';
import { announceBy } from '../events.ts';
import { join } from '../life/companion.ts';
import { addThing, createThing, removeThing, warp } from '../things/spawn.ts';
import { healthOf, isCompanion, isExplorer, isFixture, type Explorer, type Thing } from '../things/thing.ts';
import { ACTION, explorersOf, thingBy, type ExileWorld } from '../world.ts';
import { releaseLoad } from './carrying.ts';
import { addSuit } from './suit.ts';

/** In tiles, from centre to centre; and how far from that a free spot is looked for. */
const BESIDE = 0.9;
const LEEWAY = 0.6;

/** To the right of an explorer or else to the left, and never across a door. In a tight place they start as one. */
export function spotBeside({ scratch: { space } }: ExileWorld, explorer: Explorer, arriving: Thing): Point {
  for (const side of [1, -1]) {
    const wanted = { x: explorer.x + side * BESIDE, y: explorer.y };
    const spot = space.findFreeSpot(arriving, wanted, LEEWAY, (thing) => thing.isSolid && thing !== arriving);
    if (spot && space.isClear(explorer, spot, isFixture)) return spot;
  }
  return { x: explorer.x, y: explorer.y };
}

/** It has all that the first has found, and is no healthier, so that leaving and joining mends nothing. */
export function addPartner(world: ExileWorld): void {
  const [first] = explorersOf(world);
  const second = createThing(world.nextSerial++, PARTNER_ID, 'player', first);
  addSuit(world, second);
  if (!isExplorer(second)) return;
  const { weapons, weapon, parts, perks, tuning, cells, relics, home, aim } = first.suit;
  Object.assign(second.suit, { weapon, tuning, cells, relics, home: { ...home }, aim: { ...aim } });
  Object.assign(second.suit, { weapons: [...weapons], parts: [...parts], perks: [...perks] });
  second.fullHealth = first.fullHealth;
  second.health = healthOf(first) * first.fullHealth;
  second.armour = startOf(world.content).armour ?? second.armour;
  Object.assign(second, spotBeside(world, first, second), { vx: first.vx, vy: first.vy });
  addThing(world, second);
  world.scratch.space.update(world.things);
  announceBy(world, second, { type: 'arrive' });
}

/** What was in its pockets goes to the first's, or to the first's feet. A load stays where it is. */
export function removePartner(world: ExileWorld): void {
  const [first, second] = explorersOf(world);
  releaseLoad(world, second);
  for (const thing of second.suit.pockets.filter((each) => each !== null)) {
    const pocket = first.suit.pockets.indexOf(null);
    if (pocket >= 0) {
      first.suit.pockets[pocket] = thing;
    } else {
      addThing(world, thing);
      warp(world, thing, first);
    }
  }
  const companion = thingBy(world, second.suit.companion);
  if (companion && isCompanion(companion)) join(first, companion);
  // A scene that only the second was watching is played again when the first comes to it.
  if (world.scene?.absent === first.serial) world.scene = null;
  announceBy(world, second, { type: 'depart' });
  removeThing(world, second);
  world.scratch.puzzlesListedAt.length = 0;
  world.scratch.space.update(world.things);
}

/** `input` is the second player's. Nobody comes or goes while a suit is down, which would dodge the rescue. */
export function admitPartner(world: ExileWorld, input: Input | undefined): void {
  const explorers = explorersOf(world);
  const wish = explorers.length === 1 ? ACTION.join : ACTION.leave;
  if (!input || !(input.held & wish) || explorers.some(({ health }) => health <= 0)) return;
  if (wish === ACTION.join) addPartner(world);
  else if (!world.content.needsTwo) removePartner(world);
}
