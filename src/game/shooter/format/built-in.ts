/** The shooter's own content, which is read by the same loaders as a player's. */
import { z } from 'zod';
import { fields, list, named, text } from '../../files/schema.ts';
import type { ContentReader, Source } from '../../files/source.ts';
import { YamlFile } from '../../files/yaml-file.ts';

export const ART_FILE = 'art/shooter.yaml';

/** The ships, then the enemies and routines that every stage may use. */
export function libraryFiles(content: ContentReader): Source[] {
  return [content('shooter/ships.yaml'), content('shooter/enemies.yaml')];
}

export function arcadeStages(content: ContentReader): Source[] {
  const { stages } = new YamlFile(content('shooter/arcade.yaml')).read(fields({ stages: list(text()) }));
  return stages.map((stage) => content(`shooter/stages/${stage}.stage.yaml`));
}

export interface ArtNames {
  readonly looks: readonly string[];
  readonly panels: readonly string[];
}

/** The names by which a stage may refer to art. What they look like is the view's business. */
export function artNames(content: ContentReader): ArtNames {
  const art = new YamlFile(content(ART_FILE)).read(
    z.object({ looks: named(z.unknown()), panels: named(z.unknown()) }),
  );
  return { looks: Object.keys(art.looks), panels: Object.keys(art.panels) };
}
