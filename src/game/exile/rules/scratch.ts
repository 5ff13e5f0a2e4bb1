import { Clusters } from '../../core/clusters.ts';
import { Refill } from '../../core/lists.ts';
import { Vector } from '../../core/maths.ts';
import { NoiseLine } from '../../core/random.ts';
import { Solver } from './physics/solver.ts';
import { Space } from './physics/space.ts';
import type { Terrain } from './terrain/terrain.ts';
import { createGhost } from './things/spawn.ts';
import type { ShotThing, Thing } from './things/thing.ts';

/** What a cave's rules keep to hand, and never save: indexes that are built from the state, and room to work in. */
export class Scratch {
  readonly space: Space<Thing>;
  readonly solver: Solver<Thing>;
  readonly awake = new Map<number, Thing>();
  /** For each sector, the keys of the sleeping groups that reach into it. */
  readonly sleepersBySector = new Map<number, number[]>();

  /** Each of these means something only within the function that fills it, so that a tick makes no garbage. */
  readonly vector = new Vector();
  readonly wanted = new Vector();
  readonly whim = new NoiseLine();
  readonly shots = new Refill<ShotThing>();
  readonly joints = new Refill<Thing>();
  readonly noticed = new Refill<Thing>();
  readonly clusters = new Clusters();
  readonly sectorsAhead = new Refill<number>();

  constructor(terrain: Terrain) {
    this.space = new Space(terrain, createGhost);
    this.solver = new Solver(this.space);
  }
}
