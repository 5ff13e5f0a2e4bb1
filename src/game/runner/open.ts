/** Opens whatever a player names. A file's kind is told from its content, never its name. */
import { DEFAULT_SETUP, type Setup } from '../core/mode.ts';
import { EXILE } from '../exile/mode.ts';
import { FileError, fileError } from '../files/problems.ts';
import type { ContentReader, Source } from '../files/source.ts';
import { YamlFile } from '../files/yaml-file.ts';
import { SHOOTER } from '../shooter/mode.ts';
import { readInputs } from './inputs-file.ts';
import { builtInLevels, caveLevel, stageLevel, startRun } from './levels.ts';
import { readReplay } from './replay/replay-file.ts';
import type { Run } from './run.ts';
import { readSave } from './save-file.ts';

/** A built-in level's name, or a file. */
export type Target = string | Source;
export type FileKind = 'save' | 'replay' | 'inputs' | 'cave' | 'stage';

/** The first that matches decides. A level's field may start a line or, in flow style, follow `{` or `,`. */
const SIGNS: readonly (readonly [FileKind, RegExp])[] = [
  ['replay', /^\s*\{\s*"farfall"\s*:\s*"replay"/],
  ['save', /^\s*\{\s*"farfall"/],
  ['cave', /^[ \t]*["']?cave["']?[ \t]*:[ \t]*["']?\d/im],
  ['stage', /^[ \t]*["']?stage["']?[ \t]*:[ \t]*["']?\d/im],
  ['cave', /^\s*\{.*\bcave["']?\s*:/is],
  ['stage', /^\s*\{.*\bstage["']?\s*:/is],
  ['inputs', /^\s*\{.*"(tick|move|aim|hold)"/i],
  // The version is missing or misspelt; the loader will say so at the right line.
  ['cave', /^(cave|map|things):/im],
  ['stage', /^(stage|timeline):/im],
];

export function kindOf(source: Source): FileKind {
  const sign = SIGNS.find(([, pattern]) => pattern.test(source.text));
  if (sign) return sign[0];
  const cause = new YamlFile(source).isEmpty()
    ? 'the file is empty'
    : 'this is not a cave, a stage, a Tiled map, a save, a replay or an inputs file';
  throw fileError(source.name, 1, `${cause}; a cave starts with "cave: 1" and a stage with "stage: 1"`);
}

export function openTarget(target: Target, setup: Setup, content: ContentReader): Run {
  if (typeof target === 'string') {
    const level = builtInLevels(content).get(target)?.(setup);
    if (!level) throw fileError(target, null, 'there is no built-in level of this name');
    return startRun(level, setup, content);
  }
  const kind = kindOf(target);
  if (kind === 'save') return readSave(target, content);
  if (kind === 'replay') return readReplay(target, content);
  if (kind === 'inputs') {
    throw fileError(
      target.name,
      null,
      'this is an inputs file; name a level, and give this file to --inputs',
    );
  }
  return startRun(kind === 'cave' ? caveLevel(target) : stageLevel([target], content), setup, content);
}

/** An inputs file does not name its mode, so it is sound if either mode can read it. */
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

/** Throws a FileError unless the game can use the file. */
export function checkFile(source: Source, content: ContentReader): FileKind {
  const kind = kindOf(source);
  if (kind === 'inputs') checkInputs(source);
  else openTarget(source, DEFAULT_SETUP, content).replay?.check();
  return kind;
}
