/** Moves the water that has been stirred: first it falls, and then each pool that it is in is levelled. */
import { CHUNK } from '../terrain/terrain.ts';
import { AWAKE_SECTORS, SECTOR } from '../sleep.ts';
import { explorersOf, type ExileWorld } from '../world.ts';
import { FLOW_EVERY } from './levelling.ts';
import {
  cellAt,
  chunkKeyOf,
  columnOf,
  DOWN,
  FALLING,
  FULL,
  ROW_STEP,
  rowOf,
  UP,
  type WaterGrid,
} from './water-grid.ts';

/** In tiles. A chunk's water waits while it is further than this from every explorer, as things do. */
const REACH = AWAKE_SECTORS * SECTOR;

/** A level may draw water anywhere, so all of it is stirred once, when an explorer first comes near. */
function survey(world: ExileWorld): void {
  const { water } = world.scratch;
  for (const { x, y } of explorersOf(world)) {
    for (let top = Math.floor((y - REACH) / CHUNK) * CHUNK; top <= y + REACH; top += CHUNK) {
      for (let left = Math.floor((x - REACH) / CHUNK) * CHUNK; left <= x + REACH; left += CHUNK) {
        if (!water.contains(left, top) || world.flow.surveyed.has(cellAt(left, top))) continue;
        world.flow.surveyed.set(cellAt(left, top), true);
        for (const cell of water.cellsIn({ left, top, width: CHUNK, height: CHUNK })) water.stir(cell);
      }
    }
  }
}

function isNearExplorer(world: ExileWorld, chunk: number): boolean {
  const isNear = (start: number, position: number): boolean =>
    start <= position + REACH && start + CHUNK > position - REACH;
  for (const { x, y } of explorersOf(world))
    if (isNear(columnOf(chunk), x) && isNear(rowOf(chunk), y)) return true;
  return false;
}

/** Empties the list of stirred cells, from the bottom up. A far one is left for its chunk's next survey. */
function takeStirred(world: ExileWorld): number[] {
  const { flow } = world;
  const sorted = Int32Array.from(flow.stirred).toSorted();
  const near: number[] = [];
  for (let index = sorted.length - 1; index >= 0; index--) {
    const cell = sorted[index];
    if (cell === near.at(-1)) continue;
    if (isNearExplorer(world, chunkKeyOf(cell))) near.push(cell);
    else flow.surveyed.delete(chunkKeyOf(cell));
  }
  flow.stirred = [];
  return near;
}

/** Drops a cell's water by one tile, and then all that stood on it. `mark` is on the cells that have had their turn. */
function fall(water: WaterGrid, lowest: number, mark: number): void {
  for (let cell = lowest; water.markOf(cell) !== mark && water.exits(cell) & DOWN; cell -= ROW_STEP) {
    water.mark(cell, mark);
    const below = cell + ROW_STEP;
    if (water.volume(cell) === 0 || water.volume(below) === FULL) return;
    water.add(cell, -water.add(below, water.volume(cell)));
    water.setCurrent(below, FALLING);
    water.stirAround(cell);
    if (!(water.exits(cell) & UP)) return;
  }
}

export function runFlow(world: ExileWorld): void {
  if (!world.content.flows || world.tick % FLOW_EVERY !== 0) return;
  const { flow } = world;
  const { water, leveller } = world.scratch;
  survey(world);
  if (flow.stirred.length === 0) return;
  const near = takeStirred(world);
  const mark = ++water.lastMark;
  for (const cell of near) fall(water, cell, mark);
  leveller.pool.beginStep();
  for (const cell of near.concat(flow.stirred)) leveller.level(cell, world.content.gravity);
}
