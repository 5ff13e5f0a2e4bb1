/** Triggers: exits, waypoints, pickups, logs, crew and transporters. */

import { removeWhere } from '../../../core/lists.ts';
import type { Room } from '../content.ts';
import { announceBy } from '../events.ts';
import { isCoreAt } from '../expedition/core.ts';
import { releaseLoad, loadOf } from '../explorer/carrying.ts';
import { mendAtWaypoint } from '../explorer/mending.ts';
import { grant } from '../explorer/offers.ts';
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
/** A load in hand must not keep an explorer from the exit. */
const LOADING_REACH = 1;
/** In a cave that needs two, the other must be this near to the exit. */
const PARTY_REACH = 2.5;

function canReach(world: ExileWorld, explorer: Explorer, thing: Thing, reach: number): boolean {
  return boxGap(explorer, thing) <= reach && world.scratch.space.isClear(thing, explorer, isFixture);
}

function visitorOf(world: ExileWorld, thing: Thing, reach: number): Explorer | undefined {
  for (const explorer of explorersOf(world)) if (canReach(world, explorer, thing, reach)) return explorer;
  return undefined;
}

export function updateExit(world: ExileWorld, exit: Thing): void {
  for (const explorer of explorersOf(world)) {
    if (
      world.outcome !== 'playing' ||
      boxGap(explorer, exit) > (world.content.expedition ? LOADING_REACH : 0)
    )
      continue;
    if (world.content.expedition && !isCoreAt(world, exit)) continue;
    if (
      world.content.needsTwo &&
      !explorersOf(world).every((each) => canReach(world, each, exit, PARTY_REACH))
    )
      continue;
    const { ending } = specOf(world, exit, 'exit');
    world.outcome = 'won';
    removeWhere(world.endings, (earlier) => earlier === ending);
    if (ending !== null) world.endings.push(ending);
    announceBy(world, explorer, { type: 'exit' }, exit);
  }
}

export function updateWaypoint(world: ExileWorld, waypoint: Thing): void {
  for (const explorer of explorersOf(world)) {
    const { suit } = explorer;
    if (!canReach(world, explorer, waypoint, WAYPOINT_REACH)) continue;
    mendAtWaypoint(world, explorer);
    if (suit.home.x === waypoint.x && suit.home.y === waypoint.y) continue;
    suit.home = { x: waypoint.x, y: waypoint.y, madeAt: world.tick };
    announceBy(world, explorer, { type: 'waypoint' }, waypoint);
  }
}

export function updateFind(world: ExileWorld, find: Thing): void {
  const finder = visitorOf(world, find, FIND_REACH);
  if (!finder) return;
  find.health = 0;
  grant(world, finder, specOf(world, find, 'find').gives, find);
}

export function updateLog(world: ExileWorld, log: Thing): void {
  const reader = visitorOf(world, log, READING_REACH);
  if (!reader || world.journal.includes(log.id)) return;
  world.journal.push(log.id);
  announceBy(world, reader, { type: 'read', id: log.id }, log);
}

export function rescueCrew(world: ExileWorld, member: Thing, rescuer: Explorer): void {
  if (!world.journal.includes(member.id)) world.journal.push(member.id);
  member.health = 0;
  announceBy(world, rescuer, { type: 'beam-up', id: member.id }, member);
}

/** When an explorer reaches a crew member, they speak and are sent up to the surface, unless a scene does that. */
export function updateCrew(world: ExileWorld, member: Thing): void {
  const rescuer = visitorOf(world, member, READING_REACH);
  const hasScene = ({ scene }: Room): boolean =>
    scene?.beats.some(({ removes }) => removes.includes(member.id)) ?? false;
  if (!rescuer || world.content.puzzles.some(hasScene)) return;
  updateLog(world, member);
  rescueCrew(world, member, rescuer);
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
