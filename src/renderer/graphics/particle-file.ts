/** Reads the particle effects that never vary. docs/art-and-sound.md explains the fields. */
import type { z } from 'zod';
import type { DeepReadonly } from '../../game/core/readonly.ts';
import type { ContentReader } from '../../game/files/source.ts';
import { yamlFile } from '../../game/files/yaml-file.ts';
import * as is from '../../game/files/schema.ts';

const NUMBER = is.number(-1e4, 1e4);
const RANGE = is.pair(NUMBER);
const SPRAY = is.fields({
  sprite: is.text(),
  count: is.number(0, 100),
  life: RANGE,
  size: RANGE,
  colour: is.oneOrMore(is.whole(0, 0xffffff)).optional(),
  alpha: NUMBER.optional(),
  speed: RANGE.optional(),
  spread: NUMBER.optional(),
  scatter: NUMBER.optional(),
  delay: RANGE.optional(),
  drag: NUMBER.optional(),
  gravity: NUMBER.optional(),
  as: is.word(['matter', 'glow', 'light']).optional(),
  streaks: is.flag().optional(),
});

/** The settings for one kind of particle. Lengths are in game pixels, and times in seconds. */
export type Spray = DeepReadonly<z.infer<typeof SPRAY>>;

export function readEffects(content: ContentReader): Readonly<Record<string, readonly Spray[]>> {
  return yamlFile(content('art/particles.yaml')).read(is.named(is.list(SPRAY)));
}
