/**
 * One step of a pool towards its level. Neighbouring spans share their difference, which makes a wall of water slump.
 * Then the high surfaces feed the low ones and the outlets, wherever they are, which carries water through a U-bend.
 */
import type { ReusableList } from '../../../core/lists.ts';
import { clamp } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import { LARGEST_CAVE } from '../content.ts';
import { Pool, type Port } from './pool.ts';
import { columnOf, CURRENT_STEP, DOWN, FALLING, FULL, ROW_STEP, type WaterGrid } from './water-grid.ts';

/** Water moves once in this many ticks, and by one tile at most. */
export const FLOW_EVERY = 4;
export const FLOW_STEP: number = FLOW_EVERY * TICK;
/** The fraction of their difference that two neighbours share in a step. More would overshoot. */
const SLUMP = 1 / 3;
/** A film is treated as this deep, or the thinnest would hold up the whole pool. */
const MIN_APERTURE = FULL / 2;
const MAX_CURRENT = 127;

function offered({ level, spare }: Port, target: number): number {
  return clamp(target - level, 0, spare);
}

function wanted({ level, room }: Port, target: number): number {
  return clamp(level - target, 0, room);
}

export class Leveller {
  readonly pool: Pool;
  /** For each column: what it gives, less what it takes, and then what passes from it to the next. */
  private readonly flux = new Float64Array(LARGEST_CAVE);
  /** The highest and the lowest level of any port. */
  private highest = 0;
  private lowest = 0;
  private hasMoved = false;
  private gravity = 0;

  constructor(private readonly grid: WaterGrid) {
    this.pool = new Pool(grid);
  }

  /** Levels the pool at a cell, and leaves it stirred unless it is now at rest. */
  level(seed: number, gravity: number): void {
    const { pool, grid } = this;
    if (!pool.gather(seed)) return;
    this.gravity = gravity;
    this.hasMoved = false;
    this.flux.fill(0, pool.firstColumn, pool.lastColumn + 1);
    this.measure();
    this.plan(this.findTarget());
    this.transfer(this.fractionThatFits());
    this.slump();
    this.accumulateFlux();
    this.setCurrents();
    if (!this.hasMoved) return;
    for (const list of [pool.spans, pool.outlets]) {
      for (let index = 0; index < list.count; index++) grid.stir(list.items[index].top);
    }
  }

  /** The tiles that water travels in a step, under a head in units of volume (Torricelli's law). */
  private travelUnder(head: number): number {
    return Math.sqrt((2 * this.gravity * Math.max(0, head)) / FULL) * FLOW_STEP;
  }

  private measure(): void {
    const { spans, outlets } = this.pool;
    this.highest = Infinity;
    this.lowest = -Infinity;
    for (let index = 0; index < spans.count; index++) {
      const { level, room } = spans.items[index];
      this.highest = Math.min(this.highest, level);
      if (room > 0) this.lowest = Math.max(this.lowest, level);
    }
    for (let index = 0; index < outlets.count; index++) {
      const outlet = outlets.items[index];
      const head = outlet.level - this.highest;
      outlet.room = clamp(Math.ceil(Math.min(FULL, head) * this.travelUnder(head)), 0, outlet.room);
      this.lowest = Math.max(this.lowest, outlet.level);
    }
    this.lowest = Math.max(this.lowest, this.highest);
  }

  private total(list: ReusableList<Port>, amountOf: typeof offered, target: number): number {
    let sum = 0;
    for (let index = 0; index < list.count; index++) sum += amountOf(list.items[index], target);
    return sum;
  }

  private supplyAt(target: number): number {
    return this.total(this.pool.spans, offered, target);
  }

  private demandAt(target: number): number {
    return this.total(this.pool.spans, wanted, target) + this.total(this.pool.outlets, wanted, target);
  }

  /** The level at which the most water moves. Nothing passes it, so every move is downhill and the pool comes to rest. */
  private findTarget(): number {
    let [high, low] = [this.highest, this.lowest];
    while (high < low) {
      const middle = Math.floor((high + low) / 2);
      if (this.supplyAt(middle) >= this.demandAt(middle)) low = middle;
      else high = middle + 1;
    }
    return this.supplyAt(low - 1) > this.demandAt(low) ? low - 1 : low;
  }

  /** Scales the greater of supply and demand down to the lesser. */
  private plan(target: number): void {
    const { spans, outlets } = this.pool;
    const [supply, demand] = [this.supplyAt(target), this.demandAt(target)];
    if (supply === 0 || demand === 0) return;
    for (const list of [spans, outlets]) {
      for (let index = 0; index < list.count; index++) {
        const port = list.items[index];
        port.gives = list === spans ? offered(port, target) : 0;
        port.takes = wanted(port, target) * Math.min(1, supply / demand);
        this.flux[columnOf(port.top)] += port.gives * Math.min(1, demand / supply) - port.takes;
      }
    }
  }

  /** A narrow way between two columns slows the whole plan. It leaves `flux` empty. */
  private fractionThatFits(): number {
    const { pool, flux } = this;
    const travel = this.travelUnder(this.lowest - this.highest);
    let fraction = 1;
    let passing = 0;
    for (let column = pool.firstColumn; column <= pool.lastColumn; column++) {
      passing += flux[column];
      flux[column] = 0;
      const most = travel * Math.max(MIN_APERTURE, pool.apertures[column]);
      if (Math.abs(passing) * fraction > most) fraction = most / Math.abs(passing);
    }
    return fraction;
  }

  private change(port: Port, amount: number): number {
    const added = amount === 0 ? 0 : this.pool.change(port, amount);
    this.flux[columnOf(port.top)] -= added;
    this.hasMoved ||= added !== 0;
    return added;
  }

  /** Running totals are rounded, and not each share, so the givers give exactly what was taken. */
  private transfer(fraction: number): void {
    const { spans, outlets } = this.pool;
    let supply = 0;
    for (let index = 0; index < spans.count; index++) supply += spans.items[index].gives;
    let [planned, asked, taken] = [0, 0, 0];
    for (const list of [outlets, spans]) {
      for (let index = 0; index < list.count; index++) {
        const port = list.items[index];
        planned += port.takes * fraction;
        const amount = Math.min(Math.ceil(port.takes), Math.min(supply, Math.ceil(planned)) - asked);
        asked += amount;
        taken += this.change(port, amount);
      }
    }
    if (taken === 0) return;
    let [offers, given] = [0, 0];
    for (let index = 0; index < spans.count; index++) {
      offers += spans.items[index].gives;
      given -= this.change(spans.items[index], given - Math.floor((offers * taken) / supply));
    }
  }

  private slump(): void {
    const { pool } = this;
    for (let index = 0; index < pool.links.count; index += 2) {
      const left = pool.links.items[index];
      const right = pool.links.items[index + 1];
      pool.measure(left);
      pool.measure(right);
      const giver = left.level < right.level ? left : right;
      const taker = giver === left ? right : left;
      const amount = Math.min(Math.floor((taker.level - giver.level) * SLUMP), giver.spare, taker.room);
      this.change(giver, -this.change(taker, amount));
    }
  }

  private accumulateFlux(): void {
    for (let column = this.pool.firstColumn; column < this.pool.lastColumn; column++)
      this.flux[column + 1] += this.flux[column];
  }

  /** In tiles/s, from a column to the next. */
  private speedFrom(column: number): number {
    const { pool } = this;
    return column < pool.firstColumn
      ? 0
      : this.flux[column] / Math.max(MIN_APERTURE, pool.apertures[column]) / FLOW_STEP;
  }

  /** Each column's current is the same at every depth. What has spilt over an edge is falling. */
  private setCurrents(): void {
    const { spans, outlets } = this.pool;
    for (let index = 0; index < outlets.count; index++) {
      const { top } = outlets.items[index];
      if (this.grid.volume(top) > 0 && this.grid.exits(top) & DOWN) this.grid.setCurrent(top, FALLING);
    }
    for (let index = 0; index < spans.count; index++) {
      const { top, bottom } = spans.items[index];
      const speed = (this.speedFrom(columnOf(top) - 1) + this.speedFrom(columnOf(top))) / 2;
      const current = clamp(Math.trunc(speed / CURRENT_STEP), -MAX_CURRENT, MAX_CURRENT) | 0;
      for (let cell = top; cell <= bottom; cell += ROW_STEP) this.grid.setCurrent(cell, current);
    }
  }
}
