/** Opens a built-in level, a level file, a save or a replay. */
import { DEFAULT_SETUP, type Contest, type Setup } from '../core/mode.ts';
import { TEMPLATE, tiledFile, TILESET } from '../exile/format/tiled/schema.ts';
import { EXILE } from '../exile/mode.ts';
import { FileError, fileError, type Warning } from '../files/problems.ts';
import type { ContentReader, Source } from '../files/source.ts';
import { SHOOTER } from '../shooter/mode.ts';
import { kindOfFile } from './file-kind.ts';
import { readInputs } from './inputs-file.ts';
import { builtInLevels, caveLevel, stageLevel, startRun } from './levels.ts';
import { readReplay } from './replay/replay-file.ts';
import type { Run } from './run.ts';
import { readSave } from './save/read-save.ts';

/** A built-in level's name, or a file. */
export type Target = string | Source;

const CONTEST_OF = new Map<string, Contest>([
  ['shooter', 'arcade'],
  ['endless', 'endless'],
  ['boss-rush', 'boss-rush'],
]);

/** The level file's warnings are appended to `warnings`, if given. */
export function openTarget(target: Target, setup: Setup, content: ContentReader, warnings?: Warning[]): Run {
  if (typeof target === 'string') {
    const level = builtInLevels(content).get(target)?.(setup);
    if (!level) throw fileError(target, null, 'there is no built-in level of this name');
    const contest = setup.contest ?? CONTEST_OF.get(target);
    return startRun(level, contest ? { ...setup, contest } : setup, content);
  }
  const kind = kindOfFile(target);
  if (kind === 'save') return readSave(target, content);
  if (kind === 'replay') return readReplay(target, content);
  if (kind === 'inputs') {
    throw fileError(
      target.name,
      null,
      'this is an inputs file; name a level, and give this file to --inputs',
    );
  }
  if (kind === 'tileset' || kind === 'template')
    throw fileError(target.name, null, `this is a Tiled ${kind}; name the map that uses it`);
  return startRun(
    kind === 'stage' ? stageLevel([target], content) : caveLevel(target),
    setup,
    content,
    warnings,
  );
}

/** An inputs file does not name its mode, so it is valid if either mode can read it. */
function checkInputs(source: Source): void {
  const errors = [EXILE, SHOOTER].map(({ controls }) => {
    try {
      readInputs(source, controls);
      return null;
    } catch (error) {
      if (error instanceof FileError) return error;
      throw error;
    }
  });
  const [exile, shooter] = errors;
  if (exile && shooter) throw shooter.problems.length < exile.problems.length ? shooter : exile;
}

export interface CheckResult {
  readonly kind: string;
  readonly warnings: readonly Warning[];
}

/** Throws a FileError unless the game can use the file. */
export function checkFile(source: Source, content: ContentReader): CheckResult {
  const kind = kindOfFile(source);
  const warnings: Warning[] = [];
  if (kind === 'inputs') checkInputs(source);
  else if (kind === 'tileset') tiledFile(source).read(TILESET);
  else if (kind === 'template') tiledFile(source).read(TEMPLATE);
  else openTarget(source, DEFAULT_SETUP, content, warnings).replay?.check();
  return { kind, warnings };
}
