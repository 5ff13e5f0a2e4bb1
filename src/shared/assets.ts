/** The formats that the asset build writes and the renderer fetches. */

export interface AtlasFrame {
  /** `folder/file`, as under resources/art. */
  name: string;
  x: number;
  y: number;
  width: number;
  height: number;
  anchor: { x: number; y: number };
}

export interface AtlasPage {
  image: string;
  /** Texels for each game pixel. */
  scale: number;
  frames: AtlasFrame[];
}

export interface ArtManifest {
  pages: AtlasPage[];
  tiles: string[];
}

/** The levels and tables, by path under resources/. Each has its YAML text, and the same data as JSON if possible. */
export type ContentFiles = Record<string, { text: string; json: string | null }>;

export interface SoundEntry {
  /** When voices run short, a higher priority silences a lower one. */
  priority: number;
  /** The maximum random pitch variation on each play, as a fraction. */
  vary: number;
  loop: boolean;
}

export type SoundManifest = Record<string, SoundEntry>;

export const COMMON_BUNDLE = 'common';
const COMMON_ART = ['shooter', 'exile', 'effects', 'scenery', 'nebula', 'stars'];

/**
 * The common art is always in memory. The rest is in a bundle for each place, which is the first word of a
 * sprite's folder or of a tile's name.
 */
export function bundleOf(sprite: string): string {
  const [word] = sprite.replace(/^tiles\//, '').split(/[-/]/);
  return COMMON_ART.includes(word) ? COMMON_BUNDLE : word;
}
