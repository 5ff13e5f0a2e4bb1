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
import { claimOf } from '../game/runner/replay/claim.ts';
import { writeReplay } from '../game/runner/replay/replay-file.ts';
import type { Replay } from '../game/runner/replay/replay.ts';
import { playOn, type Run } from '../game/runner/run.ts';
import { writeSave } from '../game/runner/save-file.ts';
import { shipNames } from '../game/shooter/format/built-in.ts';
import { MOST_POWER } from '../game/shooter/rules/content.ts';
import { quote, suggest } from '../game/files/problems.ts';
import { readSource, writeOutput } from '../disk/files.ts';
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
  readonly writeReplay?: string;
  readonly start?: string;
  readonly power: number;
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
      'shooter, shooter:N, exile, expedition, proving-ground, or a stage, cave, Tiled map, save or replay',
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
    .option(
      '--start <spot>',
      'practise from a checkpoint of the first stage, or a phase such as lockmaster:2',
    )
    .option('--power <n>', 'of the ships, with --start', wholeNumber(1, MOST_POWER), 1)
    .option('--every <n>', 'also print a summary after every nth tick', wholeNumber(1))
    .option('--write-inputs <file>', 'write what was pressed')
    .option('--write-save <file>', 'write a save of where the run ends')
    .option('--write-replay <file>', 'write a replay of the shooter');
}

export function openRun(argument: string, options: PlayOptions, content: ContentReader): Run {
  const { seed, difficulty, ship: ships, power } = options;
  const start = options.start === undefined ? undefined : { spot: options.start.toLowerCase(), power };
  const known = shipNames(content);
  const unknown = options.ship.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new UsageError(`there is no ship ${quote(unknown)}; ${suggest(unknown, known)}`);
  const run = openTarget(resolveTarget(argument, content), { seed, difficulty, ships, start }, content);
  if (!run.tape && (options.writeReplay ?? start) !== undefined)
    throw new UsageError(
      '--write-replay and --start are for the shooter; in a cave, use --write-inputs or --write-save',
    );
  if (run.replay && (options.inputs ?? options.pilot) !== undefined)
    throw new UsageError(
      'a replay plays its own inputs; to take it over, stop it with --ticks and --write-save',
    );
  return run;
}

function chooseController(run: Run, options: PlayOptions): Controller {
  if (options.inputs !== undefined)
    return playBack(readInputs(readSource(options.inputs), run.controls), run.world);
  return options.pilot ? run.pilot(options.pilot) : () => [NO_INPUT];
}

/** Unlike any other run, a replay goes on through its continues. */
function playReplay(replay: Replay, changes: InputChange[], ticks: number, afterTick: () => void): void {
  const { world, tape } = replay;
  const note = recording(() => tape.read(world.tick), world, changes);
  for (let left = ticks; left > 0 && !replay.isOver; left--) {
    note();
    replay.step();
    world.events.length = 0;
    afterTick();
  }
}

function summaryOf(run: Run): object {
  const { replay } = run;
  if (!replay?.isOver) return run.summary();
  const { score, isAssisted, isPractice } = claimOf(replay.world, replay.tape);
  return { ...run.summary(), replay: { confirmed: true, score, isAssisted, isPractice } };
}

/** Plays, prints and writes as the options say. Returns what was pressed, as an inputs file. */
export function play(run: Run, options: PlayOptions): string {
  const changes: InputChange[] = [];
  let printedAt = -1;
  const print = (): void => {
    if (printedAt !== run.world.tick) console.log(JSON.stringify(summaryOf(run)));
    printedAt = run.world.tick;
  };
  const afterTick = (): void => {
    if (options.every !== undefined && run.world.tick % options.every === 0) print();
  };
  if (run.replay) playReplay(run.replay, changes, options.ticks, afterTick);
  else playOn(run, recording(chooseController(run, options), run.world, changes), options.ticks, afterTick);
  const pressed = writeInputs(changes, run.controls);
  if (options.writeInputs !== undefined) writeOutput(options.writeInputs, pressed);
  if (options.writeSave !== undefined) writeOutput(options.writeSave, writeSave(run));
  if (options.writeReplay !== undefined) writeOutput(options.writeReplay, writeReplay(run) ?? '');
  print();
  return pressed;
}
