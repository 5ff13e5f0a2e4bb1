import { MAX_SLOTS } from '../core/input.ts';
import { sortedKeys } from '../core/lists.ts';
import {
  describeBody,
  rounded,
  stateOf,
  type Description,
  type Mode,
  type ThingSummary,
} from '../core/mode.ts';
import { DEGREE } from '../core/trig.ts';
import { hash } from '../files/codec.ts';
import { createPilot } from './pilot/crew.ts';
import { regionAt } from './rules/content.ts';
import { createWorld, restoreWorld } from './rules/create.ts';
import { rescuesLeft } from './rules/expedition/expedition.ts';
import { scoreOf } from './rules/expedition/score.ts';
import { endingOf } from './rules/journal.ts';
import { KINDS } from './rules/kinds/kinds.ts';
import { moodOf } from './rules/life/moods.ts';
import { isAsleep } from './rules/minds/mind.ts';
import { allThings } from './rules/sleep.ts';
import { step } from './rules/step.ts';
import { healthOf, type Explorer, type Thing } from './rules/things/thing.ts';
import { WEAPONS } from './rules/weapons/ammo.ts';
import { isOn } from './rules/wiring.ts';
import { ACTIONS, explorersOf, thingBy, type ExileWorld } from './rules/world.ts';

function describeThing(world: ExileWorld, thing: Thing): ThingSummary {
  const { id, type } = thing;
  const spec = world.content.things.get(id);
  const owner = explorersOf(world).find(({ suit }) => suit.pockets.some((each) => each === thing));
  // A door's body slides as it opens, so report its level position instead.
  const body = thing.door && spec ? { x: spec.x, y: spec.y, vx: 0, vy: 0 } : thing;
  const summary: ThingSummary = { id, type, ...describeBody(owner ?? body, healthOf(thing)) };
  if (thing.door) summary.open = isOn(world, id);
  else if (world.wiring.has(id)) summary.on = isOn(world, id);
  if (thing.turn) summary.angle = rounded(thing.turn.angle / DEGREE);
  if (thing.creature || thing.companion) summary.mood = moodOf(world, thing);
  if (thing.boss)
    Object.assign(summary, { boss: true, mood: thing.boss.state === 'dormant' ? 'calm' : 'angry' });
  if (thing.shot) summary.ammo = thing.shot.ammo;
  if (thing.burning > 0) summary.burning = true;
  if (thing.frozen > 0) summary.frozen = true;
  if (isAsleep(world, thing)) summary.asleep = true;
  if (owner) summary.pocketed = true;
  return summary;
}

function place(world: ExileWorld): string {
  return regionAt(world.content, explorersOf(world)[0]).name;
}

function describeExplorer(world: ExileWorld, explorer: Explorer): Description['player'] {
  const { suit } = explorer;
  return {
    ...describeBody(explorer, healthOf(explorer)),
    weapon: suit.weapon,
    charge: rounded(suit.charge),
    jets: rounded(suit.jets),
    suit: [...suit.parts],
    ...(suit.perks.length > 0 && { perks: [...suit.perks] }),
    ...(world.content.expedition && { weapons: [...suit.weapons], rescuesLeft: rescuesLeft(world) }),
    solved: [...world.solved],
    carrying: thingBy(world, suit.carrying)?.id ?? null,
  };
}

function describe(world: ExileWorld): Description {
  const players = explorersOf(world).map((explorer) => describeExplorer(world, explorer));
  const isListed = (thing: Thing): boolean =>
    world.content.things.get(thing.id)?.isNamed === true ||
    (!thing.suit && world.scratch.awake.has(thing.serial));
  return {
    place: place(world),
    ...(world.content.perilous && { difficulty: world.difficulty }),
    ...(world.content.expedition && { score: scoreOf(world) }),
    ...(world.outcome === 'won' && { ending: endingOf(world) }),
    player: players[0],
    ...(players.length > 1 && { players }),
    things: allThings(world)
      .filter((thing) => thing.health > 0 && isListed(thing))
      .map((thing) => describeThing(world, thing)),
  };
}

/** A test ties the shapes of the other components to the save version. */
function signature(world: ExileWorld): string {
  const [explorer] = explorersOf(world);
  const shapes = [stateOf(world), explorer, explorer.body, explorer.suit].map(sortedKeys);
  return hash([shapes, JSON.stringify(KINDS)]);
}

export const EXILE: Mode<ExileWorld> = {
  controls: { actions: ACTIONS, weapons: WEAPONS, slots: MAX_SLOTS },
  create: createWorld,
  restore: restoreWorld,
  signature,
  step,
  describe,
  place,
  pilot: createPilot,
};
