import type { Quality } from '../../shared/settings.ts';

export interface QualityLevel {
  /** The most rows of pixels to draw, and the most for each row of the window. */
  readonly tallest: number;
  readonly finest: number;
  readonly particles: number;
  readonly backdropLayers: number;
  /** Whether to draw the large, faint washes: the glow behind a cave, and shafts of light. */
  readonly hasHaze: boolean;
  /** The largest radius, in game pixels, of the glow in the air about a lamp. Its light reaches as far as ever. */
  readonly widestHalo: number;
  /** How many of the places that the explorer might jump to have their landscape drafted beforehand. */
  readonly draftedPlaces: number;
  /** Whether to blend between the pixels of scenery, effects and an enlarged picture. With no GPU that is slow. */
  readonly isSmooth: boolean;
}

/** Every level keeps the scenery, the light and every cue. The lowest is meant for no GPU at all. */
export const QUALITY_LEVELS: Record<Quality, QualityLevel> = {
  low: {
    tallest: 360,
    finest: 1,
    particles: 0.3,
    backdropLayers: 1,
    hasHaze: false,
    widestHalo: 240,
    draftedPlaces: 1,
    isSmooth: false,
  },
  medium: {
    tallest: 1080,
    finest: 1,
    particles: 0.7,
    backdropLayers: 2,
    hasHaze: true,
    widestHalo: Infinity,
    draftedPlaces: Infinity,
    isSmooth: true,
  },
  high: {
    tallest: 2160,
    finest: Infinity,
    particles: 1,
    backdropLayers: 3,
    hasHaze: true,
    widestHalo: Infinity,
    draftedPlaces: Infinity,
    isSmooth: true,
  },
};

const LOWER: Record<Quality, Quality> = { high: 'medium', medium: 'low', low: 'low' };
/** Slower than a 30 Hz display, so that one of those is never taken for a weak GPU. */
const SLOW_FRAME_MS = 40;
const FRAMES_JUDGED = 90;

/** Starts from what the GPU says it is, and steps down while most frames are slow. */
export class AutomaticQuality {
  level: Quality;
  private frames = 0;
  private slowFrames = 0;

  constructor(rendererName: string) {
    this.level = /swiftshader|llvmpipe|software|basic render/i.test(rendererName) ? 'low' : 'high';
  }

  noteFrame(milliseconds: number): void {
    if (milliseconds > SLOW_FRAME_MS) this.slowFrames++;
    if (++this.frames < FRAMES_JUDGED) return;
    if (this.slowFrames > FRAMES_JUDGED / 2) this.level = LOWER[this.level];
    this.frames = 0;
    this.slowFrames = 0;
  }
}
