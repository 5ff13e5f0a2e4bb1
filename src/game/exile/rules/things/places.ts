/** Things that act on whatever comes to them. */
import { toTicks } from '../../../core/time.ts';
import { UPGRADES, type Upgrade } from '../content.ts';
import { letGo } from '../explorer/carrying.ts';
import { boxGap } from '../physics/shape.ts';
import type { WeaponName } from '../weapons/ammo.ts';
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
const HEALTH_IN_PLATING = 25;

export function watchExit(world: ExileWorld, exit: Thing): void {
  if (world.outcome !== 'playing' || boxGap(playerOf(world), exit) > 0) return;
  world.outcome = 'won';
  announce(world, 'exit', exit);
}

export function watchWaypoint(world: ExileWorld, waypoint: Thing): void {
  const { explorer } = world;
  const player = playerOf(world);
  const isHome = explorer.home.x === waypoint.x && explorer.home.y === waypoint.y;
  if (isHome || boxGap(player, waypoint) > WAYPOINT_REACH) return;
  if (!world.scratch.space.isClear(waypoint, player, isFixture)) return;
  explorer.home = { x: waypoint.x, y: waypoint.y, madeAt: world.tick };
  announce(world, 'mark', waypoint, 'waypoint');
}

function isUpgrade(gift: WeaponName | Upgrade): gift is Upgrade {
  return UPGRADES.some((upgrade) => upgrade === gift);
}

export function watchFind(world: ExileWorld, find: Thing): void {
  const { explorer } = world;
  const player = playerOf(world);
  if (boxGap(player, find) > FIND_REACH || !world.scratch.space.isClear(find, player, isFixture)) return;
  const { gives } = specOf(world, find, 'find');
  if (!isUpgrade(gives)) {
    if (!explorer.weapons.includes(gives)) explorer.weapons.push(gives);
    explorer.weapon = gives;
  }
  if (gives === 'cell') explorer.cells++;
  if (gives === 'relic') explorer.relics++;
  if (gives === 'plating') player.fullHealth += HEALTH_IN_PLATING;
  player.health = player.fullHealth;
  explorer.charge = 1;
  find.health = 0;
  announce(world, 'find', find, gives);
}

/** Sends anything that moves, with the speed that it had: the explorer, a crate, a live grenade. */
export function workTransporter(world: ExileWorld, transporter: Thing): void {
  if (!isOn(world, transporter.id)) return;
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
    if (thing.inverseMass === 0 || isTied || isResting || thing.serial === world.explorer.carrying) continue;
    const load = thing.type === 'player' ? thingBy(world, world.explorer.carrying) : undefined;
    if (send(thing) && load && !send(load)) letGo(world);
  }
}
