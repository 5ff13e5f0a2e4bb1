import { z } from 'zod';
import { DEFAULT_SETUP, DIFFICULTIES } from '../game/core/mode.ts';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];
export const PAD_FAMILIES = ['xbox', 'playstation', 'nintendo'] as const;
export type PadFamily = (typeof PAD_FAMILIES)[number];
export const DAMAGE_LEVELS = ['full', 'half', 'none'] as const;

export interface Range {
  readonly least: number;
  readonly most: number;
  readonly step: number;
}

const STRENGTH: Range = { least: 0, most: 10, step: 1 };
const DEAD_ZONE: Range = { least: 0, most: 50, step: 5 };

/** Every setting that is a number. Those that reach beyond 10 are percentages. */
export const RANGES = {
  masterVolume: STRENGTH,
  musicVolume: STRENGTH,
  effectsVolume: STRENGTH,
  rumble: STRENGTH,
  aimAssist: STRENGTH,
  leftDeadZone: DEAD_ZONE,
  rightDeadZone: DEAD_ZONE,
  gameSpeed: { least: 50, most: 100, step: 10 },
  background: { least: 20, most: 100, step: 20 },
  textSize: { least: 100, most: 130, step: 15 },
} satisfies Record<string, Range>;

function within({ least, most }: Range): z.ZodType<number> {
  return z.int().min(least).max(most);
}

const NAME = z.string().max(200);
const BOUNDS = z.object({ x: z.int(), y: z.int(), width: z.int().min(1), height: z.int().min(1) });
export type Bounds = z.infer<typeof BOUNDS>;

/** Where a pad with no standard layout has one of its controls: a button, or an axis that goes from one value to another. */
const RAW_CONTROL = z.union([
  z.object({ button: z.int().min(0) }),
  z.object({ axis: z.int().min(0), rest: z.number(), full: z.number() }),
]);
export type RawControl = z.infer<typeof RAW_CONTROL>;
export type PadLayout = Readonly<Record<string, RawControl | undefined>>;

export const SETTINGS = z.object({
  fullscreen: z.boolean(),
  /** The display's id, and the window's place when it is not fullscreen. */
  display: z.number().nullable(),
  bounds: BOUNDS.nullable(),
  quality: z.enum([...QUALITIES, 'auto']),
  masterVolume: within(RANGES.masterVolume),
  musicVolume: within(RANGES.musicVolume),
  effectsVolume: within(RANGES.effectsVolume),

  /** The buttons of each action that has been rebound. */
  bindings: z.record(NAME, z.array(NAME)),
  /** The held actions that a press turns on and off instead. */
  toggles: z.array(NAME),
  /** By the pad's id. */
  padLayouts: z.record(NAME, z.record(NAME, RAW_CONTROL)),
  padSymbols: z.enum([...PAD_FAMILIES, 'auto']),
  leftDeadZone: within(RANGES.leftDeadZone),
  rightDeadZone: within(RANGES.rightDeadZone),
  rumble: within(RANGES.rumble),
  aimAssist: within(RANGES.aimAssist),

  gameSpeed: within(RANGES.gameSpeed),
  damage: z.enum(DAMAGE_LEVELS),
  autoFire: z.boolean(),
  shake: z.boolean(),
  flashing: z.boolean(),
  background: within(RANGES.background),
  textSize: within(RANGES.textSize),
  captions: z.boolean(),
  frameTime: z.boolean(),

  /** What the shooter was last flown with, which its menus offer first. */
  difficulty: z.enum(DIFFICULTIES),
  ship: NAME,
});
export type Settings = Readonly<z.infer<typeof SETTINGS>>;

export const DEFAULT_SETTINGS: Settings = {
  fullscreen: true,
  display: null,
  bounds: null,
  quality: 'auto',
  masterVolume: 8,
  musicVolume: 8,
  effectsVolume: 10,
  bindings: {},
  toggles: [],
  padLayouts: {},
  padSymbols: 'auto',
  leftDeadZone: 20,
  rightDeadZone: 20,
  rumble: 7,
  aimAssist: 4,
  gameSpeed: 100,
  damage: 'full',
  autoFire: false,
  shake: true,
  flashing: true,
  background: 100,
  textSize: 100,
  captions: false,
  frameTime: false,
  difficulty: DEFAULT_SETUP.difficulty,
  ship: DEFAULT_SETUP.ships[0],
};

/** The fields of whatever was stored that can be used. */
export function soundFields(stored: unknown): Partial<Settings> {
  const fields = z.record(z.string(), z.unknown()).catch({}).parse(stored);
  const sound = Object.entries(SETTINGS.shape).filter(
    ([name, schema]) => schema.safeParse(fields[name]).success,
  );
  return Object.fromEntries(sound.map(([name]) => [name, fields[name]]));
}
