import { z } from 'zod';

export const QUALITIES = ['low', 'medium', 'high'] as const;
export type Quality = (typeof QUALITIES)[number];
export const LOUDEST = 10;

export interface Settings {
  readonly version: 1;
  readonly fullscreen: boolean;
  readonly quality: Quality | 'auto';
  /** From 0 to LOUDEST. */
  readonly masterVolume: number;
  readonly musicVolume: number;
  readonly effectsVolume: number;
}

export const DEFAULT_SETTINGS: Settings = {
  version: 1,
  fullscreen: true,
  quality: 'auto',
  masterVolume: 8,
  musicVolume: 8,
  effectsVolume: 10,
};

const VOLUME = z.int().min(0).max(LOUDEST);

export const SETTINGS = z.object({
  version: z.literal(1),
  fullscreen: z.boolean(),
  quality: z.enum([...QUALITIES, 'auto']),
  masterVolume: VOLUME,
  musicVolume: VOLUME,
  effectsVolume: VOLUME,
}) satisfies z.ZodType<Settings>;

/** Keeps every stored field that is sound, and takes the default for each that is not. */
export function salvageSettings(stored: unknown): Settings {
  const fields = z.record(z.string(), z.unknown()).catch({}).parse(stored);
  const sound = Object.entries(SETTINGS.shape).filter(
    ([name, schema]) => schema.safeParse(fields[name]).success,
  );
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(sound.map(([name]) => [name, fields[name]])) };
}
