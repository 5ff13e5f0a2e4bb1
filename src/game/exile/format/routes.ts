/** The orders in which a pilot can take a cave's puzzles. */
import type { DataFile } from '../../files/data-file.ts';
import type { Path } from '../../files/schema.ts';
import { MAIN_ROUTE, type Cave, type Room } from '../rules/content.ts';

const OTHER_ROUTE = 'other';

/** An entry is one puzzle, or `first..last`: those written from one to the other that are no secrets. */
function roomsIn(file: DataFile, path: Path, entry: string, puzzles: readonly Room[]): Room[] {
  const ids = puzzles.map(({ id }) => id ?? '');
  const ends = entry.split('..');
  if (!ends.every((id) => file.checkName(path, 'puzzle', id, ids))) return [];
  const [first, last = first] = ends.map((id) => ids.indexOf(id));
  if (ends.length > 2 || last < first)
    file.addError(path, 'a range is "first..last", in their written order');
  return puzzles.slice(first, last + 1).filter(({ isSecret }) => ends.length === 1 || !isSecret);
}

function withOtherAnswer(room: Room): Room {
  const [solution = room.solution] = room.answers.values();
  return { ...room, solution };
}

export function routesOf(
  file: DataFile,
  written: Readonly<Record<string, readonly string[]>>,
  rooms: readonly Room[],
): Pick<Cave, 'puzzles' | 'routes'> {
  const puzzles = rooms.filter((room) => room.solved.length > 0);
  const routes = new Map([[MAIN_ROUTE, puzzles.filter(({ isSecret }) => !isSecret)]]);
  for (const [name, entries] of Object.entries(written)) {
    const listed = entries.flatMap((entry, index) =>
      Object.hasOwn(written, entry) && routes.has(entry)
        ? (routes.get(entry) ?? [])
        : roomsIn(file, ['routes', name, index], entry, puzzles),
    );
    routes.set(name, name === OTHER_ROUTE ? listed.map(withOtherAnswer) : listed);
  }
  return { puzzles: [...new Set([...(routes.get(MAIN_ROUTE) ?? []), ...puzzles])], routes };
}
