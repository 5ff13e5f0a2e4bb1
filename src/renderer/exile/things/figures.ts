/** How sprites are put together into creatures and machines. docs/art-and-sound.md explains the fields. */
import type { z } from 'zod';
import { DEGREE } from '../../../game/core/trig.ts';
import { point } from '../../../game/exile/format/values.ts';
import { SPECIES, type SpeciesName } from '../../../game/exile/rules/life/species.ts';
import * as is from '../../../game/files/schema.ts';
import { fileError } from '../../../game/files/problems.ts';
import type { ContentReader } from '../../../game/files/source.ts';
import { yamlFile } from '../../../game/files/yaml-file.ts';

const FILES = ['art/creatures.yaml', 'art/machines.yaml'];
const OTHER_FIGURES = ['tuppence', 'crew', 'hive', 'fusebox', 'bush'] as const;

/** Written in degrees, and read as radians. */
const ANGLE = is.number(-3600, 3600).transform((degrees) => degrees * DEGREE);
const OFFSET = point().default({ x: 0, y: 0 });

const PART = is.fields({
  sprite: is.text(),
  at: OFFSET,
  step: ANGLE.default(0),
  sway: ANGLE.default(0),
  rate: is.number(0, 30).default(1),
  phase: is.number(0, 1).default(0),
  gape: ANGLE.default(0),
  spin: ANGLE.default(0),
  rolls: is.number(1, 100).optional(),
  aims: is.flag().default(false),
  raised: ANGLE.optional(),
  breathe: is.number(0, 1).default(0),
  dim: is.flag().default(false),
  when: is.word(['asleep', 'awake', 'angry']).optional(),
});
const FIGURE = is.fields({
  turns: is.flag().default(true),
  load: OFFSET,
  light: is.fields({ colour: is.whole(0, 0xffffff), at: OFFSET, radius: is.number(1, 1000) }).optional(),
  parts: is.list(PART),
});

export type Part = z.infer<typeof PART>;
export type Figure = z.infer<typeof FIGURE>;
export type Figures = Readonly<Record<SpeciesName | (typeof OTHER_FIGURES)[number], Figure>>;

export function readFigures(content: ContentReader): Figures {
  const tables = FILES.map((file) => yamlFile(content(file)).read(is.named(FIGURE)));
  const figures = Object.fromEntries(tables.flatMap((table) => Object.entries(table)));
  const missing = [...Object.keys(SPECIES), ...OTHER_FIGURES].find((name) => !(name in figures));
  if (missing) throw fileError(FILES[0], null, `there is no figure for ${missing}, here or in ${FILES[1]}`);
  return figures as Figures;
}
