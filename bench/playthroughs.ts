/** The expert's whole run of each mode, recorded once so that it can be played again with no pilot in the way. */
import { contentOf } from '../src/cli/installation.ts';
import type { Input } from '../src/game/core/input.ts';
import { DEFAULT_SETUP, type Setup } from '../src/game/core/mode.ts';
import { toTicks } from '../src/game/core/time.ts';
import { explorersOf } from '../src/game/exile/rules/world.ts';
import { openTarget } from '../src/game/runner/open.ts';
import { playOn, type AnyWorld, type Run } from '../src/game/runner/run.ts';
import { ROOT } from '../tools/paths.ts';

export const MODES = ['shooter', 'exile'] as const;
export type ModeName = (typeof MODES)[number];
export const STRETCH: number = toTicks(10);

const SETUPS: Record<ModeName, Setup> = {
  shooter: { ...DEFAULT_SETUP, difficulty: 'extreme' },
  exile: DEFAULT_SETUP,
};
const AN_HOUR = toTicks(3600);
const content = contentOf(ROOT);

export interface Playthrough {
  /** A new run, at its start. */
  open(): Run;
  /** For each tick. */
  readonly inputs: readonly (readonly Input[])[];
  /** The first tick of the ten seconds with the most shots in the air. */
  readonly busiest: number;
  /** For each kind of event, and for `new place` and `burst dam`, the ticks at which it came. */
  readonly moments: ReadonlyMap<string, number[]>;
}

function shotsIn(world: AnyWorld): number {
  if (world.mode === 'shooter') return world.enemyBullets.count + world.shipBullets.count;
  return world.things.filter(({ shot }) => shot !== null).length;
}

function damsBurstIn(world: AnyWorld): number {
  if (world.mode === 'shooter') return 0;
  return world.destroyed.filter((id) => world.content.things.get(id)?.type === 'dam').length;
}

function busiestOf(shots: readonly number[]): number {
  let [best, max, sum] = [0, 0, 0];
  shots.forEach((count, tick) => {
    sum += count - (shots[tick - STRETCH] ?? 0);
    if (sum > max) [best, max] = [Math.max(0, tick + 1 - STRETCH), sum];
  });
  return best;
}

function nameOf(event: AnyWorld['events'][number], world: AnyWorld): string {
  if (event.type === 'solved') return `solved ${event.id}`;
  const isTeleport =
    event.type === 'arrive' && world.mode === 'exile' && event.actor === explorersOf(world)[0].serial;
  return isTeleport ? 'teleport' : event.type;
}

function record(mode: ModeName): Playthrough {
  const open = (): Run => openTarget(mode, SETUPS[mode], content);
  const run = open();
  const { world } = run;
  const pilot = run.pilot('expert');
  const inputs: (readonly Input[])[] = [];
  const shots: number[] = [];
  const moments = new Map<string, number[]>();
  const note = (name: string): unknown =>
    moments.get(name)?.push(world.tick) ?? moments.set(name, [world.tick]);
  const visited = new Set([run.place()]);
  while (world.outcome === 'playing' && world.tick < AN_HOUR) {
    inputs.push(pilot());
    const burst = damsBurstIn(world);
    run.step(inputs[inputs.length - 1]);
    if (damsBurstIn(world) > burst) note('burst dam');
    shots.push(shotsIn(world));
    for (const event of world.events.splice(0)) note(nameOf(event, world));
    if (!visited.has(run.place())) note('new place');
    visited.add(run.place());
  }
  if (world.outcome !== 'won') throw new Error(`The expert did not win ${mode}`);
  return { open, inputs, busiest: busiestOf(shots), moments };
}

const recorded = new Map<ModeName, Playthrough>();

export function playthrough(mode: ModeName): Playthrough {
  const known = recorded.get(mode) ?? record(mode);
  recorded.set(mode, known);
  return known;
}

export function playTo(run: Run, { inputs }: Playthrough, tick: number): void {
  playOn(run, () => inputs[run.world.tick], tick - run.world.tick);
}
