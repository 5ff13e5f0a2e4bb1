/**
 * A bot that solves the cave's puzzles in order, and then flies to the exit. In any other room with a solution it
 * follows that, inferring its progress from the world. Elsewhere it shoots a blocking door's switch, or else the door.
 */
import { isInside } from '../../core/area.ts';
import type { Input } from '../../core/input.ts';
import { distance, magnitude, type Point } from '../../core/maths.ts';
import type { Controller, PilotName } from '../../core/mode.ts';
import { toTicks } from '../../core/time.ts';
import { targetsOf, type Move, type Room } from '../rules/content.ts';
import { hasTrait, kindOf } from '../rules/kinds/kinds.ts';
import { isAsleep } from '../rules/minds/mind.ts';
import { isFixture, isLoose, type ReadonlyExplorer, type ReadonlyThing } from '../rules/things/thing.ts';
import { AMMO, type WeaponName } from '../rules/weapons/ammo.ts';
import { isOn } from '../rules/wiring.ts';
import { ACTION, explorersOf, type ReadonlyWorld } from '../rules/world.ts';
import { allHold } from '../rules/conditions.ts';
import { Hands, press } from './hands.ts';
import { LOOK_AHEAD, Navigator } from './navigator.ts';
import { asNovice, LATE } from './novice.ts';
import { nextPuzzle, Route, type RoutePilot } from './route.ts';
import { describeMove, describeSetback, unmet } from './setback.ts';
import { Wayfinder } from './wayfinder.ts';

/** The timeout for a move. After it, the pilot replans from the world's state. */
const MOVE_TIMEOUT = toTicks(25);
const STUCK_AFTER = toTicks(3);
/** Tiles. */
const THREAT_RANGE = 9;
const FIND_RANGE = 7;
/** Tiles/s. A thing that moves faster will get out of the way by itself. */
const PASSING_SPEED = 0.5;

function shooting(thing: ReadonlyThing, weapon: WeaponName, until: Move['until']): Move {
  return { does: 'shoot', target: thing.id, from: null, weapon, boost: false, patience: 0, until };
}

/** It boosts while travelling only with more fuel than this, so that it arrives with some left. */
const FUEL_RESERVE = 0.6;

export class Pilot implements RoutePilot {
  readonly route: Route;
  readonly navigator: Navigator;
  readonly wayfinder: Wayfinder;
  readonly hands: Hands;
  /** A description of the last failure. The pilot retries after each one. */
  setback: string | null = null;
  private readonly solved = new Set<Room>();
  /** The remaining moves for the current room or obstacle. */
  private moves: Move[] = [];
  private movedOnAt = 0;
  private room: Room | null = null;
  private rescues = 0;
  private lastPlace: Point & { tick: number } = { x: 0, y: 0, tick: 0 };

  /** `late` is the reaction delay, in ticks. `choose` returns the puzzle to solve next. */
  constructor(
    readonly world: ReadonlyWorld,
    readonly explorer: ReadonlyExplorer,
    late = 0,
    choose: () => Room | undefined = () => nextPuzzle(world),
  ) {
    this.navigator = new Navigator(world, explorer, late);
    this.wayfinder = new Wayfinder(world, explorer);
    this.hands = new Hands(world, explorer, this.navigator);
    this.route = new Route(this, choose);
  }

  nextInput(): Input {
    const onRoute = this.route.nextInput();
    if (onRoute) return onRoute;
    this.dropFinishedMoves();
    if (this.moves.length === 0) this.startRoom();
    return this.moves.length > 0 ? this.hands.perform(this.moves[0]) : this.travel();
  }

  noteSetback(doing: string, cause: string): void {
    this.setback = describeSetback(this.world, this.explorer, doing, cause);
  }

  /** Describes why the pilot is making no progress. */
  obstruction(): string {
    const thing = this.navigator.obstacle ?? this.nearest(1, (other) => other.isSolid);
    if (thing) return `${thing.id} is in the way`;
    return this.wayfinder.lengthOfRoute() === 0
      ? 'there is no way there through the rock'
      : 'it makes no headway';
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
    const [move] = this.moves;
    if (move && (wasRescued || world.tick - this.movedOnAt > MOVE_TIMEOUT)) {
      this.noteSetback(
        describeMove(move, this.room),
        wasRescued ? 'its suit failed' : unmet(world, move.until),
      );
      this.moves = [];
    }
    if (this.moves.length === 0) this.room = null;
    this.rescues = world.counts.rescues;
  }

  private startRoom(): void {
    const { world } = this;
    const isWaiting = (room: Room): boolean =>
      room.solution.length > 0 && room.solved.length === 0 && !this.solved.has(room);
    this.room =
      world.content.rooms.findLast((room) => isWaiting(room) && isInside(room, this.explorer)) ?? null;
    if (!this.room) return;
    const { solution } = this.room;
    this.begin(solution.slice(solution.findLastIndex((move) => allHold(world, move.until)) + 1));
  }

  private begin(moves: Move[]): void {
    this.moves = moves;
    this.movedOnAt = this.world.tick;
  }

  private travel(): Input {
    const { navigator } = this;
    const goal = this.findInSight() ?? this.wayfinder.towardsExit(2 * LOOK_AHEAD);
    const stick = goal ? navigator.flyTo(goal, false) : navigator.hover();
    if (this.explorer.suit.carrying !== 0)
      return press(stick, this.explorer.suit.held & ACTION.grab ? 0 : ACTION.grab);
    const obstacle = navigator.obstacle ?? this.findStuckObstacle();
    if (obstacle) this.begin(this.movesToClear(obstacle));
    return this.defending(stick);
  }

  travelTo(goal: Point): Input {
    const { navigator } = this;
    const ahead = this.wayfinder.towards(goal, 2 * LOOK_AHEAD) ?? goal;
    const isFar = distance(this.explorer, goal) > THREAT_RANGE;
    const input = this.defending(navigator.flyTo(isFar ? ahead : goal, !isFar));
    return isFar && this.explorer.suit.jets > FUEL_RESERVE
      ? { ...input, held: input.held | ACTION.boost }
      : input;
  }

  /** Shoots at nearby threats, but not at pests inside a puzzle. */
  private defending(stick: Point): Input {
    const { world } = this;
    const isPest = (thing: ReadonlyThing): boolean =>
      hasTrait(thing, 'pest') &&
      !isAsleep(world, thing) &&
      !world.content.puzzles.some((room) => isInside(room, thing));
    const threat = this.nearest(THREAT_RANGE, (thing) => thing.shot?.ammo === 'seeker' || isPest(thing));
    const canFire =
      threat && this.explorer.suit.weapons.includes('blaster') && this.hands.isReadyToFire('blaster', threat);
    const aim = canFire ? this.hands.tryAim('blaster', { x: threat.x, y: threat.y, thing: threat }) : null;
    return aim ? press(stick, ACTION.fire, aim, 'blaster') : press(stick);
  }

  private findInSight(): ReadonlyThing | undefined {
    return this.nearest(FIND_RANGE, (thing) => thing.type === 'find');
  }

  /** The nearest matching thing in line of sight. */
  private nearest(range: number, isWanted: (thing: ReadonlyThing) => boolean): ReadonlyThing | undefined {
    const { explorer } = this;
    const { space } = this.world.scratch;
    return space
      .near(explorer, range)
      .filter((thing) => isWanted(thing) && thing.shot?.side !== 'crew')
      .filter((thing) => space.isClear(explorer, thing, (other) => other !== thing && isFixture(other)))
      .toSorted((a, b) => distance(a, explorer) - distance(b, explorer))
      .at(0);
  }

  private findStuckObstacle(): ReadonlyThing | undefined {
    const { world } = this;
    const { explorer } = this;
    const hasMoved = distance(explorer, this.lastPlace) > 1;
    if (!hasMoved && world.tick - this.lastPlace.tick < STUCK_AFTER) return undefined;
    this.lastPlace = { x: explorer.x, y: explorer.y, tick: world.tick };
    if (hasMoved) return undefined;
    this.noteSetback('on its way to the exit', this.obstruction());
    return this.nearest(0.2, isLoose);
  }

  private movesToClear(obstacle: ReadonlyThing): Move[] {
    const { world } = this;
    const { weapons } = this.explorer.suit;
    if (weapons.length === 0 || (obstacle.door && isOn(world, obstacle.id))) return [];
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

export function controllerOf(pilot: Pilot, name: PilotName): Controller {
  const expert: Controller = () => [pilot.nextInput()];
  const controller = name === 'expert' ? expert : asNovice(pilot.world, expert);
  return Object.assign(controller, { setback: () => pilot.setback });
}

export function createPilot(world: ReadonlyWorld, name: PilotName): Controller {
  return controllerOf(new Pilot(world, explorersOf(world)[0], name === 'expert' ? 0 : LATE), name);
}
