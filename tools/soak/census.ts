/** Counts what a page holds. It asks the browser and not the game, which cannot know of what it has leaked. */
import type { CDPSession, Page } from 'playwright-core';

/** How far each count may end from where it stood after the first round. */
const TOLERANCE = 0.1;
const MEGABYTE = 1024 * 1024;
const HANDLES = 'census';

export interface Holdings {
  /** Scripts' objects, their buffers, and the browser's own objects behind them. */
  readonly heapMegabytes: number;
  /** PixiJS's texture sources that hold pixels. Unlike WebGL's own textures, these outlast a lost context. */
  readonly textures: number;
  /** Decoded effects and tracks, and all that is sounding. */
  readonly sounds: number;
  readonly listeners: number;
  readonly nodes: number;
}

declare global {
  interface Window {
    /** What every texture source inherits from. */
    textureSource: object;
  }
}

/** Runs in the page, where PixiJS offers its renderer to developers' tools. */
function findTextureSource(): void {
  Object.assign(window, {
    __PIXI_RENDERER_INIT__(renderer: { view: { texture: { source: object } } }) {
      const canvasSource: object = Object.getPrototypeOf(renderer.view.texture.source);
      window.textureSource = Object.getPrototypeOf(canvasSource);
    },
  });
}

interface TextureSource {
  readonly destroyed: boolean;
  /** A destroyed source still holds the canvas or the bitmap that it was made with. A subclass's prototype has none. */
  readonly options?: { readonly resource?: { readonly width?: number } };
}

/** A bitmap that has been closed, and a canvas that has been emptied, have no width. */
function holdsPixels({ destroyed, options }: TextureSource): boolean {
  const width = options?.resource?.width;
  return width === undefined ? options !== undefined && !destroyed : width > 0;
}

export class Census {
  private constructor(private readonly tools: CDPSession) {}

  /** Call it before the page is loaded. */
  static async of(page: Page): Promise<Census> {
    await page.addInitScript(findTextureSource);
    return new Census(await page.context().newCDPSession(page));
  }

  async take(): Promise<Holdings> {
    const textures = await this.instancesOf('textureSource', holdsPixels);
    const decoded = await this.instancesOf('AudioBuffer.prototype');
    const sounding = await this.instancesOf('AudioBufferSourceNode.prototype');
    await this.tools.send('HeapProfiler.collectGarbage');
    const heap = await this.tools.send('Runtime.getHeapUsage');
    const { jsEventListeners, nodes } = await this.tools.send('Memory.getDOMCounters');
    const bytes = heap.usedSize + heap.backingStorageSize + heap.embedderHeapUsedSize;
    return {
      heapMegabytes: Number((bytes / MEGABYTE).toFixed(1)),
      textures,
      sounds: decoded + sounding,
      listeners: jsEventListeners,
      nodes,
    };
  }

  /** Those that survive a collection. `counts` runs in the page. */
  private async instancesOf(
    prototype: string,
    counts: (instance: never) => boolean = () => true,
  ): Promise<number> {
    const { tools } = this;
    const { result } = await tools.send('Runtime.evaluate', { expression: prototype, objectGroup: HANDLES });
    const { objects } = await tools.send('Runtime.queryObjects', {
      prototypeObjectId: result.objectId ?? '',
      objectGroup: HANDLES,
    });
    const length = await tools.send('Runtime.callFunctionOn', {
      objectId: objects.objectId,
      functionDeclaration: `function () { return this.filter(${String(counts)}).length; }`,
    });
    await tools.send('Runtime.releaseObjectGroup', { objectGroup: HANDLES });
    return Number(length.result.value);
  }
}

/** In words, each count that has moved too far. One that began at nothing was not measured at all. */
export function driftsBetween(first: Holdings, last: Holdings): string[] {
  return (Object.keys(first) as (keyof Holdings)[])
    .filter((name) => !(Math.abs(last[name] / first[name] - 1) <= TOLERANCE))
    .map(
      (name) => `${name} went from ${first[name]} to ${last[name]}, which is not within ${100 * TOLERANCE}%.`,
    );
}
