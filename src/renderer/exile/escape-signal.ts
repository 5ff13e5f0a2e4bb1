/** While a cave quakes, a signal along the tunnels to the next room on the way out. */
import { centreOf } from '../../game/core/area.ts';
import { distance } from '../../game/core/maths.ts';
import { angleTo, turnTowards } from '../../game/core/trig.ts';
import type { PathField } from '../../game/exile/pilot/path-field.ts';
import { fieldTo } from '../../game/exile/pilot/wayfinder.ts';
import type { Room } from '../../game/exile/rules/content.ts';
import { allThings } from '../../game/exile/rules/sleep.ts';
import { isQuaking } from '../../game/exile/rules/things/dripstones.ts';
import { isLoose, type ReadonlyExplorer } from '../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../game/exile/rules/world.ts';
import { spaced } from '../ui/widgets.tsx';
import { nextRoomsOf } from './hud/goals.ts';
import { METRES_PER_TILE } from './hud/wheel.ts';
import { LOOK_AHEAD, TURN_RATE, type Signal } from './signal.ts';

/** The search is spread over frames, so that none is dropped. */
const TILES_PER_FRAME = 250;

export class EscapeSignal implements Signal {
  direction: number | null = null;
  reading: string | null = null;
  /** It holds until another room is solved. */
  private plan: { readonly solved: number; readonly field: PathField | null } | null = null;

  constructor(
    private readonly world: ReadonlyWorld,
    private readonly explorer: ReadonlyExplorer,
  ) {}

  advance(seconds: number): void {
    const { world, explorer } = this;
    const wayOut = isQuaking(world)
      ? world.content.puzzles.find(({ id }) => id === world.content.quake?.until)
      : undefined;
    const metres = wayOut && Math.round(distance(explorer, centreOf(wayOut)) * METRES_PER_TILE);
    this.reading = metres === undefined ? null : `Way out ${spaced(metres)} m`;
    const wanted = wayOut ? this.bearing(wayOut) : null;
    this.direction =
      wanted === null ? null : turnTowards(this.direction ?? wanted, wanted, TURN_RATE * seconds);
  }

  private bearing(wayOut: Room): number | null {
    const { world, explorer } = this;
    if (this.plan?.solved !== world.solved.length)
      this.plan = {
        solved: world.solved.length,
        field: this.fieldInto(nextRoomsOf(world).at(-1)?.room ?? wayOut),
      };
    const { field } = this.plan;
    if (!field) return null;
    let left = TILES_PER_FRAME;
    if (field.knownDistance(explorer) === Infinity) field.nearest(() => --left === 0, Infinity);
    const ahead =
      field.knownDistance(explorer) < Infinity ? field.pathFrom(explorer, LOOK_AHEAD).at(-1) : undefined;
    return ahead ? angleTo(explorer, ahead) : this.direction;
  }

  /** To the open tile that is nearest to the room's middle. */
  private fieldInto(room: Room): PathField | null {
    const { world, explorer } = this;
    const middle = centreOf(room);
    const goal = Array.from({ length: room.width * room.height }, (_, index) => ({
      x: room.left + (index % room.width) + 0.5,
      y: room.top + Math.floor(index / room.width) + 0.5,
    }))
      .filter(({ x, y }) => !world.content.terrain.isRockAt(x, y))
      .toSorted((a, b) => distance(a, middle) - distance(b, middle))
      .at(0);
    return goal
      ? fieldTo(
          world,
          explorer,
          goal,
          allThings(world).filter((thing) => !isLoose(thing)),
        )
      : null;
  }
}
