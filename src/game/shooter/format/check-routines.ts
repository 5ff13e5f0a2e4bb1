/** Checks that need all of a stage's routines at once. */
import type { DataFile } from '../../files/data-file.ts';
import type { Step } from '../rules/content.ts';
import type { Routine } from './compile-routine.ts';

export type Routines = ReadonlyMap<string, Routine>;

const ENDS_THE_TICK: readonly Step['do'][] = ['wait', 'arrive', 'warn', 'die'];

/** Every step of every routine that is reachable from `starts`. */
export function reachableSteps(routines: Routines, starts: readonly string[]): Step[] {
  const names = new Set(starts);
  const steps: Step[] = [];
  for (const name of names) {
    for (const step of routines.get(name)?.steps ?? []) {
      steps.push(step);
      if (step.do === 'jump') names.add(step.routine);
    }
  }
  return steps;
}

/** Whether a jump can loop back to itself without a wait. Repeats are ignored, since they always end. */
function loopsWithoutWaiting(routines: Routines, jump: Step & { do: 'jump' }): boolean {
  const seen = new Set<Step>();
  const places: [string, number][] = [[jump.routine, jump.step]];
  for (const [name, index] of places) {
    const step = routines.get(name)?.steps[index];
    if (step === jump) return true;
    if (!step || seen.has(step) || ENDS_THE_TICK.includes(step.do)) continue;
    seen.add(step);
    places.push(step.do === 'jump' ? [step.routine, step.step] : [name, index + 1]);
    if (step.do === 'test') places.push([name, step.step]);
  }
  return false;
}

/** Checks only this file's routines: any new loop has a `goto` in the file that introduced it. */
export function checkLoopsWait(routines: Routines, file: DataFile): void {
  for (const { steps, paths } of [...routines.values()].filter((routine) => routine.file === file)) {
    steps.forEach((step, index) => {
      if (
        step.do !== 'jump' ||
        file.isIncomplete(paths[index].slice(0, 2)) ||
        !loopsWithoutWaiting(routines, step)
      )
        return;
      file.addError(paths[index], 'this goto can loop without waiting; put a "wait" in the loop');
    });
  }
}
