/** The shooter's own content, which is read by the same loaders as a player's. */
import { z } from 'zod';
import { fields, list, named, text } from '../../files/schema.ts';
import type { ContentReader, Source } from '../../files/source.ts';
import { yamlFile } from '../../files/yaml-file.ts';
import { duration, MAX_SECONDS } from './values.ts';

const ARCADE_FILE = 'shooter/arcade.yaml';
export const ART_FILE = 'art/shooter.yaml';
const SHIPS_FILE = 'shooter/ships.yaml';

const WAIT = duration(1, MAX_SECONDS);
const ARCADE = fields({
  library: list(text()),
  stages: list(text()),
  rig: text().optional(),
  strays: fields({ idle: WAIT, busy: WAIT }).default({ idle: Infinity, busy: Infinity }),
});

export function readArcade(source: Source): z.infer<typeof ARCADE> {
  return yamlFile(source).read(ARCADE);
}

/** The files that every stage needs: the arcade index, the ships, the library of enemies, and the tow line's rig. */
export function commonFiles(content: ContentReader): Source[] {
  const arcade = content(ARCADE_FILE);
  const { library, rig } = readArcade(arcade);
  const others = [...library.map((name) => `library/${name}`), ...(rig === undefined ? [] : [rig])];
  return [arcade, content(SHIPS_FILE), ...others.map((name) => content(`shooter/${name}.yaml`))];
}

export function arcadeStages(content: ContentReader): Source[] {
  return readArcade(content(ARCADE_FILE)).stages.map((stage) =>
    content(`shooter/stages/${stage}.stage.yaml`),
  );
}

export function placeFile(place: string): string {
  return `art/places/${place}.yaml`;
}

/** The names by which a stage may refer to art and music. Only the renderer knows the assets themselves. */
export interface ArtNames {
  /** If true, an unknown name gets a fallback and is not an error: a save or a replay may be older than the art. */
  readonly allowsFallbacks: boolean;
  readonly looks: readonly string[];
  readonly tracks: readonly string[];
  readonly places: ReadonlyMap<
    string,
    { readonly panels: readonly string[]; readonly landmarks: readonly string[] }
  >;
}

const NAMES = named(z.unknown()).default({}).transform(Object.keys);
const artNamesCache = new WeakMap<ContentReader, ArtNames>();

function readArtNames(content: ContentReader): ArtNames {
  const index = yamlFile(content(ART_FILE)).read(
    z.object({ places: list(text()), tracks: list(text()), looks: NAMES }),
  );
  const placeSchema = z.object({ looks: NAMES, panels: NAMES, landmarks: NAMES });
  const places = new Map(
    index.places.map((place) => [place, yamlFile(content(placeFile(place))).read(placeSchema)]),
  );
  const looks = [index, ...places.values()].flatMap((table) => table.looks);
  return { allowsFallbacks: false, looks, tracks: [...index.places, ...index.tracks], places };
}

export function shipNames(content: ContentReader): string[] {
  return yamlFile(content(SHIPS_FILE)).read(NAMES);
}

export function artNames(content: ContentReader): ArtNames {
  const names = artNamesCache.get(content) ?? readArtNames(content);
  artNamesCache.set(content, names);
  return names;
}

/** Returns `written`, or `otherwise` if that is absent, or is unknown and fallbacks are allowed. */
export function nameOrFallback<Otherwise>(
  art: ArtNames,
  names: readonly string[],
  written: string | null | undefined,
  otherwise: Otherwise,
): string | Otherwise {
  if (written === null || written === undefined) return otherwise;
  return art.allowsFallbacks && !names.includes(written) ? otherwise : written;
}
