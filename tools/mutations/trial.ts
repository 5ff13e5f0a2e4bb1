/** Fuzzing: mutates a valid file, and checks that it either plays or gives an error with a location. */
import { basename, dirname, join } from 'node:path';
import { contentOf } from '../../src/cli/installation.ts';
import { readLevel } from '../../src/disk/levels.ts';
import { NO_INPUT } from '../../src/game/core/input.ts';
import { DEFAULT_SETUP } from '../../src/game/core/mode.ts';
import { createRandom, nextRandom, pick } from '../../src/game/core/random.ts';
import { salvage, seal } from '../../src/game/files/envelope.ts';
import { FileError } from '../../src/game/files/problems.ts';
import { decodeSource, type Source } from '../../src/game/files/source.ts';
import { openTarget } from '../../src/game/runner/open.ts';
import { writeReplay } from '../../src/game/runner/replay/replay-file.ts';
import { playOn, type Run } from '../../src/game/runner/run.ts';
import { SAVE_FORMAT } from '../../src/game/runner/save/read-save.ts';
import { writeSave } from '../../src/game/runner/save/write-save.ts';
import { filesUnder, ROOT } from '../paths.ts';
import { mutate } from './mutate.ts';

export type Corpus = Record<'stages' | 'caves' | 'maps' | 'saves' | 'replays', readonly Source[]>;

const content = contentOf(ROOT);
const PLAYED_FOR = 60;
/** Errors that are allowed to have no line number. */
const HAS_NO_LINE = /is not a text file|unpacks to more|is a Tiled|is an inputs file/;

function played(source: Source): Run {
  const run = openTarget(source, DEFAULT_SETUP, content);
  playOn(run, run.pilot('expert'), 2 * PLAYED_FOR);
  return run;
}

/** Removes the snapshot, so that the save loads as it would in a version of the game with different rules. */
export function withoutSnapshot({ name, text }: Source): Source {
  return { name, text: seal('save', { ...(salvage(SAVE_FORMAT, text) as object), snapshot: null }) };
}

export function validFiles(): Corpus {
  const read = (folder: string, name: RegExp): Source[] =>
    filesUnder(join(ROOT, folder))
      .filter((path) => name.test(path) && basename(dirname(path)) !== 'faults')
      .map((path) => ({ ...readLevel(path), name: 'file' }));
  const stages = read('tests/fixtures', /\.stage\.yaml$/);
  const caves = [
    ...read('tests/fixtures', /\.cave\.yaml$/),
    ...read('resources/exile/pairs', /\.cave\.yaml$/),
  ];
  const maps = [...read('tests/fixtures', /\.tm[xj]$/), ...read('resources/kit', /\.tmx$/)];
  const saves = [stages[0], maps[0], ...caves.slice(0, 4)].map((level) => ({
    name: 'file',
    text: writeSave(played(level)),
  }));
  return {
    stages,
    caves,
    maps,
    saves: [
      ...saves,
      ...saves.map(withoutSnapshot),
      ...read('tests/fixtures', /(first-door\.v1|own-cave)\.save$/),
    ],
    replays: stages.map((stage) => ({ name: 'file', text: writeReplay(played(stage)) ?? '' })),
  };
}

/** The same seed gives the same file. */
function mutant(sources: readonly Source[], seed: number): { source: Source; bytes: Uint8Array } {
  const random = createRandom(seed, 'pilot');
  const source = pick(random, sources);
  const attached = Object.entries(source.attached ?? {});
  if (attached.length === 0 || nextRandom(random) > 0.2)
    return { source, bytes: mutate(source.text, random) };
  const [path, text] = pick(random, attached);
  const mutated = { ...source.attached, [path]: Buffer.from(mutate(text, random)).toString() };
  return { source: { ...source, attached: mutated }, bytes: Buffer.from(source.text) };
}

/** Throws if the game crashes, or if it gives an error with no location. */
export function tryMutant(corpus: Corpus, kind: keyof Corpus, seed: number): 'played' | 'refused' {
  const { source, bytes } = mutant(corpus[kind], seed);
  try {
    const run = openTarget({ ...source, ...decodeSource(source.name, bytes) }, DEFAULT_SETUP, content);
    run.replay?.check();
    playOn(run, () => [{ ...NO_INPUT, moveX: 127, held: 1 }], PLAYED_FOR);
    run.summary();
    return 'played';
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    const needsLines = kind !== 'saves' && kind !== 'replays';
    const unlocated = error.problems.find(
      ({ line, message }) => needsLines && line === null && !HAS_NO_LINE.test(message),
    );
    if (unlocated) throw new Error(`This has no line: ${unlocated.message}`, { cause: error });
    return 'refused';
  }
}
