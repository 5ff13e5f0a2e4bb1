import { clamp } from '../../game/core/maths.ts';
import type { Quality } from '../../shared/settings.ts';

export interface QualityLevel {
  /** Resolution limits: the canvas's height in pixels, and rendered pixels per CSS pixel. */
  readonly maxHeight: number;
  readonly maxPixelRatio: number;
  readonly particles: number;
  readonly backdropLayers: number;
  /** How many lamps have shadow maps. With none, a cave is lit only by the light grid, in a single pass. */
  readonly shadowedLamps: number;
  /** Whether to draw large, faint overlays: a cave's sky gradient, and its pools of coloured fog. */
  readonly hasHaze: boolean;
  /** The largest radius of a lamp's halo, in game pixels. It does not limit the range of the lamp's light. */
  readonly maxHaloRadius: number;
  /** How many teleport destinations have their landscape previews painted in advance. */
  readonly previewedPlaces: number;
  /** Whether scenery, effects and the upscaled canvas use linear filtering, which is slow without a GPU. */
  readonly isSmooth: boolean;
}

/** Every level keeps the scenery, the light and every cue. The lowest is meant for no GPU at all. */
export const QUALITY_LEVELS: Record<Quality, QualityLevel> = {
  low: {
    maxHeight: 360,
    maxPixelRatio: 1,
    particles: 0.3,
    backdropLayers: 1,
    shadowedLamps: 0,
    hasHaze: false,
    maxHaloRadius: 240,
    previewedPlaces: 1,
    isSmooth: false,
  },
  medium: {
    maxHeight: 1080,
    maxPixelRatio: 1,
    particles: 0.7,
    backdropLayers: 3,
    shadowedLamps: 6,
    hasHaze: true,
    maxHaloRadius: Infinity,
    previewedPlaces: Infinity,
    isSmooth: true,
  },
  high: {
    maxHeight: 2160,
    maxPixelRatio: Infinity,
    particles: 1,
    backdropLayers: 3,
    shadowedLamps: 14,
    hasHaze: true,
    maxHaloRadius: Infinity,
    previewedPlaces: Infinity,
    isSmooth: true,
  },
};

const LOWER: Record<Quality, Quality> = { high: 'medium', medium: 'low', low: 'low' };
const SAMPLE_FRAMES = 90;
/** A frame is late if it takes this many times the display's period. */
const LATE = 1.25;
/** Limits on the display's estimated period, in ms: 60 Hz and 30 Hz. The target is never above 60 fps. */
const PERIODS = { shortest: 1000 / 60, longest: 1000 / 30 };
/** The fraction of samples ignored as outliers at each end. A few frames may be bunched after a stall. */
const OUTLIER_FRACTION = 0.1;

/** Starts from the GPU's name, and steps down while the mean frame time, ignoring stalls, misses the refresh rate. */
export class AutomaticQuality {
  level: Quality;
  /** Browsers do not expose the refresh rate, so it is estimated from the fastest frames so far, such as a menu's. */
  private period = PERIODS.longest;
  private frames: number[] = [];

  constructor(rendererName: string) {
    this.level = /swiftshader|llvmpipe|software|basic render/i.test(rendererName) ? 'low' : 'high';
  }

  noteFrame(milliseconds: number): void {
    if (this.frames.push(milliseconds) < SAMPLE_FRAMES) return;
    const sorted = this.frames.toSorted((a, b) => a - b);
    this.frames = [];
    this.period = clamp(sorted[Math.floor(SAMPLE_FRAMES * OUTLIER_FRACTION)], PERIODS.shortest, this.period);
    const typical = sorted.slice(0, -Math.floor(SAMPLE_FRAMES * OUTLIER_FRACTION));
    if (typical.reduce((sum, each) => sum + each) / typical.length > this.period * LATE)
      this.level = LOWER[this.level];
  }
}
