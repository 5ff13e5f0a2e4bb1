/** Things that act on whatever comes to them. */
import { toTicks } from '../../../core/time.ts';
import { SUIT_PARTS, type Gift } from '../content.ts';
import { letGo } from '../explorer/carrying.ts';
import { isWithin } from '../physics/shape.ts';
import { WEAPONS } from '../weapons/ammo.ts';
import { isOn } from '../wiring.ts';
import { announce, playerOf, specOf, thingBy, type ExileWorld } from '../world.ts';
import { jump } from './spawn.ts';
import { isFixture, type Thing } from './thing.ts';

/** What has just arrived by transporter is not sent on for this long, so a pair can face each other. */
const TRANSPORTER_REST = toTicks(1);
const ROOM_WITHIN = 2;
const WAYPOINT_REACH = 2.5;
/** Enough that a find in a passage three tiles high cannot be flown past. */
const FIND_REACH = 0.3;
const READING_REACH = 1.2;
const HEALTH_IN_PLATING = 25;

export function watchExit(world: ExileWorld, exit: Thing): void {
  if (world.outcome !== 'playing' || !isWithin(playerOf(world), exit, 0)) return;
  world.outcome = 'won';
  announce(world, 'exit', exit);
}

export function watchWaypoint(world: ExileWorld, waypoint: Thing): void {
  const { explorer } = world;
  const player = playerOf(world);
  if (!isWithin(player, waypoint, WAYPOINT_REACH)) return;
  if (explorer.home.x === waypoint.x && explorer.home.y === waypoint.y) return;
  if (!world.scratch.space.isClearBetween(waypoint, player, isFixture)) return;
  explorer.home = { x: waypoint.x, y: waypoint.y, madeAt: world.tick };
  announce(world, 'mark', waypoint, 'waypoint');
}

function isMet(world: ExileWorld, thing: Thing, reach: number): boolean {
  const player = playerOf(world);
  return isWithin(player, thing, reach) && world.scratch.space.isClearBetween(thing, player, isFixture);
}

export function receive(world: ExileWorld, gift: Gift): void {
  const { explorer } = world;
  const player = playerOf(world);
  const weapon = WEAPONS.find((name) => name === gift);
  const part = SUIT_PARTS.find((name) => name === gift);
  if (weapon && !explorer.weapons.includes(weapon)) explorer.weapons.push(weapon);
  if (part && !explorer.suit.includes(part)) explorer.suit.push(part);
  explorer.weapon = weapon ?? explorer.weapon;
  if (gift === 'cell') explorer.cells++;
  if (gift === 'relic') explorer.relics++;
  if (gift === 'plating') player.fullHealth += HEALTH_IN_PLATING;
  player.health = player.fullHealth;
  explorer.charge = 1;
}

export function watchFind(world: ExileWorld, find: Thing): void {
  if (!isMet(world, find, FIND_REACH)) return;
  const { gives } = specOf(world, find, 'find');
  receive(world, gives);
  find.health = 0;
  announce(world, 'find', find, gives);
}

export function watchLog(world: ExileWorld, log: Thing): void {
  const { journal } = world.explorer;
  if (journal.includes(log.id) || !isMet(world, log, READING_REACH)) return;
  journal.push(log.id);
  announce(world, 'read', log, log.id);
}

/** One who is reached says their piece, and is sent up to the surface. */
export function watchCrew(world: ExileWorld, member: Thing): void {
  if (!isMet(world, member, READING_REACH)) return;
  watchLog(world, member);
  member.health = 0;
  announce(world, 'depart', member, member.type);
}

/** Sends anything that moves, with the speed that it had: the explorer, a crate, a live grenade. */
export function workTransporter(world: ExileWorld, transporter: Thing): void {
  if (!isOn(world, transporter.id)) return;
  const { space } = world.scratch;
  for (let index = space.list(transporter, 0) - 1; index >= 0; index--) {
    if (space.nearby[index].inverseMass > 0) return transport(world, transporter);
  }
}

function transport(world: ExileWorld, transporter: Thing): void {
  const { space } = world.scratch;
  const { to } = specOf(world, transporter, 'transporter');

  function send(thing: Thing): boolean {
    const room = space.findRoom(thing, to, ROOM_WITHIN, isFixture);
    if (!room) return false;
    announce(world, 'depart', thing, thing.type);
    jump(world, thing, room);
    announce(world, 'arrive', thing, thing.type);
    return true;
  }

  for (const thing of space.near(transporter, 0)) {
    const isTied = world.things.some(
      ({ joint }) => joint?.to === thing.serial || joint?.from === thing.serial,
    );
    const isResting = world.tick - thing.jumpedAt < TRANSPORTER_REST;
    if (
      thing.inverseMass === 0 ||
      (!thing.isSolid && !thing.shot) ||
      isTied ||
      isResting ||
      thing.serial === world.explorer.carrying
    )
      continue;
    const load = thing.type === 'player' ? thingBy(world, world.explorer.carrying) : undefined;
    if (send(thing) && load && !send(load)) letGo(world);
  }
}
