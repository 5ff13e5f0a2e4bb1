/** `farfall run`, and the playing that a screenshot shares with it. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { MOST_PLAYERS, NO_INPUT } from '../game/core/input.ts';
import {
  DEFAULT_SETUP,
  DIFFICULTIES,
  type Controller,
  type Difficulty,
  PILOTS,
  type PilotName,
} from '../game/core/mode.ts';
import { toTicks } from '../game/core/time.ts';
import type { ContentReader } from '../game/files/source.ts';
import {
  playBack,
  readInputs,
  recording,
  writeInputs,
  type InputChange,
} from '../game/runner/inputs-file.ts';
import { openTarget } from '../game/runner/open.ts';
import { playOn, type Run } from '../game/runner/run.ts';
import { writeSave } from '../game/runner/save-file.ts';
import { shipNames } from '../game/shooter/format/built-in.ts';
import { quote, suggest } from '../game/files/problems.ts';
import { readSource, writeOutput } from './files.ts';
import { resolveTarget, UsageError } from './target.ts';

const TWO_HOURS = toTicks(2 * 60 * 60);
const LARGEST_SEED = 0xffff_ffff;

export interface PlayOptions {
  readonly inputs?: string;
  readonly pilot?: PilotName;
  readonly ship: string[];
  readonly ticks: number;
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly every?: number;
  readonly writeInputs?: string;
  readonly writeSave?: string;
}

export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= least && value <= most) return value;
    const range = most === Number.MAX_SAFE_INTEGER ? `of ${least} or more` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It should be a whole number ${range}.`);
  };
}

function shipList(text: string): string[] {
  const names = text.toLowerCase().split(',');
  if (names.length > MOST_PLAYERS)
    throw new InvalidArgumentError(`There can be ${MOST_PLAYERS} ships at most.`);
  return names;
}

export function withPlayOptions(command: Command): Command {
  return command
    .argument(
      '<target>',
      'shooter, shooter:N, exile, expedition, proving-ground, or a stage, cave or save file',
    )
    .addOption(new Option('--inputs <file>', 'play from an inputs file').conflicts('pilot'))
    .addOption(new Option('--pilot <pilot>', 'let a pilot play').choices(PILOTS))
    .option('--ticks <n>', 'stop after so many more ticks, at 60 a second', wholeNumber(0), TWO_HOURS)
    .option('--seed <n>', 'the seed of a new run', wholeNumber(0, LARGEST_SEED), DEFAULT_SETUP.seed)
    .addOption(
      new Option('--difficulty <name>', 'of a new run')
        .choices(DIFFICULTIES)
        .default(DEFAULT_SETUP.difficulty),
    )
    .option('--ship <names>', 'of a new run; two, with a comma, for two players', shipList, [
      ...DEFAULT_SETUP.ships,
    ])
    .option('--every <n>', 'also print a summary after every nth tick', wholeNumber(1))
    .option('--write-inputs <file>', 'write what was pressed')
    .option('--write-save <file>', 'write a save of where the run ends');
}

export function openRun(argument: string, options: PlayOptions, content: ContentReader): Run {
  const setup = { ...DEFAULT_SETUP, seed: options.seed, difficulty: options.difficulty, ships: options.ship };
  const known = shipNames(content);
  const unknown = options.ship.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new UsageError(`there is no ship ${quote(unknown)}; ${suggest(unknown, known)}`);
  return openTarget(resolveTarget(argument, content), setup, content);
}

function chooseController(run: Run, options: PlayOptions): Controller {
  if (options.inputs !== undefined)
    return playBack(readInputs(readSource(options.inputs), run.controls), run.world);
  return options.pilot ? run.pilot(options.pilot) : () => [NO_INPUT];
}

/** Plays, prints and writes as the options say. Returns what was pressed, as an inputs file. */
export function play(run: Run, options: PlayOptions): string {
  const changes: InputChange[] = [];
  let printedAt = -1;
  const print = (): void => {
    if (printedAt !== run.world.tick) console.log(JSON.stringify(run.summary()));
    printedAt = run.world.tick;
  };
  playOn(run, recording(chooseController(run, options), run.world, changes), options.ticks, () => {
    if (options.every !== undefined && run.world.tick % options.every === 0) print();
  });
  const pressed = writeInputs(changes, run.controls);
  if (options.writeInputs !== undefined) writeOutput(options.writeInputs, pressed);
  if (options.writeSave !== undefined) writeOutput(options.writeSave, writeSave(run));
  print();
  return pressed;
}
