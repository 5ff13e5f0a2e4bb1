/** A breadth-first search over tiles, for a creature's own size and gait. */
import { magnitude, Vector, type Point } from '../../../core/maths.ts';
import { truncate } from '../../../core/lists.ts';
import { canCollide } from '../physics/body.ts';
import { createProbe } from '../things/spawn.ts';
import { isFixture, type Being } from '../things/thing.ts';
import { isWetAt } from '../water.ts';
import type { ExileWorld } from '../world.ts';
import { speciesOf } from './creature.ts';
import { findRock } from './gaits.ts';

/** In tiles: the side of the square that is searched, which is centred on the creature. */
const SIDE = 128;
/** The most places that a creature keeps. It plans again long before it has passed them. */
const MAX_PATH = 16;
/** In tiles: how far above the ground a walker and a hopper can still make headway. */
const HEADWAY = { walk: 1.5, hop: 3 };
/** A body of at least this half-width covers the corner that a diagonal step cuts. */
const COVERS_CORNERS = 0.75;
/** The straight steps come first, so that of two equal paths the straighter is found. */
const STEPS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: -1 },
];

const UNKNOWN = 0;
const BLOCKED = 1;
/** It fits there, but can only fall. */
const AIR = 2;
const FIRM = 3;

export class PathFinder {
  private readonly ground = new Uint8Array(SIDE * SIDE);
  /** For each cell that has been reached, one more than the cell before it. */
  private readonly cameFrom = new Uint16Array(SIDE * SIDE);
  private readonly queue = new Uint16Array(SIDE * SIDE);
  /** A probe has the hidden class of the things that the same queries get. */
  private readonly place = createProbe();
  private readonly rock = new Vector();
  private left = 0;
  private top = 0;

  /** Writes the creature's path to the goal or, if `limit` cells hold none, to the nearest that it can get. */
  plan(world: ExileWorld, self: Being, goal: Point, limit: number): void {
    const { cameFrom, queue } = this;
    this.left = Math.floor(self.x) - SIDE / 2;
    this.top = Math.floor(self.y) - SIDE / 2;
    this.ground.fill(UNKNOWN);
    cameFrom.fill(0);
    this.blockFixtures(world, self);
    const start = (SIDE / 2) * SIDE + SIDE / 2;
    queue[0] = start;
    cameFrom[start] = start + 1;
    // A climber that ended its path in water, under a goal that is dry, would tread water for ever.
    const endsDry = speciesOf(self).gait === 'climb' && !isWetAt(world, goal);
    let best = start;
    let bestGap = Infinity;
    for (let next = 0, count = 1; next < Math.min(count, limit) && bestGap > 1; next++) {
      const cell = queue[next];
      const gap = magnitude(this.xOf(cell) - goal.x, this.yOf(cell) - goal.y);
      const isNearer = gap < bestGap && (next === 0 || this.groundAt(world, self, cell) === FIRM);
      if (isNearer && !(endsDry && this.isWet(world, cell))) {
        best = cell;
        bestGap = gap;
      }
      for (const step of STEPS) {
        const to = cell + step.y * SIDE + step.x;
        if (cameFrom[to] !== 0 || !this.canStep(world, self, cell, step, next === 0)) continue;
        cameFrom[to] = cell + 1;
        queue[count++] = to;
      }
    }
    this.writePath(self.creature.path, start, best);
  }

  private writePath(path: Point[], start: number, end: number): void {
    const { cameFrom, queue } = this;
    let length = 0;
    for (let cell = end; cell !== start; cell = cameFrom[cell] - 1) queue[length++] = cell;
    if (length === 0) queue[length++] = start;
    truncate(path, 0);
    for (let index = Math.max(0, length - MAX_PATH); index < length; index++)
      path.push({ x: this.xOf(queue[index]), y: this.yOf(queue[index]) });
  }

  private xOf(cell: number): number {
    return this.left + (cell % SIDE) + 0.5;
  }

  private yOf(cell: number): number {
    return this.top + Math.floor(cell / SIDE) + 0.5;
  }

  private isWet(world: ExileWorld, cell: number): boolean {
    this.place.x = this.xOf(cell);
    this.place.y = this.yOf(cell);
    return isWetAt(world, this.place);
  }

  private blockFixtures({ things }: ExileWorld, self: Being): void {
    for (const thing of things) {
      if (!isFixture(thing) || thing.plate || !canCollide(self, thing)) continue;
      // At least half a tile each way, so that a thin door cannot slip between two cells' centres.
      const across = Math.max(0.51, thing.halfWidth + self.halfWidth);
      const down = Math.max(0.51, thing.halfHeight + self.halfHeight);
      const [x, y] = [thing.x - this.left - 0.5, thing.y - this.top - 0.5];
      for (let row = Math.max(0, Math.ceil(y - down)); row < Math.min(SIDE, y + down); row++) {
        for (let column = Math.max(0, Math.ceil(x - across)); column < Math.min(SIDE, x + across); column++)
          this.ground[row * SIDE + column] = BLOCKED;
      }
    }
  }

  /** The creature itself need not be at its cell's centre, so any step from the start may be tried. */
  private canStep(world: ExileWorld, self: Being, from: number, { x, y }: Point, isStart: boolean): boolean {
    const ground = this.groundAt(world, self, from + y * SIDE + x);
    if (ground === BLOCKED) return false;
    const isFalling = y > 0 && (x === 0 || this.ground[from] === FIRM);
    if (ground === AIR && !isFalling) return false;
    if (this.ground[from] === AIR && !isStart && y <= 0) return false;
    if (x === 0 || y === 0 || self.halfWidth >= COVERS_CORNERS) return true;
    return (
      this.groundAt(world, self, from + x) !== BLOCKED &&
      this.groundAt(world, self, from + y * SIDE) !== BLOCKED
    );
  }

  private groundAt(world: ExileWorld, self: Being, cell: number): number {
    if (this.ground[cell] === UNKNOWN) this.ground[cell] = this.survey(world, self, cell);
    return this.ground[cell];
  }

  private survey(world: ExileWorld, self: Being, cell: number): number {
    const { terrain } = world.content;
    const { space } = world.scratch;
    const { place } = this;
    const isAtEdge = cell < SIDE || cell >= SIDE * (SIDE - 1) || (cell + 1) % SIDE < 2;
    place.x = this.xOf(cell);
    place.y = this.yOf(cell);
    if (isAtEdge || space.isInRock(space.probeAt(self, place))) return BLOCKED;
    const { gait, grip } = speciesOf(self);
    if (gait === 'swim') return isWetAt(world, place) ? FIRM : BLOCKED;
    if (gait === 'climb' && isWetAt(world, place)) return FIRM;
    // It plans within less than its grip, so that it does not let go on the way.
    if (gait === 'climb') return findRock(terrain, place, grip - 0.2, this.rock) ? FIRM : BLOCKED;
    if (gait !== 'walk' && gait !== 'hop') return FIRM;
    for (let below = self.halfHeight + 0.1; below < self.halfHeight + HEADWAY[gait]; below += 0.5) {
      place.y = this.yOf(cell) + below;
      if (terrain.isRockAt(place.x, place.y) || isWetAt(world, place)) return FIRM;
    }
    return AIR;
  }
}
