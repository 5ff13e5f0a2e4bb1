import type { Region } from '../../../game/exile/rules/content.ts';

/** On a map. */
export const REGION_COLOURS: Record<Region['theme'], number> = {
  surface: 0xe0926c,
  cellar: 0xe0926c,
  glowcap: 0x8f86f0,
  sump: 0x52c79a,
  flue: 0xd9bd78,
  gloam: 0xb878d8,
  ember: 0xf06a4a,
  rime: 0x9fd8f5,
  works: 0xa4b0c4,
  cradle: 0xa8ffd8,
};
