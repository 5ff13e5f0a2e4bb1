import { DataFile } from './data-file.ts';
import type { Path } from './schema.ts';
import type { Source } from './source.ts';

export interface Parsed {
  readonly data: unknown;
  lineOf(this: void, path: Path): number;
}

/** Caches a parser's result by source. Kind detection, the search for references and the loader share one parse. */
export function cachedParser(parse: (source: Source) => Parsed): (source: Source) => DataFile {
  const cache = new WeakMap<Source, Parsed>();
  return (source) => {
    const parsed = cache.get(source) ?? parse(source);
    cache.set(source, parsed);
    return new DataFile(source.name, parsed.data, parsed.lineOf);
  };
}
