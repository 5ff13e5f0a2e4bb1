/** A file's kind is detected from its content, never its name. */
import { outlineOf } from '../files/outline.ts';
import { fileError } from '../files/problems.ts';
import { lineAt, type Source } from '../files/source.ts';

export type FileKind = 'save' | 'replay' | 'inputs' | 'cave' | 'stage' | 'Tiled map' | 'tileset' | 'template';

const TILED_TYPES: Record<string, FileKind | undefined> = {
  map: 'Tiled map',
  tileset: 'tileset',
  template: 'template',
};

/** Marker fields for each kind. The first row with a field that is in the file wins. */
const FIELDS: readonly (readonly [FileKind, ...string[]])[] = [
  ['save', 'farfall'],
  ['Tiled map', 'layers', 'tilesets'],
  ['tileset', 'tilecount'],
  ['cave', 'cave'],
  ['stage', 'stage'],
  ['inputs', 'tick', 'move', 'aim', 'hold'],
  // The version is missing or misspelt. The loader will say so at the right line.
  ['cave', 'map', 'things'],
  ['stage', 'timeline'],
];

export function kindOfFile(source: Source): FileKind {
  const { name, text } = source;
  const fence = text.trimStart().startsWith('<') ? -1 : `\n${text}`.indexOf('\n```');
  if (fence >= 0) {
    const cause =
      'this is Markdown, and not a level; a level goes in a file of its own, without the ``` lines';
    throw fileError(name, lineAt(text, fence), cause);
  }
  const fields = outlineOf(source);
  if (fields.farfall === 'replay') return 'replay';
  const tiled = Object.entries(TILED_TYPES).find(([type]) => type === fields.type)?.[1];
  const kind = tiled ?? FIELDS.find(([, ...names]) => names.some((field) => field in fields))?.[0];
  if (kind) return kind;
  const cause = /^[ \t]*[^#\s]/m.test(text)
    ? 'this is not a cave, a stage, a Tiled map, a save, a replay or an inputs file, so not a level'
    : 'the file is empty';
  throw fileError(name, 1, `${cause}; a cave starts with "cave: 1" and a stage with "stage: 1"`);
}
