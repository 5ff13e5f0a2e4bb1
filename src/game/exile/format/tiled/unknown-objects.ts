/** A map may contain scenery, or another game's objects. They are skipped, with one warning per class. */
import { distance } from 'fastest-levenshtein';
import type { DataFile } from '../../../files/data-file.ts';
import { quote } from '../../../files/problems.ts';
import { THING_TYPES } from '../../rules/kinds/kinds.ts';
import { NOT_FOUND, type MapObject } from './objects.ts';

const CLASSES: readonly string[] = [...THING_TYPES, 'room', 'region'];
/** A word of at least this many letters may have two typos, and a shorter word only one. */
const LONG_WORD = 6;

function lettersOf(word: string): string {
  return word.split('').toSorted().join('');
}

/** Whether it is one of our classes, or a typo of one, which the loader rejects. Typos rarely change the initial. */
function resemblesKnownClass(written: string): boolean {
  const typos = written.length >= LONG_WORD ? 2 : 1;
  return CLASSES.some(
    (name) =>
      name[0] === written[0] && (distance(name, written) <= typos || lettersOf(name) === lettersOf(written)),
  );
}

function warningOf({ class: name, missingTileset }: MapObject, isOurs: boolean): string | null {
  const lost = missingTileset === null ? null : `its tileset ${quote(missingTileset)} ${NOT_FOUND}`;
  if (isOurs) return lost && `this object may not be where Tiled draws it: ${lost}`;
  if (name !== '') return `this object is left out: its class ${quote(name)} is none of the game’s`;
  return `this object is left out: it has no class${lost === null ? '; give it one, such as crate' : `, and ${lost}`}`;
}

/** `targetIds` has the Tiled ids of the objects that a property refers to. They need no class. */
export function withoutUnknownObjects(
  file: DataFile,
  objects: readonly MapObject[],
  targetIds: ReadonlySet<number>,
): MapObject[] {
  const verdicts = new Map(
    [...new Set(objects.map((object) => object.class))].map((name) => [name, resemblesKnownClass(name)]),
  );
  const warned = new Map<string, MapObject[]>();
  for (const object of objects) {
    const isOurs = verdicts.get(object.class) === true;
    const isMarker = !isOurs && ((object.isNote && object.class === '') || targetIds.has(object.number ?? 0));
    const warning = isMarker ? null : warningOf(object, isOurs);
    if (warning !== null && !warned.get(warning)?.push(object)) warned.set(warning, [object]);
  }
  for (const [warning, [first, ...more]] of warned) {
    const which = first.number === undefined ? [] : [`object ${first.number}`];
    const tally = [...which, ...(more.length > 0 ? [`${more.length} more like it`] : [])].join(', and ');
    file.warn(first.path, tally === '' ? warning : `${warning} (${tally})`);
  }
  return objects.filter((object) => verdicts.get(object.class));
}
