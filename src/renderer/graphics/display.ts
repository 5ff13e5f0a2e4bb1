// oxlint-disable-next-line import/no-unassigned-import -- it swaps in the code paths that need no eval, which our CSP forbids
import 'pixi.js/unsafe-eval';
import {
  Container,
  Texture,
  Ticker,
  WebGLRenderer,
  type RenderOptions,
  type RenderTexture,
  type TextureSource,
} from 'pixi.js';
import type { Area } from '../../game/core/area.ts';
import type { Quality } from '../../shared/settings.ts';
import { pageHeight, pageWidth } from '../platform/page-turn.ts';
import { BLACK } from './colours.ts';
import { AutomaticQuality, QUALITY_LEVELS, type QualityLevel } from './quality.ts';
import { setSmoothing } from './smoothing.ts';
import { THUMBNAIL } from './thumbnail.ts';

/** Below this upscale factor, nearest-neighbour scaling would give visibly uneven pixels. */
const PIXELATED_FROM = 2;

export class NoWebGlError extends Error {}

/**
 * PixiJS's sprite shader selects among all of a batch's textures for every pixel, which is slow on software WebGL.
 * Each of our layers uses one atlas, so single-texture batches add few draw calls. They also stay within the 16
 * texture units that PixiJS rebinds after a lost context.
 */
function limitBatchTextures(renderer: WebGLRenderer): void {
  renderer.limits.maxBatchableTextures = 1;
}

/** The canvas, which always fills the window. Sizes are CSS pixels. */
export class Display {
  choice: Quality | 'auto' = 'auto';
  readonly automatic: AutomaticQuality;
  private readonly emptyScene = new Container();
  private readonly awaitingFrame: ((picture: Promise<ImageBitmap>) => void)[] = [];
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
    // PixiJS falls back to WebGL 1, in which our own shaders fail silently.
    if (renderer.context.webGLVersion !== 2) throw new NoWebGlError('WebGL 2 is not available');
    renderer.runners.contextChange.add({ contextChange: () => limitBatchTextures(renderer) });
    limitBatchTextures(renderer);
    // Plain fills are drawn with this texture, which has only one texel.
    setSmoothing(Texture.WHITE.source, false);
    // The game has its own input and its own frame loop.
    renderer.events.setTargetElement(document.createElement('div'));
    Ticker.system.maxFPS = 1;
    return new Display(renderer);
  }

  get quality(): QualityLevel {
    return QUALITY_LEVELS[this.choice === 'auto' ? this.automatic.level : this.choice];
  }

  get width(): number {
    return pageWidth();
  }

  get height(): number {
    return pageHeight();
  }

  /** Rendered pixels per CSS pixel. */
  get resolution(): number {
    return Math.min(
      window.devicePixelRatio,
      this.quality.maxPixelRatio,
      this.quality.maxHeight / this.height,
    );
  }

  /** Resizes the canvas to match the window's size, its pixel ratio and the quality level. */
  fit(): void {
    const wanted = `${this.width} ${this.height} ${this.resolution} ${this.quality.isSmooth}`;
    if (wanted === this.fitted) return;
    this.fitted = wanted;
    this.renderer.resize(this.width, this.height, this.resolution);
    const isCoarse = !this.quality.isSmooth && window.devicePixelRatio / this.resolution >= PIXELATED_FROM;
    this.renderer.canvas.classList.toggle('coarse', isCoarse);
  }

  /** A small copy of the frame, as a data URL. Call it right after drawing: the canvas is cleared once it is shown. */
  thumbnail(): string {
    const copy = Object.assign(document.createElement('canvas'), {
      width: THUMBNAIL.width,
      height: THUMBNAIL.height,
    });
    copy
      .getContext('2d')
      ?.drawImage(this.renderer.canvas, ...this.thumbnailCrop, 0, 0, copy.width, copy.height);
    return copy.toDataURL(THUMBNAIL.type, THUMBNAIL.quality);
  }

  /** Like `thumbnail`, but of the next frame to be drawn, not encoded, and without blocking on the GPU. */
  nextSnapshot(): Promise<ImageBitmap> {
    return new Promise((resolve) => this.awaitingFrame.push(resolve));
  }

  /** Call it once a frame has been drawn. */
  finishFrame(): void {
    const size = { resizeWidth: THUMBNAIL.width, resizeHeight: THUMBNAIL.height };
    for (const resolve of this.awaitingFrame.splice(0))
      resolve(createImageBitmap(this.renderer.canvas, ...this.thumbnailCrop, size));
  }

  /** A centred crop of the canvas, with the thumbnail's aspect ratio. */
  private get thumbnailCrop(): [left: number, top: number, width: number, height: number] {
    const { canvas } = this.renderer;
    const width = (canvas.height * THUMBNAIL.width) / THUMBNAIL.height;
    return [(canvas.width - width) / 2, 0, width, canvas.height];
  }

  upload(source: TextureSource | undefined): void {
    if (source && !this.renderer.gl.isContextLost()) this.renderer.texture.initSource(source);
  }

  clear(): void {
    this.present(this.emptyScene);
  }

  /** With a `pane`, the rest of the window is left as it is. */
  present(scene: Container, background = BLACK, pane: Area | null = null): void {
    this.render({ container: scene, clearColor: background }, pane);
  }

  /** A `target` must be of the window's size in CSS pixels. PixiJS sets no scissor of its own. */
  render(options: RenderOptions & { target?: RenderTexture }, pane: Area | null): void {
    const { renderer } = this;
    const { gl } = renderer;
    if (gl.isContextLost()) return;
    if (pane) {
      const { resolution } = options.target?.source ?? renderer;
      // The canvas's rows count from the bottom.
      const top = options.target ? pane.top : this.height - pane.top - pane.height;
      const [x, y, right, bottom] = [pane.left, top, pane.left + pane.width, top + pane.height].map((edge) =>
        Math.round(edge * resolution),
      );
      gl.enable(gl.SCISSOR_TEST);
      gl.scissor(x, y, right - x, bottom - y);
    }
    renderer.render(options);
    if (pane) gl.disable(gl.SCISSOR_TEST);
  }
}
