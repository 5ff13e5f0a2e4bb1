// oxlint-disable-next-line import/no-unassigned-import -- it swaps in the code paths that need no eval, which our CSP forbids
import 'pixi.js/unsafe-eval';
import { Container, Texture, Ticker, WebGLRenderer, type TextureSource } from 'pixi.js';
import type { Quality } from '../../shared/settings.ts';
import { BLACK } from './colours.ts';
import { AutomaticQuality, QUALITY_LEVELS, type QualityLevel } from './quality.ts';
import { smoothen } from './smoothing.ts';
import { THUMBNAIL } from './thumbnail.ts';

/** A picture that is enlarged less than this would show that its pixels differ in size. */
const PIXELATED_FROM = 2;

export class NoWebGlError extends Error {}

/**
 * PixiJS's sprite shader chooses among all the textures of a batch for every pixel, which software WebGL
 * pays for in full. Our layers each draw from one atlas, so small batches cost few more draw calls. They
 * also stay within the 16 texture units that PixiJS rebinds after a lost context.
 */
function narrowBatches(renderer: WebGLRenderer): void {
  renderer.limits.maxBatchableTextures = 1;
}

/** The canvas, which always fills the window. Sizes are CSS pixels. */
export class Display {
  choice: Quality | 'auto' = 'auto';
  readonly automatic: AutomaticQuality;
  private readonly nothing = new Container();
  private fitted = '';

  private constructor(readonly renderer: WebGLRenderer) {
    const { gl } = renderer;
    const info = gl.getExtension('WEBGL_debug_renderer_info');
    this.automatic = new AutomaticQuality(
      String(gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER)),
    );
  }

  static async open(canvas: HTMLCanvasElement): Promise<Display> {
    const renderer = new WebGLRenderer();
    try {
      await renderer.init({
        canvas,
        background: 0x04050c,
        antialias: false,
        depth: false,
        powerPreference: 'high-performance',
      });
    } catch (cause) {
      throw new NoWebGlError('WebGL is not available', { cause });
    }
    renderer.runners.contextChange.add({ contextChange: () => narrowBatches(renderer) });
    narrowBatches(renderer);
    // Plain fills are drawn with this texture, which has only one texel.
    smoothen(Texture.WHITE.source, false);
    // The game has its own input and its own frame loop.
    renderer.events.setTargetElement(document.createElement('div'));
    Ticker.system.maxFPS = 1;
    return new Display(renderer);
  }

  get quality(): QualityLevel {
    return QUALITY_LEVELS[this.choice === 'auto' ? this.automatic.level : this.choice];
  }

  get width(): number {
    return Math.max(1, window.innerWidth);
  }

  get height(): number {
    return Math.max(1, window.innerHeight);
  }

  /** Drawn pixels for each CSS pixel. */
  get resolution(): number {
    return Math.min(window.devicePixelRatio, this.quality.finest, this.quality.tallest / this.height);
  }

  /** Follows the window's size and scale, and the quality. */
  fit(): void {
    const wanted = `${this.width} ${this.height} ${this.resolution} ${this.quality.isSmooth}`;
    if (wanted === this.fitted) return;
    this.fitted = wanted;
    this.renderer.resize(this.width, this.height, this.resolution);
    const isCoarse = !this.quality.isSmooth && window.devicePixelRatio / this.resolution >= PIXELATED_FROM;
    this.renderer.canvas.classList.toggle('coarse', isCoarse);
  }

  /**
   * A small copy of what has just been drawn, as a data URL. The canvas is blank again once the frame is
   * shown.
   */
  thumbnail(): string {
    const copy = Object.assign(document.createElement('canvas'), {
      width: THUMBNAIL.width,
      height: THUMBNAIL.height,
    });
    copy.getContext('2d')?.drawImage(this.renderer.canvas, ...this.middle, 0, 0, copy.width, copy.height);
    return copy.toDataURL(THUMBNAIL.type, THUMBNAIL.quality);
  }

  /** The same picture, not yet encoded, and with no wait for the GPU. */
  snapshot(): Promise<ImageBitmap> {
    const size = { resizeWidth: THUMBNAIL.width, resizeHeight: THUMBNAIL.height };
    return createImageBitmap(this.renderer.canvas, ...this.middle, size);
  }

  /** As much of the canvas as has a thumbnail's shape. */
  private get middle(): [left: number, top: number, width: number, height: number] {
    const { canvas } = this.renderer;
    const width = (canvas.height * THUMBNAIL.width) / THUMBNAIL.height;
    return [(canvas.width - width) / 2, 0, width, canvas.height];
  }

  upload(source: TextureSource | undefined): void {
    if (source && !this.renderer.gl.isContextLost()) this.renderer.texture.initSource(source);
  }

  clear(): void {
    this.present(this.nothing);
  }

  present(scene: Container, background = BLACK): void {
    if (!this.renderer.gl.isContextLost()) this.renderer.render({ container: scene, clearColor: background });
  }
}
