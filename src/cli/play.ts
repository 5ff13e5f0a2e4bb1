/** `farfall run`. The screenshot command shares this code. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { MAX_PLAYERS, NO_INPUT } from '../game/core/input.ts';
import {
  DEFAULT_SETUP,
  DIFFICULTIES,
  type Controller,
  type Difficulty,
  PILOTS,
  type PilotName,
} from '../game/core/mode.ts';
import { toTicks } from '../game/core/time.ts';
import { setPlayers } from '../game/exile/rules/create.ts';
import type { ContentReader } from '../game/files/source.ts';
import {
  playBack,
  readInputs,
  recording,
  writeInputs,
  type InputChange,
} from '../game/runner/inputs-file.ts';
import { kindOfFile } from '../game/runner/file-kind.ts';
import { openTarget, type Target } from '../game/runner/open.ts';
import { claimOf } from '../game/runner/replay/claim.ts';
import { writeReplay } from '../game/runner/replay/replay-file.ts';
import type { Replay } from '../game/runner/replay/replay.ts';
import { playOn, type Run } from '../game/runner/run.ts';
import { writeSave } from '../game/runner/save/write-save.ts';
import { shipNames } from '../game/shooter/format/built-in.ts';
import { MAX_POWER } from '../game/shooter/rules/content.ts';
import { quote, suggest, type Warning } from '../game/files/problems.ts';
import { readSource, writeOutput } from '../disk/files.ts';
import { checkOutputs, print, printWarnings, type Paths } from './output.ts';
import { resolveTarget, UsageError } from './target.ts';

const TWO_HOURS = toTicks(2 * 60 * 60);
const LARGEST_SEED = 0xffff_ffff;

export interface PlayOptions {
  readonly inputs?: string;
  readonly pilot?: PilotName;
  readonly route?: string;
  readonly ship: string[];
  readonly players?: number;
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

export function wholeNumber(min: number, max = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It should be a whole number ${range}.`);
  };
}

function shipList(text: string): string[] {
  const names = text.toLowerCase().split(',');
  if (names.length > MAX_PLAYERS)
    throw new InvalidArgumentError(`There can be ${MAX_PLAYERS} ships at most.`);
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
    .option('--route <name>', 'which of a cave’s routes the pilot takes, such as main or other')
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
    .option('--players <n>', 'how many explorers there are in a cave', wholeNumber(1, MAX_PLAYERS))
    .option(
      '--start <spot>',
      'practise from a checkpoint of the first stage, or a phase such as lockmaster:2',
    )
    .option('--power <n>', 'of the ships, with --start', wholeNumber(1, MAX_POWER), 1)
    .option('--every <n>', 'also print a summary after every nth tick', wholeNumber(1))
    .option('--write-inputs <file>', 'write what was pressed')
    .option('--write-save <file>', 'write a save of where the run ends')
    .option('--write-replay <file>', 'write a replay of the shooter');
}

function outputsOf({ writeInputs: inputs, writeSave: save, writeReplay: replay }: PlayOptions): Paths {
  return [
    ['--write-inputs', inputs],
    ['--write-replay', replay],
    ['--write-save', save],
  ];
}

/** A new save may overwrite the save that it continues. No other input file may be overwritten. */
function checkPaths(target: Target, read: readonly string[], options: PlayOptions, outputs: Paths): void {
  const level: Paths = read.map((path) => ['part of what is being played', path]);
  const inputs: Paths = [['the file of --inputs', options.inputs]];
  const isSave = typeof target !== 'string' && kindOfFile(target) === 'save';
  checkOutputs(inputs, outputs);
  checkOutputs(level, isSave ? outputs.filter(([role]) => role !== '--write-save') : outputs);
}

function checkRoute({ world }: Run, route: string, pilot: PilotName | undefined): void {
  if (world.mode !== 'exile' || !pilot) throw new UsageError('--route is for a --pilot in a cave');
  const known = [...world.content.routes.keys()];
  if (!known.includes(route))
    throw new UsageError(`this cave has no route ${quote(route)}; ${suggest(route, known)}`);
}

/** A new run has its players from the setup. A save may have another number. */
function seatPlayers({ world }: Run, players: number): void {
  if (world.mode !== 'exile')
    throw new UsageError('--players is for a cave; in the shooter, name two ships with --ship');
  if (world.content.needsTwo && players === 1) throw new UsageError('this cave needs two players');
  setPlayers(world, players);
}

/** `moreOutputs` are the files that the caller will write, besides those in the options. */
export function openRun(
  argument: string,
  options: PlayOptions,
  content: ContentReader,
  moreOutputs: Paths = [],
): Run {
  const { seed, difficulty, ship: ships, power, players } = options;
  const start = options.start === undefined ? undefined : { spot: options.start.toLowerCase(), power };
  const known = shipNames(content);
  const unknown = options.ship.find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new UsageError(`there is no ship ${quote(unknown)}; ${suggest(unknown, known)}`);
  const read: string[] = [];
  const warnings: Warning[] = [];
  const target = resolveTarget(argument, content, read);
  checkPaths(target, read, options, [...outputsOf(options), ...moreOutputs]);
  const run = openTarget(
    target,
    { seed, difficulty, ships, start, ...(players && { players }) },
    content,
    warnings,
  );
  printWarnings(warnings.filter(({ isAdvice }) => !isAdvice));
  if (!run.tape && (options.writeReplay ?? start) !== undefined)
    throw new UsageError(
      '--write-replay and --start are for the shooter; in a cave, use --write-inputs or --write-save',
    );
  if (players !== undefined) seatPlayers(run, players);
  if (options.route !== undefined) checkRoute(run, options.route, options.pilot);
  if (run.replay && (options.inputs ?? options.pilot) !== undefined)
    throw new UsageError(
      'a replay plays its own inputs; to take it over, stop it with --ticks and --write-save',
    );
  return run;
}

function chooseController(run: Run, options: PlayOptions): Controller {
  if (options.inputs !== undefined)
    return playBack(readInputs(readSource(options.inputs), run.controls), run.world);
  return options.pilot ? run.pilot(options.pilot, options.route) : () => [NO_INPUT];
}

/** Unlike other runs, a replay does not stop at a game over: it plays through its continues. */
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

/** Plays, prints and writes as the options say. Returns the inputs, as the text of an inputs file. */
export function play(run: Run, options: PlayOptions): string {
  const changes: InputChange[] = [];
  let printedAt = -1;
  const printSummary = (): void => {
    if (printedAt !== run.world.tick) print(JSON.stringify(summaryOf(run)));
    printedAt = run.world.tick;
  };
  const afterTick = (): void => {
    if (options.every !== undefined && run.world.tick % options.every === 0) printSummary();
  };
  const controller = chooseController(run, options);
  if (run.replay) playReplay(run.replay, changes, options.ticks, afterTick);
  else playOn(run, recording(controller, run.world, changes), options.ticks, afterTick);
  const setback = run.world.outcome === 'won' ? null : controller.setback?.();
  if (setback) console.error(`The pilot was last stuck ${setback}`);
  const pressed = writeInputs(changes, run.controls);
  if (options.writeInputs !== undefined) writeOutput(options.writeInputs, pressed);
  if (options.writeSave !== undefined) writeOutput(options.writeSave, writeSave(run));
  if (options.writeReplay !== undefined) writeOutput(options.writeReplay, writeReplay(run) ?? '');
  printSummary();
  return pressed;
}
