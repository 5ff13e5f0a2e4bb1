/** Triggers: exits, waypoints, pickups, logs, crew and transporters. */

import { announceBy } from '../events.ts';
import { releaseLoad, loadOf } from '../explorer/carrying.ts';
import { giveReward } from '../explorer/suit.ts';
import { boxGap } from '../physics/shape.ts';
import { isOn } from '../wiring.ts';
import { explorersOf, isCarried, specOf, type ExileWorld } from '../world.ts';
import { isTied } from './joints.ts';
import { warp } from './spawn.ts';
import { isDynamic, isExplorer, isFixture, type Explorer, type Thing, type With } from './thing.ts';

/** In tiles: a transporter's search radius for a free spot at its destination, then two trigger ranges. */
const ARRIVAL_RADIUS = 2;
const WAYPOINT_REACH = 2.5;
const READING_REACH = 1.2;
/** Large enough that the player cannot miss a find in a passage three tiles high. */
const FIND_REACH = 0.3;

function canReach(world: ExileWorld, explorer: Explorer, thing: Thing, reach: number): boolean {
  return boxGap(explorer, thing) <= reach && world.scratch.space.isClear(thing, explorer, isFixture);
}

function visitorOf(world: ExileWorld, thing: Thing, reach: number): Explorer | undefined {
  for (const explorer of explorersOf(world)) if (canReach(world, explorer, thing, reach)) return explorer;
  return undefined;
}

export function updateExit(world: ExileWorld, exit: Thing): void {
  for (const explorer of explorersOf(world)) {
    if (world.outcome !== 'playing' || boxGap(explorer, exit) > 0) continue;
    world.outcome = 'won';
    announceBy(world, explorer, { type: 'exit' }, exit);
  }
}

export function updateWaypoint(world: ExileWorld, waypoint: Thing): void {
  for (const explorer of explorersOf(world)) {
    const { suit } = explorer;
    const isHome = suit.home.x === waypoint.x && suit.home.y === waypoint.y;
    if (isHome || !canReach(world, explorer, waypoint, WAYPOINT_REACH)) continue;
    suit.home = { x: waypoint.x, y: waypoint.y, madeAt: world.tick };
    announceBy(world, explorer, { type: 'waypoint' }, waypoint);
  }
}

export function updateFind(world: ExileWorld, find: Thing): void {
  const finder = visitorOf(world, find, FIND_REACH);
  if (!finder) return;
  const reward = specOf(world, find, 'find').gives;
  for (const explorer of explorersOf(world)) giveReward(explorer, reward);
  find.health = 0;
  announceBy(world, finder, { type: 'find', reward }, find);
}

export function updateLog(world: ExileWorld, log: Thing): void {
  const reader = visitorOf(world, log, READING_REACH);
  if (!reader || world.journal.includes(log.id)) return;
  world.journal.push(log.id);
  announceBy(world, reader, { type: 'read', id: log.id }, log);
}

/** When an explorer reaches a crew member, they speak and are sent up to the surface. */
export function updateCrew(world: ExileWorld, member: Thing): void {
  const rescuer = visitorOf(world, member, READING_REACH);
  if (!rescuer) return;
  updateLog(world, member);
  member.health = 0;
  announceBy(world, rescuer, { type: 'beam-up' }, member);
}

/** Returns whether there was a free spot at the destination. */
function transport(world: ExileWorld, pad: Thing, thing: With<'body'>): boolean {
  const { to } = specOf(world, pad, 'transporter');
  const spot = world.scratch.space.findFreeSpot(thing, to, ARRIVAL_RADIUS, isFixture);
  if (!spot) return false;
  announceBy(world, thing, { type: 'depart' });
  warp(world, thing, spot);
  announceBy(world, thing, { type: 'arrive' });
  return true;
}

/** Teleports any dynamic body, such as an explorer, a crate or a live grenade, and keeps its velocity. */
export function updateTransporter(world: ExileWorld, pad: Thing): void {
  if (!isOn(world, pad.id)) return;
  for (const thing of world.scratch.space.near(pad, 0)) {
    if (!isDynamic(thing)) continue;
    const { body, age } = thing;
    const isWaiting = age < body.transportableAt;
    // In a loop of pads, the cooldown lasts until the thing has moved off, or it would teleport forever.
    if (isWaiting && world.content.circuitPads.has(pad.id))
      body.transportableAt = Math.max(body.transportableAt, age + 2);
    if (isWaiting || !(thing.isSolid || thing.shot) || isTied(world, thing) || isCarried(world, thing))
      continue;
    if (!transport(world, pad, thing) || !isExplorer(thing)) continue;
    const load = loadOf(world, thing);
    if (load && !transport(world, pad, load)) releaseLoad(world, thing);
  }
}
