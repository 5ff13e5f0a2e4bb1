/** Pathfinding across a whole cave. The pilots fly these routes, and the exit's signal points along one. */

import { distance, magnitude, type Point } from '../../core/maths.ts';
import { toTicks } from '../../core/time.ts';
import { exitOf } from '../rules/content.ts';
import { kindOf } from '../rules/kinds/kinds.ts';
import { allThings } from '../rules/sleep.ts';
import { isFixture, isLoose, type ReadonlyExplorer, type ReadonlyThing } from '../rules/things/thing.ts';
import { isOn } from '../rules/wiring.ts';
import { specOf, type ReadonlyWorld } from '../rules/world.ts';
import { PathField } from './path-field.ts';

/** Extra path costs, in tenths of a tile, for passing through a thing, or each tile of a gale or a furnace. */
const COST = { shutDoor: 8000, fixture: 16_000, hazard: 150, loose: 40 };
/** Tiles/s: a wind that the jets can barely overcome. */
const GALE = 16;
const REPLAN_EVERY = toTicks(6);

function isHazard(world: ReadonlyWorld, { suit }: ReadonlyExplorer, thing: ReadonlyThing): boolean {
  if (!isOn(world, thing.id)) return false;
  if (thing.type !== 'wind') return thing.type === 'furnace' && !suit.parts.includes('liner');
  const { blows } = specOf(world, thing, 'wind');
  const hasFins = suit.parts.includes('fins') && world.content.terrain.isWetAt(thing.x, thing.y);
  return !hasFins && magnitude(blows.x, blows.y) > GALE;
}

function costOf(world: ReadonlyWorld, explorer: ReadonlyExplorer, thing: ReadonlyThing): number {
  // A sleeping door has not moved yet, though its signal may be on.
  const isOpen = thing.door && isOn(world, thing.id);
  if (isOpen || thing.suit || thing.companion || thing.serial === explorer.suit.carrying) return 0;
  if (isFixture(thing)) return kindOf(thing).isOpaque ? COST.shutDoor : COST.fixture;
  if (thing.isSolid) return COST.loose;
  return isHazard(world, explorer, thing) ? COST.hazard : 0;
}

/** A path field to a goal, with these things as obstacles. */
export function fieldTo(
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  goal: Point,
  things: readonly ReadonlyThing[] = world.things,
): PathField {
  const field = new PathField(world.content.terrain, goal);
  for (const thing of things) {
    const cost = costOf(world, explorer, thing);
    if (cost > 0) field.addCost(thing, cost);
  }
  return field;
}

export class Wayfinder {
  private plan: { field: PathField; goal: Point; madeAt: number } | null = null;

  constructor(
    private readonly world: ReadonlyWorld,
    private readonly explorer: ReadonlyExplorer,
  ) {}

  /** The point this many tiles along the route to the exit, or null if there is no route. */
  towardsExit(tiles: number): Point | null {
    const exit = exitOf(this.world.content);
    return exit ? this.towards(exit, tiles) : null;
  }

  /** The same, for any goal. */
  towards(goal: Point, tiles: number): Point | null {
    const { world, explorer } = this;
    const hasPuzzles = world.content.puzzles.length > 0;
    // Only puzzles change the route. Without any, the plan stays cached, since the cave may be huge.
    const isStale = hasPuzzles && world.tick - (this.plan?.madeAt ?? 0) > REPLAN_EVERY;
    if (!this.plan || isStale || distance(goal, this.plan.goal) > 0) {
      const things = allThings(world).filter((thing) => !isLoose(thing));
      const field = fieldTo(world, explorer, goal, things);
      for (const thing of things) {
        if (thing.type === 'transporter' && (isOn(world, thing.id) || !hasPuzzles))
          field.addPortal(thing, specOf(world, thing, 'transporter').to);
      }
      this.plan = { field, goal, madeAt: world.tick };
    }
    return this.plan.field.pathFrom(explorer, tiles).at(-1) ?? null;
  }

  /** In tiles, to the last goal. */
  lengthOfRoute(): number {
    const path = this.plan?.field.pathFrom(this.explorer, Infinity) ?? [];
    return path.slice(1).reduce((sum, place, before) => sum + distance(path[before], place), 0);
  }

  /** How many tiles closer to the last goal a point is than the explorer. */
  savingFrom(place: Point): number {
    const field = this.plan?.field;
    const start = field?.pathFrom(this.explorer, 1).at(0);
    return field && start ? field.knownDistance(start) - field.knownDistance(place) : 0;
  }
}
