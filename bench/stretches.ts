/** Which stretches of a playthrough have their frames timed: those around the hardest moments, and others all along. */
import { playthrough, STRETCH, type ModeName, type Playthrough } from './playthroughs.ts';

const STRETCHES = 10;

/** The ticks of each kind of moment that the stretches must include. The shooter has no teleports and no dams. */
export function hardMomentsOf(mode: ModeName): Record<string, readonly number[]> {
  const played = playthrough(mode);
  const { world } = played.open();
  const ticksOf = (isWanted: (name: string) => boolean): number[] =>
    [...played.moments].flatMap(([name, ticks]) => (isWanted(name) ? ticks : []));
  const places = { 'a new region': ticksOf((name) => name === 'new place') };
  if (world.mode === 'shooter')
    return { ...places, "a boss's death": ticksOf((name) => name === 'boss-kill') };
  const encounters = world.content.puzzles.filter(
    ({ music, solved }) => music !== null && solved[0].is === 'gone',
  );
  return {
    ...places,
    'a burst dam': ticksOf((name) => name === 'burst dam'),
    'a teleport': ticksOf((name) => name === 'teleport'),
    "a boss's death": ticksOf((name) => encounters.some(({ id }) => name === `solved ${id}`)),
  };
}

function spreadAlong({ inputs }: Playthrough, count: number): number[] {
  return Array.from({ length: count }, (_, index) => Math.floor((inputs.length * (index + 1 / 2)) / count));
}

/** The first tick of each, in order, and at least `gap` ticks after the end of the one before. */
export function stretchesOf(mode: ModeName, gap: number): number[] {
  const played = playthrough(mode);
  const around = (tick: number): number => Math.min(tick - STRETCH / 2, played.inputs.length - STRETCH - 1);
  const firstAndLast = Object.values(hardMomentsOf(mode)).flatMap((ticks) => [
    Math.min(...ticks),
    Math.max(...ticks),
  ]);
  const wanted = [
    ...firstAndLast.map(around),
    played.busiest,
    ...[STRETCHES / 2, STRETCHES].flatMap((count) => spreadAlong(played, count)),
  ];
  const chosen: number[] = [];
  for (const start of wanted) {
    if (start >= gap && chosen.every((other) => Math.abs(other - start) >= STRETCH + gap)) chosen.push(start);
  }
  return chosen.slice(0, STRETCHES).toSorted((a, b) => a - b);
}
