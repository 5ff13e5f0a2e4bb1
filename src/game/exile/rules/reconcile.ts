/**
 * Carries a saved game into a cave that has been edited since. Things are matched by id: new ones appear,
 * removed ones go, and the rest keep what happened to them. Shots in flight and the solver's caches are
 * dropped.
 */
import type { StateOf } from '../../core/mode.ts';
import type { Cave, Gift } from './content.ts';
import { populate, settle } from './create.ts';
import { onlyRock } from './physics/space.ts';
import { markSolved } from './puzzles.ts';
import { allThings } from './sleep.ts';
import { receive } from './things/places.ts';
import { jump, withdraw } from './things/spawn.ts';
import { isLoose, type Thing } from './things/thing.ts';
import { jam } from './wiring.ts';
import { playerOf, specOf, type ExileWorld } from './world.ts';

/**
 * A thing whose place has turned to rock moves this far at most, or else goes back to where the level puts
 * it.
 */
const ROOM_WITHIN = 3;

function carryOver(world: ExileWorld, thing: Thing, old: Thing): void {
  if (thing.type === 'player') thing.fullHealth = old.fullHealth;
  if (old.health < Infinity) thing.health = (old.health / old.fullHealth) * thing.fullHealth;
  thing.burning = old.burning;
  thing.frozen = old.frozen;
  if (thing.type === 'plate') thing.travel = old.travel;
  const room = isLoose(thing) && world.scratch.space.findRoom(thing, old, ROOM_WITHIN, onlyRock);
  if (room) Object.assign(thing, room, { vx: old.vx, vy: old.vy });
}

function carryWiringOver(world: ExileWorld, saved: StateOf<ExileWorld>): void {
  for (const [id, node] of world.wiring) {
    if (!node.isJammed) node.isOn = saved.wiring.get(id)?.isOn ?? node.isOn;
    const endsAt = saved.timers.get(id);
    if (endsAt !== undefined) world.timers.set(id, endsAt);
  }
  for (const spec of world.content.things.values()) {
    if (!('opens' in spec) || !world.wiring.get(spec.id)?.isOn) continue;
    for (const target of spec.opens.flatMap((id) => world.wiring.get(id) ?? [])) target.live++;
  }
  for (const [id, node] of saved.wiring) {
    if (node.isJammed) jam(world, id);
  }
}

export function reconcile(cave: Cave, saved: StateOf<ExileWorld>): ExileWorld {
  const world = populate(cave, 0);
  const player = playerOf(world);
  const oldThings = allThings(saved);
  const oldById = new Map(oldThings.map((thing) => [thing.id, thing]));
  const destroyed = new Set(saved.destroyed.filter((id) => !cave.things.get(id)?.returns));
  const { serial: _serial, pockets, grip: _grip, ...explorer } = saved.explorer;
  Object.assign(world, {
    tick: saved.tick,
    outcome: saved.outcome,
    counts: saved.counts,
    random: saved.random,
  });
  Object.assign(world.explorer, explorer, { carrying: 0 });

  for (const room of cave.puzzles.filter(({ id }) => id !== null && saved.solved.includes(id)))
    markSolved(world, room);
  world.disturbed.push(...saved.disturbed);
  for (const [sector, cells] of saved.seen) world.seen.set(sector, cells);
  for (const [id, level] of saved.levels) world.levels.set(id, level);
  if (world.explorer.companion === 'posted') world.explorer.companion = 'following';

  for (const thing of world.things.slice()) {
    const old = thing === player ? oldThings.find((other) => other.type === 'player') : oldById.get(thing.id);
    if (old?.type === thing.type) carryOver(world, thing, old);
    if (thing.type === 'tuppence' && old) Object.assign(thing, { x: old.x, y: old.y });
    const pocket = pockets.findIndex((other) => other?.id === thing.id);
    if (pocket >= 0) world.explorer.pockets[pocket] = thing;
    if (destroyed.has(thing.id)) world.destroyed.push(thing.id);
    if (pocket >= 0 || destroyed.has(thing.id)) withdraw(world, thing);
  }
  carryWiringOver(world, saved);
  world.events.length = 0;
  return settle(world);
}

/** For a cave that is being edited: all else is new, but the explorer stays put, with whatever it has found. */
export function carryExplorerOver(world: ExileWorld, old: ExileWorld): void {
  const { explorer } = world;
  const player = playerOf(world);
  const room = world.scratch.space.findRoom(player, playerOf(old), ROOM_WITHIN, onlyRock);
  if (room) jump(world, player, room);
  const start = specOf(old, playerOf(old), 'player');
  const given: readonly Gift[] = [...start.weapons, ...start.suit];
  for (const gift of [...old.explorer.weapons, ...old.explorer.suit]) {
    if (!given.includes(gift)) receive(world, gift);
  }
  Object.assign(explorer.aim, old.explorer.aim);
  world.events.length = 0;
  settle(world);
}
