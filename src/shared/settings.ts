import { z } from 'zod';
import { DEFAULT_SETUP, DIFFICULTIES } from '../game/core/mode.ts';
import type { Format } from '../game/files/envelope.ts';
import { KEEP_BOUND_KEYS_FREE } from './migrations/settings-1.ts';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];
export const PAD_FAMILIES = ['xbox', 'playstation', 'nintendo'] as const;
export type PadFamily = (typeof PAD_FAMILIES)[number];
export const TURNS = ['none', 'left', 'right'] as const;
export const DAMAGE_LEVELS = ['full', 'half', 'none'] as const;

export interface Range {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

const STRENGTH: Range = { min: 0, max: 10, step: 1 };
const DEAD_ZONE: Range = { min: 0, max: 50, step: 5 };

/** The range of each numeric setting. Those with a maximum above 10 are percentages. */
export const RANGES = {
  masterVolume: STRENGTH,
  musicVolume: STRENGTH,
  effectsVolume: STRENGTH,
  rumble: STRENGTH,
  aimAssist: STRENGTH,
  partnerRumble: STRENGTH,
  partnerAimAssist: STRENGTH,
  leftDeadZone: DEAD_ZONE,
  rightDeadZone: DEAD_ZONE,
  gameSpeed: { min: 50, max: 100, step: 10 },
  background: { min: 20, max: 100, step: 20 },
  textSize: { min: 100, max: 130, step: 15 },
} satisfies Record<string, Range>;

function within({ min, max }: Range): z.ZodType<number> {
  return z.int().min(min).max(max);
}

const NAME = z.string().max(200);
const BOUNDS = z.object({ x: z.int(), y: z.int(), width: z.int().min(1), height: z.int().min(1) });
export type Bounds = z.infer<typeof BOUNDS>;

/** The mapping of one control on a non-standard gamepad: a button, or an axis that moves from `rest` to `full`. */
const RAW_CONTROL = z.union([
  z.object({ button: z.int().min(0) }),
  z.object({ axis: z.int().min(0), rest: z.number(), full: z.number() }),
]);
export type RawControl = z.infer<typeof RAW_CONTROL>;
export type PadLayout = Readonly<Record<string, RawControl | undefined>>;

export const SETTINGS = z.object({
  fullscreen: z.boolean(),
  /** The display's id, and the window's bounds when it is not fullscreen. */
  display: z.number().nullable(),
  bounds: BOUNDS.nullable(),
  quality: z.enum([...QUALITIES, 'auto']),
  /** Which way the whole picture is turned by 90°. */
  turn: z.enum(TURNS),
  masterVolume: within(RANGES.masterVolume),
  musicVolume: within(RANGES.musicVolume),
  effectsVolume: within(RANGES.effectsVolume),

  /** The buttons of each action that has been rebound. */
  bindings: z.record(NAME, z.array(NAME)),
  /** The actions that a press toggles, instead of needing the button to be held. */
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
  /** In the caves: whether the scanner is always on, and whether the gauges and the goal always show. */
  scanner: z.boolean(),
  gauges: z.boolean(),
  frameTime: z.boolean(),

  /** In the caves: the second player's own assists and rumble, and whether weapons harm a partner. */
  partnerDamage: z.enum(DAMAGE_LEVELS),
  partnerAutoFire: z.boolean(),
  partnerAimAssist: within(RANGES.partnerAimAssist),
  partnerRumble: within(RANGES.partnerRumble),
  friendlyFire: z.boolean(),
  /** What the second player last had: a pad's `index`, or the keys. */
  partnerDevice: z.union([z.int().min(0), z.literal('keys')]).nullable(),

  /** The last difficulty and ship used in the shooter, which its menus preselect. */
  difficulty: z.enum(DIFFICULTIES),
  ship: NAME,
  /** The slot that was last played in, which the menus lead back to. */
  lastSlot: NAME,
});
export type Settings = Readonly<z.infer<typeof SETTINGS>>;

export const DEFAULT_SETTINGS: Settings = {
  fullscreen: true,
  display: null,
  bounds: null,
  quality: 'auto',
  turn: 'none',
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
  scanner: false,
  gauges: false,
  frameTime: false,
  partnerDamage: 'full',
  partnerAutoFire: false,
  partnerAimAssist: 4,
  partnerRumble: 7,
  friendlyFire: false,
  partnerDevice: null,
  difficulty: DEFAULT_SETUP.difficulty,
  ship: DEFAULT_SETUP.ships[0],
  lastSlot: '',
};

/** The settings that each player in a cave has their own of. */
export function ownSettings(
  settings: Settings,
  player: number,
): Pick<Settings, 'damage' | 'autoFire' | 'aimAssist' | 'rumble'> {
  if (player === 0) return settings;
  const { partnerDamage, partnerAutoFire, partnerAimAssist, partnerRumble } = settings;
  return {
    damage: partnerDamage,
    autoFire: partnerAutoFire,
    aimAssist: partnerAimAssist,
    rumble: partnerRumble,
  };
}

/** A field that is absent takes its default, so adding one needs no migration. */
export const SETTINGS_FORMAT: Format<Partial<Settings>> = {
  kind: 'settings',
  migrations: [KEEP_BOUND_KEYS_FREE],
  schema: SETTINGS.partial(),
};

/** The stored fields that pass validation. */
export function validFields(stored: unknown): Partial<Settings> {
  const fields = z.record(z.string(), z.unknown()).catch({}).parse(stored);
  const valid = Object.entries(SETTINGS.shape).filter(
    ([name, schema]) => schema.safeParse(fields[name]).success,
  );
  return Object.fromEntries(valid.map(([name]) => [name, fields[name]]));
}
