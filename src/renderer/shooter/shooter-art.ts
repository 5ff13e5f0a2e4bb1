/** How the shooter's sprites are put together into ships and panels. */
import type { z } from 'zod';
import type { Point } from '../../game/core/maths.ts';
import * as is from '../../game/files/schema.ts';
import type { ContentReader } from '../../game/files/source.ts';
import { YamlFile } from '../../game/files/yaml-file.ts';
import { ART_FILE } from '../../game/shooter/format/built-in.ts';
import { angle, FARTHEST, point } from '../../game/shooter/format/values.ts';

export interface Part {
  readonly sprite: string;
  readonly at: Point;
  readonly flip: boolean;
  /** It turns to face the nearest ship. */
  readonly aims: boolean;
  readonly spin: number;
  readonly sway: number;
}

export interface Look {
  readonly faces: 'up' | 'down' | 'heading';
  readonly parts: readonly Part[];
  readonly engines: readonly Point[];
}

export interface Prop {
  readonly sprite: string;
  readonly at: Point;
  readonly flip: boolean;
  readonly turn: number;
  readonly scale: number;
  readonly far: boolean;
}

export interface ShooterArt {
  readonly looks: Readonly<Record<string, Look>>;
  readonly panels: Readonly<Record<string, readonly Prop[]>>;
}

const PLACED = {
  sprite: is.text(),
  at: point(FARTHEST).default({ x: 0, y: 0 }),
  flip: is.flag().default(false),
};
const PART = is.fields({
  ...PLACED,
  aims: is.flag().default(false),
  spin: angle().default(0),
  sway: angle().default(0),
});
const PROP = is.fields({
  ...PLACED,
  turn: angle().default(0),
  scale: is.number(0.05, 10).default(1),
  far: is.flag().default(false),
});
const LOOK = is.fields({
  faces: is.word(['up', 'down', 'heading']),
  parts: is.list(PART),
  engines: is.list(point(FARTHEST)).default([]),
});
const SCHEMA: z.ZodType<ShooterArt> = is.fields({ looks: is.named(LOOK), panels: is.named(is.list(PROP)) });

export function readShooterArt(content: ContentReader): ShooterArt {
  return new YamlFile(content(ART_FILE)).read(SCHEMA);
}
