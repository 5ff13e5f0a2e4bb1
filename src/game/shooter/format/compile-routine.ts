import { quote, suggest } from '../../files/problems.ts';
import type { Path } from '../../files/schema.ts';
import type { DataFile } from '../../files/data-file.ts';
import { MAX_REPEAT_DEPTH, type Step } from '../rules/content.ts';
import type { Line } from './routine-schema.ts';
import type { Expander } from './templates.ts';

/** How deeply templates may run one another. */
const MAX_RUN_DEPTH = 4;

export interface Routine {
  readonly file: DataFile;
  readonly steps: Step[];
  /** For each step, the line that it came from. */
  readonly paths: Path[];
}

function plainSteps(line: Line): Step[] {
  const steps: Step[] = [];
  if (line.speed !== undefined) steps.push({ do: 'speed', speed: line.speed });
  if (line.heading !== undefined) steps.push({ do: 'head', angle: line.heading });
  if (line.turn !== undefined) steps.push({ do: 'turn', rate: line.turn });
  if (line.chase !== undefined) steps.push({ do: 'chase', rate: line.chase });
  if (line.to) steps.push(line.to === 'home' ? { do: 'home' } : { do: 'to', x: line.to[0], y: line.to[1] });
  if (line.by) steps.push({ do: 'by', ...line.by });
  if (line.path) steps.push({ do: 'path', points: line.path });
  if (line.pull !== undefined) steps.push({ do: 'pull', speed: line.pull });
  if (line.wind) steps.push({ do: 'wind', wind: line.wind });
  if (line.dark !== undefined) steps.push({ do: 'dark', dark: line.dark });
  if (line.dive !== undefined) steps.push({ do: 'dive', isDiving: line.dive });
  if (line.aim !== undefined) steps.push({ do: 'aim', angle: line.aim });
  if (line.auto) steps.push({ do: 'auto', weapons: line.auto });
  for (const weapon of line.fire ?? []) steps.push({ do: 'fire', weapon });
  if (line.call) steps.push({ do: 'call', call: line.call });
  if (line.warn !== undefined) steps.push({ do: 'warn', ticks: line.warn });
  if (line.wait === 'arrival') steps.push({ do: 'arrive' });
  else if (line.wait !== undefined) steps.push({ do: 'wait', seconds: line.wait });
  if (line.die) steps.push({ do: 'die' });
  return steps;
}

/** Flattens nested lines to steps that jump by index. */
export function compileRoutine(
  file: DataFile,
  name: string,
  lines: Line[],
  routineNames: string[],
  expander: Expander,
): Routine {
  const steps: Step[] = [];
  const paths: Path[] = [];
  const labels = new Map<string, number>();

  function add(step: Step, path: Path): void {
    steps.push(step);
    paths.push(path);
  }

  function addRepeated(times: number | undefined, path: Path, depth: number, addBody: () => void): void {
    const start = steps.length;
    if (times !== undefined && depth >= MAX_REPEAT_DEPTH)
      file.addError(path, `repeats are nested deeper than the limit of ${MAX_REPEAT_DEPTH}`);
    if (times !== undefined) add({ do: 'count', depth, times, step: start }, path);
    addBody();
    if (times === undefined) return;
    add({ do: 'loop', depth, step: start + 1 }, path);
    steps[start] = { do: 'count', depth, times, step: steps.length };
  }

  /** The lines of a template have no place in the file, so their errors are shown at the line that runs it. */
  function addRun(
    template: string,
    { with: values = {} }: Line,
    path: Path,
    depth: number,
    runs: number,
  ): void {
    if (runs === MAX_RUN_DEPTH)
      return file.addError(path, `routines run one another deeper than the limit of ${MAX_RUN_DEPTH}`);
    for (const line of expander.linesOf(template, values, path)) addLine(line, path, depth, runs + 1);
  }

  /** `depth` counts the repeats round the line, and `runs` the templates. */
  function addLine(line: Line, path: Path, depth: number, runs: number): void {
    const start = steps.length;
    if (line.with && line.run === undefined)
      file.addError(path, '"with" needs a "run", which names the routine');
    if (line.label !== undefined && runs > 0)
      return file.addError(path, 'a routine with parameters cannot have labels; use "repeat" in it');
    if (line.label !== undefined) {
      if (labels.has(line.label))
        file.addError(path, `the label ${quote(line.label)} is used twice; rename one`);
      labels.set(line.label, start);
    }
    if (line.if) add({ do: 'test', test: line.if, step: start }, path);
    // A repeat covers its whole line, or the lines under its `steps`.
    const addPlainSteps = (): void => plainSteps(line).forEach((step) => add(step, path));
    const inside = line.repeat === undefined ? depth : depth + 1;
    if (line.steps) addPlainSteps();
    addRepeated(line.repeat, path, depth, () => {
      if (!line.steps) addPlainSteps();
      line.steps?.forEach((inner, index) =>
        addLine(inner, runs > 0 ? path : [...path, 'steps', index], inside, runs),
      );
      if (line.run !== undefined) addRun(line.run, line, path, inside, runs);
    });
    if (line.goto !== undefined) add({ do: 'jump', routine: line.goto, step: 0 }, path);
    if (line.if) steps[start] = { do: 'test', test: line.if, step: steps.length };
  }

  /** A `goto` names a label in this routine, or else the start of any routine. */
  function resolve(step: Step, index: number): Step {
    if (step.do !== 'jump') return step;
    const labelled = labels.get(step.routine);
    if (labelled !== undefined) return { do: 'jump', routine: name, step: labelled };
    if (!routineNames.includes(step.routine) && !file.hasSkipped(step.routine)) {
      const advice = suggest(step.routine, [...labels.keys(), ...routineNames]);
      file.addError(paths[index], `there is no label or routine ${quote(step.routine)}; ${advice}`);
    }
    return step;
  }

  lines.forEach((line, index) => addLine(line, ['routines', name, index], 0, 0));
  return { file, steps: steps.map(resolve), paths };
}
