/** What changes flowing water from outside: springs, drains, frost, and a puzzle's reset. */
import { centreOf, isInside, type Area } from '../../../core/area.ts';
import { distance, type Point } from '../../../core/maths.ts';
import { announce } from '../events.ts';
import { DOT } from '../physics/shape.ts';
import { resize, spawn } from '../things/spawn.ts';
import type { Thing } from '../things/thing.ts';
import { isOn } from '../wiring.ts';
import { specOf, type ExileWorld } from '../world.ts';
import { updateDam } from './dams.ts';
import { FLOW_EVERY, FLOW_STEP } from './levelling.ts';
import {
  cellAt,
  columnOf,
  DAMMED,
  DOWN,
  FALLING,
  FULL,
  LEFT,
  RIGHT,
  ROW_STEP,
  rowOf,
  UP,
} from './water-grid.ts';

/** Less water than this in a tile makes no ice. */
const MIN_ICE = FULL / 10;

function centreOfCell(cell: number): Point {
  return { x: columnOf(cell) + 0.5, y: rowOf(cell) + 0.5 };
}

function cellOf({ content: { terrain } }: ExileWorld, { x, y }: Point): number {
  return cellAt(Math.min(terrain.width - 1, Math.floor(x)), Math.min(terrain.height - 1, Math.floor(y)));
}

function volumeDue(world: ExileWorld, thing: Thing, type: 'spout' | 'drain'): number {
  const isDue = world.tick % FLOW_EVERY === 0 && isOn(world, thing.id);
  const isFree = isDue && !(world.scratch.water.exits(cellOf(world, thing)) & DAMMED);
  return isFree ? Math.round(specOf(world, thing, type).rate * FLOW_STEP * FULL) : 0;
}

/** Under water, a spring raises the surface over it. */
export function runSpout(world: ExileWorld, spout: Thing): void {
  const { water } = world.scratch;
  let left = volumeDue(world, spout, 'spout');
  for (let cell = cellOf(world, spout); left > 0; cell -= ROW_STEP) {
    const added = water.add(cell, left);
    left -= added;
    if (added > 0) water.stir(cell);
    if (water.exits(cell) & DOWN && water.volume(cell + ROW_STEP) < FULL) water.setCurrent(cell, FALLING);
    if (!(water.exits(cell) & UP)) return;
  }
}

export function runDrain(world: ExileWorld, drain: Thing): void {
  const { water } = world.scratch;
  const cell = cellOf(world, drain);
  if (water.add(cell, -volumeDue(world, drain, 'drain')) < 0) water.stirAround(cell);
}

export function addIce(world: ExileWorld, at: Point): Thing {
  const ice = spawn(world, 'ice', at);
  resize(ice, 1, 1);
  updateDam(world, ice);
  return ice;
}

/**
 * Turns the water at a place, and beside it, to blocks of ice. Each is a dam that shuts in its own tile's water, so the
 * same water runs out when it melts. Returns whether there is any flowing water there.
 */
export function freezeFlow(world: ExileWorld, at: Point): boolean {
  const { water, space } = world.scratch;
  const middle = cellOf(world, at);
  if (!world.content.flows || water.volume(middle) === 0) return false;
  const ways = [
    [LEFT, -1],
    [RIGHT, 1],
    [UP, -ROW_STEP],
    [DOWN, ROW_STEP],
  ];
  const cells = [
    middle,
    ...ways.flatMap(([exit, step]) => (water.exits(middle) & exit ? middle + step : [])),
  ];
  const canFreeze = (cell: number): boolean =>
    water.volume(cell) >= MIN_ICE &&
    !(water.exits(cell) & DAMMED) &&
    !space.near(space.probeAt(DOT, centreOfCell(cell)), 0.49).some(({ isSolid }) => isSolid);
  for (const cell of canFreeze(middle) ? cells.filter(canFreeze) : []) addIce(world, centreOfCell(cell));
  announce(world, at, { type: 'freeze' });
  return true;
}

/** Gives an area the water that it started with. What ran out of it is taken back, and what ran in is sent back, nearest first. */
export function restoreWater(world: ExileWorld, area: Area): void {
  if (!world.content.flows) return;
  const { water } = world.scratch;
  const changed = water.changedCells();
  const middle = centreOf(area);
  const outside = changed
    .filter((cell) => !isInside(area, centreOfCell(cell)) && !(water.exits(cell) & DAMMED))
    .toSorted((a, b) => distance(centreOfCell(a), middle) - distance(centreOfCell(b), middle));
  let owed = 0;
  for (const cell of changed.filter((each) => isInside(area, centreOfCell(each)))) {
    owed += water.add(cell, water.firstVolume(cell) - water.volume(cell));
    water.setCurrent(cell, 0);
    water.stirAround(cell);
  }
  for (const cell of outside) {
    const excess = water.volume(cell) - water.firstVolume(cell);
    if (excess * owed <= 0) continue;
    owed += water.add(cell, -Math.sign(owed) * Math.min(Math.abs(excess), Math.abs(owed)));
    water.stirAround(cell);
  }
}
