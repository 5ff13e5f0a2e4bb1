/** The Expedition's own data file. */
import type { z } from 'zod';
import * as is from '../../files/schema.ts';
import type { ContentReader } from '../../files/source.ts';
import { yamlFile } from '../../files/yaml-file.ts';
import { isThingType, type ThingType } from '../rules/kinds/kinds.ts';

export const LAWS = ['light', 'tide', 'dark', 'gales', 'swarms', 'tremors'] as const;
export type Law = (typeof LAWS)[number];

/** How many there are of each type. */
export type Population = readonly (readonly [ThingType, number])[];

const POPULATION: z.ZodType<Population> = is
  .named(is.whole(1, 20))
  .refine((counts) => Object.keys(counts).every(isThingType), 'should name only types of thing')
  .transform((counts) => Object.entries(counts) as [ThingType, number][]);
const TEXTS = is.list(is.text());
const PLACE = is.pair(is.number(-100, 100)).transform(([x, y]) => ({ x, y }));

const TABLES = is.fields({
  chambers: TEXTS,
  hauls: TEXTS,
  regions: is.named(
    is.fields({
      names: TEXTS,
      music: is.text(),
      landmark: is.text(),
      life: POPULATION,
      pond: POPULATION,
      dangers: TEXTS,
    }),
  ),
  dangers: is.named(is.fields({ things: POPULATION, sign: is.text() })),
  grottoes: is.list(POPULATION),
  thieves: is.list(POPULATION),
  guardians: is.list(
    is.fields({
      file: is.text(),
      arena: is.text(),
      omits: TEXTS.default([]),
      waypoint: PLACE,
      approach: is.list(PLACE),
      leave: is.list(PLACE),
    }),
  ),
  laws: is.named(is.text()),
  asides: TEXTS,
  complaints: TEXTS,
  lifted: is.text(),
  names: is.fields({ first: TEXTS, last: TEXTS }),
});

export type Tables = z.infer<typeof TABLES>;
export type RegionTable = Tables['regions'][string];
export type Danger = Tables['dangers'][string];
export type Guardian = Tables['guardians'][number];

export function readTables(content: ContentReader): Tables {
  return yamlFile(content('exile/expedition.yaml')).read(TABLES);
}
