/** What the bakers write and the renderer fetches. */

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

export interface SoundEntry {
  /** When voices run short, a higher priority silences a lower one. */
  priority: number;
  /** How far the pitch may stray on each play, as a share. */
  vary: number;
  loop: boolean;
}

export type SoundManifest = Record<string, SoundEntry>;
