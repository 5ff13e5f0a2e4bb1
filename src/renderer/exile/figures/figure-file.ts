/** Reads the rigs of the explorer, the creatures and the machines. docs/art-and-sound.md explains the fields. */
import { z } from 'zod';
import { keysOf } from '../../../game/core/lists.ts';
import { DEGREE } from '../../../game/core/trig.ts';
import { point } from '../../../game/exile/format/values.ts';
import { BOSSES, LIMB_LOOKS } from '../../../game/exile/rules/kinds/bosses.ts';
import { PEOPLE } from '../../../game/exile/rules/kinds/places.ts';
import { CREATURE_TYPES, type CreatureType } from '../../../game/exile/rules/kinds/kinds.ts';
import { fileError } from '../../../game/files/problems.ts';
import * as is from '../../../game/files/schema.ts';
import type { ContentReader } from '../../../game/files/source.ts';
import { yamlFile } from '../../../game/files/yaml-file.ts';

const FILES = [
  'art/creatures.yaml',
  'art/wildlife.yaml',
  'art/machines.yaml',
  'art/beast-bosses.yaml',
  'art/machine-bosses.yaml',
  'art/people.yaml',
];
const OTHER_FIGURES = [
  'explorer',
  'partner',
  'crew',
  'hive',
  'fusebox',
  'bush',
  ...keysOf(BOSSES),
  ...LIMB_LOOKS,
  ...PEOPLE,
] as const;
/** Each action of a want, and the states that have a posture. */
const ACTIVITIES = [
  'idle',
  'asleep',
  'hurt',
  'flies',
  'swims',
  'carries',
  'flees',
  'friendly',
  'curious',
  'crouches',
  'leaps',
  'eats',
  'hunts',
  'bites',
  'steals',
  'follows',
  'shoots',
  'charges',
  'bursts',
] as const;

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
  flaps: is.number(0, 30).default(0),
  glows: is.flag().default(false),
  dim: is.flag().default(false),
  when: is.word(['asleep', 'awake', 'angry']).optional(),
  head: is.flag().default(false),
  leg: is
    .fields({
      tip: point(),
      lower: is.fields({ sprite: is.text(), tip: point() }).optional(),
      foot: point().optional(),
      grips: is.flag().default(false),
      knee: is.word(['forward', 'back']).default('forward'),
    })
    .optional(),
  chain: is
    .fields({
      tip: point(),
      links: is.whole(1, 40).default(1),
      turn: ANGLE.default(0),
      curl: ANGLE.default(0),
      taper: is.number(0.5, 1.5).default(1),
      stiffness: is.number(0.5, 200).default(14),
      end: is.text().optional(),
    })
    .optional(),
});

const POSTURE = is.fields({
  lean: ANGLE.default(0),
  crouch: is.number(-1, 1).default(0),
  squash: is.number(-0.5, 0.5).default(0),
  head: ANGLE.default(0),
  tail: ANGLE.default(0),
});
const POSTURES = z.partialRecord(z.enum(ACTIVITIES), POSTURE);

const LINK_LENGTH = is.number(4, 500);
const LINK = is.tagged('style', {
  chain: is.fields({ style: is.word(['chain']), sprite: is.text(), length: LINK_LENGTH }),
  arm: is.fields({
    style: is.word(['arm']),
    upper: is.text(),
    lower: is.text(),
    elbow: is.text(),
    rod: is.text(),
    length: LINK_LENGTH,
  }),
});

const FIGURE = is.fields({
  link: LINK.optional(),
  turns: is.flag().default(true),
  scale: is.number(0.2, 5).default(1),
  outline: is.flag().default(false),
  softness: is.number(0, 2).default(1),
  stride: is.number(4, 500).optional(),
  neck: OFFSET,
  load: OFFSET,
  light: is.fields({ colour: is.whole(0, 0xffffff), at: OFFSET, radius: is.number(1, 1000) }).optional(),
  postures: POSTURES.default({}),
  parts: is.list(PART),
});

export type Activity = (typeof ACTIVITIES)[number];
export type Posture = z.infer<typeof POSTURE>;
export type Part = z.infer<typeof PART>;
export type Figure = z.infer<typeof FIGURE>;
export type Figures = Readonly<Record<CreatureType | (typeof OTHER_FIGURES)[number], Figure>>;

export function readFigures(content: ContentReader): Figures {
  const usual = yamlFile(content('art/postures.yaml')).read(POSTURES);
  const entries = FILES.flatMap((file) => Object.entries(yamlFile(content(file)).read(is.named(FIGURE))));
  const figures = Object.fromEntries(
    entries.map(([name, figure]) => [name, { ...figure, postures: { ...usual, ...figure.postures } }]),
  );
  const missing = [...CREATURE_TYPES, ...OTHER_FIGURES].find((name) => !(name in figures));
  if (missing)
    throw fileError(
      FILES[0],
      null,
      `there is no figure for ${missing}, here or in ${FILES.slice(1).join(' or ')}`,
    );
  return figures as Figures;
}
