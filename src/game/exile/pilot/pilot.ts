/**
 * Solves the cave's puzzles in order, and then flies for the exit. In any other room with a written solution it follows that, reading from the world how far it
 * has come. Elsewhere it shoots the switch of a door that is in its way, or else the door.
 */
import { isInside } from '../../core/area.ts';
import type { Input } from '../../core/input.ts';
import { distance, magnitude, type Point } from '../../core/maths.ts';
import type { Controller, PilotName } from '../../core/mode.ts';
import { toTicks } from '../../core/time.ts';
import { targetsOf, type Move, type Room } from '../rules/content.ts';
import { isLoose, kindOf, type Thing } from '../rules/things/thing.ts';
import { AMMO, type WeaponName } from '../rules/weapons/ammo.ts';
import { isOn } from '../rules/wiring.ts';
import { ACTION, playerOf, type ExileWorld } from '../rules/world.ts';
import { allHold } from '../rules/conditions.ts';
import { Hands, press } from './hands.ts';
import { Navigator } from './navigator.ts';
import { asNovice, LATE } from './novice.ts';
import { nextPuzzle, Route } from './route.ts';

/** A move that has not worked in this long is given up, and the world is read afresh. */
const GIVES_UP_AFTER = toTicks(25);
const STUCK_AFTER = toTicks(3);
/** Tiles. */
const THREAT_RANGE = 9;
const FIND_RANGE = 7;
/** Tiles/s. A thing that moves faster will get out of the way by itself. */
const PASSING_SPEED = 0.5;

function shooting(thing: Thing, weapon: WeaponName, until: Move['until']): Move {
  return { does: 'shoot', target: thing.id, from: null, weapon, boost: false, patience: 0, until };
}

/** It boosts on its way only with more than this in the tank, so that it arrives with some. */
const SPARE_JETS = 0.6;
const PESTS: readonly string[] = ['turret', 'sentry', 'stinger', 'tick'];

export class Pilot {
  readonly route: Route;
  private readonly navigator: Navigator;
  private readonly hands: Hands;
  private readonly solved = new Set<Room>();
  /** What is left to do in the room being solved, or to the obstacle being cleared. */
  private moves: Move[] = [];
  private movedOnAt = 0;
  private room: Room | null = null;
  private rescues = 0;
  private lastPlace: Point & { tick: number } = { x: 0, y: 0, tick: 0 };

  /** `late` is in ticks. `choose` names the puzzle to solve next. */
  constructor(
    private readonly world: ExileWorld,
    late = 0,
    choose: () => Room | undefined = () => nextPuzzle(world),
  ) {
    this.navigator = new Navigator(world, late);
    this.hands = new Hands(world, this.navigator);
    this.route = new Route(world, this.navigator, this.hands, (goal) => this.travelTo(goal), choose);
  }

  nextInput(): Input {
    const onRoute = this.route.nextInput();
    if (onRoute) return onRoute;
    this.dropFinishedMoves();
    if (this.moves.length === 0) this.takeUpRoom();
    return this.moves.length > 0 ? this.hands.perform(this.moves[0]) : this.travel();
  }

  private dropFinishedMoves(): void {
    const { world } = this;
    while (this.moves.length > 0 && allHold(world, this.moves[0].until)) {
      this.moves.shift();
      this.movedOnAt = world.tick;
    }
    if (this.moves.length === 0 && this.room) this.solved.add(this.room);
    const wasRescued = world.counts.rescues !== this.rescues;
    if (wasRescued) this.solved.clear();
    if (wasRescued || world.tick - this.movedOnAt > GIVES_UP_AFTER) this.moves = [];
    if (this.moves.length === 0) this.room = null;
    this.rescues = world.counts.rescues;
  }

  private takeUpRoom(): void {
    const { world } = this;
    const isWaiting = (room: Room): boolean =>
      room.solution.length > 0 && room.solved.length === 0 && !this.solved.has(room);
    this.room =
      world.content.rooms.findLast((room) => isWaiting(room) && isInside(room, playerOf(world))) ?? null;
    if (!this.room) return;
    const { solution } = this.room;
    this.begin(solution.slice(solution.findLastIndex((move) => allHold(world, move.until)) + 1));
  }

  private begin(moves: Move[]): void {
    this.moves = moves;
    this.movedOnAt = this.world.tick;
  }

  private travel(): Input {
    const { world, navigator } = this;
    const goal = this.findInSight() ?? navigator.towardsExit();
    const stick = goal ? navigator.flyTo(goal, false) : navigator.hover();
    if (world.explorer.carrying !== 0)
      return press(stick, world.explorer.held & ACTION.grab ? 0 : ACTION.grab);
    const obstacle = navigator.obstacle ?? this.whatItIsStuckOn();
    if (obstacle) this.begin(this.movesToClear(obstacle));
    return this.defending(stick);
  }

  private travelTo(goal: Point): Input {
    const { world, navigator } = this;
    const ahead = navigator.towards(goal) ?? goal;
    const isFar = distance(playerOf(world), goal) > THREAT_RANGE;
    const input = this.defending(navigator.flyTo(isFar ? ahead : goal, !isFar));
    return isFar && world.explorer.jets > SPARE_JETS ? { ...input, held: input.held | ACTION.boost } : input;
  }

  /** What belongs to a puzzle is left alone. */
  private defending(stick: Point): Input {
    const { world } = this;
    const isPest = (thing: Thing): boolean =>
      PESTS.includes(thing.type) &&
      world.tick >= (thing.mind?.sleepsUntil ?? 0) &&
      !world.content.puzzles.some((room) => isInside(room, thing));
    const threat = this.nearest(THREAT_RANGE, (thing) => thing.shot?.ammo === 'seeker' || isPest(thing));
    const canFire =
      threat && world.explorer.weapons.includes('blaster') && this.hands.isReadyToFire('blaster', threat);
    const aim = canFire ? this.hands.tryAim('blaster', { x: threat.x, y: threat.y, thing: threat }) : null;
    return aim ? press(stick, ACTION.fire, aim, 'blaster') : press(stick);
  }

  private findInSight(): Thing | undefined {
    return this.nearest(FIND_RANGE, (thing) => thing.type === 'find');
  }

  /** The nearest wanted thing in plain view. */
  private nearest(range: number, isWanted: (thing: Thing) => boolean): Thing | undefined {
    const player = playerOf(this.world);
    const { space } = this.world.scratch;
    return space
      .near(player, range)
      .filter((thing) => isWanted(thing) && thing.shot?.side !== 'crew')
      .filter((thing) =>
        space.isClear(player, thing, (other) => other !== thing && other.inverseMass === 0 && other.isSolid),
      )
      .toSorted((a, b) => distance(a, player) - distance(b, player))
      .at(0);
  }

  private whatItIsStuckOn(): Thing | undefined {
    const { world } = this;
    const player = playerOf(world);
    const hasMoved = distance(player, this.lastPlace) > 1;
    if (!hasMoved && world.tick - this.lastPlace.tick < STUCK_AFTER) return undefined;
    this.lastPlace = { x: player.x, y: player.y, tick: world.tick };
    return hasMoved ? undefined : this.nearest(0.2, isLoose);
  }

  private movesToClear(obstacle: Thing): Move[] {
    const { world } = this;
    const { weapons } = world.explorer;
    if (weapons.length === 0 || (obstacle.type === 'door' && isOn(world, obstacle.id))) return [];
    if (magnitude(obstacle.vx, obstacle.vy) > PASSING_SPEED) return [];
    const lever = world.things.find((thing) => {
      const spec = world.content.things.get(thing.id);
      return spec?.type === 'switch' && targetsOf(spec).includes(obstacle.id);
    });
    const gentlest = weapons.includes('blaster') ? 'blaster' : weapons[0];
    if (lever && this.hands.canReach(lever, gentlest)) {
      return [shooting(lever, gentlest, [{ is: 'on', thing: obstacle.id }])];
    }
    const yieldsToFire = ['wood', 'ice'].includes(kindOf(obstacle).material) && weapons.includes('flame');
    const force = (weapon: WeaponName): number =>
      Math.max(AMMO[weapon].damage, AMMO[weapon].blast?.damage ?? 0);
    const weapon = yieldsToFire ? 'flame' : weapons.toSorted((a, b) => force(b) - force(a))[0];
    if (isLoose(obstacle) && weapon !== 'flame' && force(weapon) <= obstacle.armour) return [];
    return [shooting(obstacle, weapon, [{ is: 'gone', thing: obstacle.id }])];
  }
}

export function controllerOf(world: ExileWorld, pilot: Pilot, name: PilotName): Controller {
  const expert: Controller = () => [pilot.nextInput()];
  return name === 'expert' ? expert : asNovice(world, expert);
}

export function createPilot(world: ExileWorld, name: PilotName): Controller {
  return controllerOf(world, new Pilot(world, name === 'expert' ? 0 : LATE), name);
}
