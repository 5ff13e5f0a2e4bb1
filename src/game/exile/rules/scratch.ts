import { ReusableList } from '../../core/lists.ts';
import { Vector } from '../../core/maths.ts';
import { UnionFind } from '../../core/union-find.ts';
import type { Room } from './content.ts';
import { Leveller } from './flow/levelling.ts';
import { WaterGrid, type Flow } from './flow/water-grid.ts';
import type { Noise } from './life/noise.ts';
import type { PathFinder } from './life/path-finder.ts';
import { Solver } from './physics/solver.ts';
import { Hit, Space } from './physics/space.ts';
import type { Terrain } from './terrain/terrain.ts';
import { createProbe } from './things/spawn.ts';
import type { Explorer, Thing, With } from './things/thing.ts';

/** Runtime data that is never saved: indexes built from the state, and reusable buffers. */
export class Scratch {
  readonly space: Space<Thing>;
  readonly solver: Solver<Thing>;
  readonly water: WaterGrid;
  readonly leveller: Leveller;
  readonly awake = new Map<number, Thing>();
  readonly explorers: Explorer[] = [];
  /** For each sector, the keys of the sleeping groups that overlap it. */
  readonly sleepersBySector = new Map<number, number[]>();

  /** Cache: the puzzles that are near an explorer or disturbed, and each explorer's sector when it was built. */
  nearbyPuzzles: readonly Room[] = [];
  readonly puzzlesListedAt: number[] = [];
  /** Whether every flood has reached its target level. Any wiring change or solved puzzle clears it. */
  areFloodsStill = false;
  /** Made when it is first needed. */
  pathFinder: PathFinder | null = null;
  /** This tick's. It is empty between ticks. */
  readonly noises = new ReusableList<Noise>();
  /** Temporaries that avoid allocation during a tick. Each is valid only within the function that fills it. */
  readonly vector = new Vector();
  readonly move = new Vector();
  readonly goal = new Vector();
  readonly part = createProbe();
  readonly hit = new Hit<Thing>();
  readonly nearby = new ReusableList<Thing>();
  readonly shots = new ReusableList<With<'body' | 'shot'>>();
  readonly joints = new ReusableList<Thing>();
  readonly islands = new UnionFind();
  readonly sectorsAhead = new ReusableList<number>();

  constructor(terrain: Terrain, flow: Flow) {
    this.water = new WaterGrid(terrain, flow);
    this.leveller = new Leveller(this.water);
    const ground = createProbe();
    Object.assign(ground.body, { inverseMass: 0, friction: Infinity, restitution: 0 });
    this.space = new Space(terrain, createProbe);
    this.solver = new Solver<Thing>(this.space, ground);
  }
}
