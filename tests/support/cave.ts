import { FULL } from '../../src/game/exile/rules/flow/water-grid.ts';
import type { ExileWorld } from '../../src/game/exile/rules/world.ts';
import type { Run } from '../../src/game/runner/run.ts';
import { cave, get, hall, hold, player } from './game.ts';

export const SECOND = 60;

/** A hall whose floor is at y 10. Unless `things` has the player, they stand unnoticed at its right end. */
export function scene(things: { type: string }[], waterRows = 0) {
  const hasPlayer = things.some(({ type }) => type === 'player');
  return cave(hall(32, 10, waterRows), hasPlayer ? things : [player(30, 9.5), ...things]);
}

/** The scene after so many seconds in which the player does nothing. */
export function watch(seconds: number, things: { type: string }[], waterRows = 0) {
  const run = scene(things, waterRows);
  hold(run, seconds * SECOND);
  return run;
}

export const xOf = (run: Run, id: string) => get(run, id).at[0];
export const yOf = (run: Run, id: string) => get(run, id).at[1];
export const isHurt = (run: Run) => run.summary().player.health < 1;

export function gapBetween(run: Run, id: string, other: string) {
  return Math.hypot(xOf(run, id) - xOf(run, other), yOf(run, id) - yOf(run, other));
}

/** The aim from the player to a place. */
export function aimAt(run: Run, x: number, y: number) {
  const [fromX, fromY] = run.summary().player.at;
  const length = Math.hypot(x - fromX, y - fromY);
  return { aim: [(x - fromX) / length, (y - fromY) / length] };
}

/** All the flowing water in a cave, in tiles. */
export function waterIn(
  { content: { terrain }, scratch: { water } }: ExileWorld,
  area = { left: 0, top: 0, width: terrain.width, height: terrain.height },
) {
  return water.cellsIn(area).reduce((sum, cell) => sum + water.volume(cell), 0) / FULL;
}
