import { describeBody, rounded, type Description, type Mode, type ThingSummary } from '../core/mode.ts';
import { createPilot } from './pilot/pilot.ts';
import { regionAt } from './rules/content.ts';
import { createWorld, restoreWorld } from './rules/create.ts';
import { allThings } from './rules/sleep.ts';
import { step } from './rules/step.ts';
import type { Thing } from './rules/things/thing.ts';
import { WEAPONS } from './rules/weapons/ammo.ts';
import { isOn } from './rules/wiring.ts';
import { ACTIONS, playerOf, thingBy, type ExileWorld } from './rules/world.ts';

function healthOf(thing: Thing): number {
  return thing.health === Infinity ? 1 : thing.health / thing.fullHealth;
}

function describeThing(world: ExileWorld, thing: Thing): ThingSummary {
  const spec = world.content.things.get(thing.id);
  const isPocketed = world.explorer.pockets.includes(thing);
  // A door's body slides as it opens, but the door stays where it was put.
  const body = spec?.type === 'door' ? { x: spec.x, y: spec.y, vx: 0, vy: 0 } : thing;
  const summary: ThingSummary = {
    id: thing.id,
    type: thing.type,
    ...describeBody(isPocketed ? playerOf(world) : body, healthOf(thing)),
  };
  if (thing.type === 'door') summary.open = isOn(world, thing.id);
  else if (world.wiring.has(thing.id)) summary.on = isOn(world, thing.id);
  if (thing.shot) summary.ammo = thing.shot.ammo;
  if (thing.burning > 0) summary.burning = true;
  if (thing.frozen > 0) summary.frozen = true;
  if (thing.mind && world.tick < thing.mind.sleepsUntil) summary.asleep = true;
  if (isPocketed) summary.pocketed = true;
  return summary;
}

function place(world: ExileWorld): string {
  return regionAt(world.content, playerOf(world)).name;
}

function describe(world: ExileWorld): Description {
  const { explorer, content } = world;
  const player = playerOf(world);
  const isListed = (thing: Thing): boolean =>
    content.things.get(thing.id)?.isNamed === true ||
    (thing !== player && world.scratch.awake.has(thing.serial));
  return {
    place: place(world),
    player: {
      ...describeBody(player, healthOf(player)),
      weapon: explorer.weapon,
      charge: rounded(explorer.charge),
      jets: rounded(explorer.jets),
      suit: [...explorer.suit],
      solved: [...world.solved],
      carrying: thingBy(world, explorer.carrying)?.id ?? null,
    },
    things: allThings(world)
      .filter((thing) => thing.health > 0 && isListed(thing))
      .map((thing) => describeThing(world, thing)),
  };
}

export const EXILE: Mode<ExileWorld> = {
  controls: { actions: ACTIONS, weapons: WEAPONS },
  create: createWorld,
  restore: restoreWorld,
  step,
  describe,
  place,
  pilot: createPilot,
};
