/** Measures a page's resource use, to detect leaks. It asks the browser, since the game cannot see its own leaks. */
import type { CDPSession, Page } from 'playwright-core';

/** The allowed relative change in each count, from the first round to the last. */
const TOLERANCE = 0.1;
const MEGABYTE = 1024 * 1024;
const HANDLES = 'census';

export interface ResourceCounts {
  /** The JS heap, array buffers, and the browser's native objects behind them. */
  readonly heapMegabytes: number;
  /** PixiJS's texture sources that hold pixels. */
  readonly textures: number;
  /** Loaded effects and tracks, plus voices that are playing. */
  readonly sounds: number;
  /** Seconds of decoded audio. One track is as large as all of the effects, so a count alone would hide a leak. */
  readonly decodedSeconds: number;
  readonly listeners: number;
  /** The page's DOM nodes, with those that have left it and are still held. */
  readonly nodes: number;
}

interface TextureSource {
  readonly destroyed: boolean;
  /** A destroyed source still holds the canvas or the bitmap that it was made with. A subclass's prototype has none. */
  readonly options?: { readonly resource?: { readonly width?: number } };
}

interface Renderer {
  readonly view: { readonly texture: { readonly source: TextureSource } };
  readonly texture: { readonly managedTextures: readonly (TextureSource | null)[] };
}

interface Tree {
  readonly children?: readonly Tree[];
}

declare global {
  interface Window {
    /** The prototype of every texture source. */
    textureSource: object;
    /** Losing the context makes PixiJS forget its textures, and so would hide any that had leaked. */
    lostTextures: Set<TextureSource>;
  }
}

/** Runs in the page, and gets the renderer through PixiJS's devtools hook. */
function watchTextures(): void {
  window.lostTextures = new Set();
  Object.assign(window, {
    __PIXI_RENDERER_INIT__({ view, texture }: Renderer) {
      window.textureSource = Object.getPrototypeOf(Object.getPrototypeOf(view.texture.source)) as object;
      window.addEventListener(
        'webglcontextlost',
        () => texture.managedTextures.forEach((source) => source && window.lostTextures.add(source)),
        { capture: true },
      );
    },
  });
}

/** A closed bitmap or an emptied canvas has a width of 0. */
function holdsPixels({ destroyed, options }: TextureSource): boolean {
  const width = options?.resource?.width;
  return width === undefined ? options !== undefined && !destroyed : width > 0;
}

function sizeOf({ children = [] }: Tree): number {
  return children.reduce((sum, child) => sum + sizeOf(child), 1);
}

export class Census {
  private constructor(private readonly tools: CDPSession) {}

  /** Call it before the page is loaded. */
  static async of(page: Page): Promise<Census> {
    await page.addInitScript(watchTextures);
    return new Census(await page.context().newCDPSession(page));
  }

  async take(): Promise<ResourceCounts> {
    const { tools } = this;
    await tools.send('Runtime.evaluate', {
      expression: `lostTextures = new Set([...lostTextures].filter(${String(holdsPixels)})); undefined`,
    });
    const textures = await this.sumOver('textureSource', holdsPixels);
    const loaded = await this.sumOver('Howl.prototype', () => 1);
    const sounding = await this.sumOver('AudioBufferSourceNode.prototype', () => 1);
    const decoded = await this.sumOver('AudioBuffer.prototype', ({ duration }: AudioBuffer) => duration);
    await tools.send('HeapProfiler.collectGarbage');
    const heap = await tools.send('Runtime.getHeapUsage');
    const { jsEventListeners } = await tools.send('Memory.getDOMCounters');
    const bytes = heap.usedSize + heap.backingStorageSize + heap.embedderHeapUsedSize;
    return {
      heapMegabytes: Number((bytes / MEGABYTE).toFixed(1)),
      textures,
      sounds: loaded + sounding,
      decodedSeconds: Math.round(decoded),
      listeners: jsEventListeners,
      nodes: await this.countNodes(),
    };
  }

  /** The browser's own counter would add the nodes of every SVG picture that a style sheet has ever shown. */
  private async countNodes(): Promise<number> {
    const { tools } = this;
    const { result } = await tools.send('Runtime.evaluate', {
      expression: `document.evaluate('count(//node())', document).numberValue`,
    });
    await tools.send('DOM.enable');
    const { detachedNodes } = await tools.send('DOM.getDetachedDomNodes');
    await tools.send('DOM.disable');
    return detachedNodes.reduce((sum, { treeNode }) => sum + sizeOf(treeNode), Number(result.value));
  }

  /** Sums `weigh` over the instances that survive garbage collection. `weigh` runs in the page. */
  private async sumOver(prototype: string, weigh: (instance: never) => number | boolean): Promise<number> {
    const { tools } = this;
    const { result } = await tools.send('Runtime.evaluate', { expression: prototype, objectGroup: HANDLES });
    const { objects } = await tools.send('Runtime.queryObjects', {
      prototypeObjectId: result.objectId ?? '',
      objectGroup: HANDLES,
    });
    const sum = await tools.send('Runtime.callFunctionOn', {
      objectId: objects.objectId,
      functionDeclaration: `function () { return this.map(${String(weigh)}).reduce((a, b) => a + b, 0); }`,
    });
    await tools.send('Runtime.releaseObjectGroup', { objectGroup: HANDLES });
    return Number(sum.result.value);
  }
}

/** A message for each count that changed too much. A count that started at 0 fails, as it was not measured. */
export function driftsBetween(first: ResourceCounts, last: ResourceCounts): string[] {
  return (Object.keys(first) as (keyof ResourceCounts)[])
    .filter((name) => !(Math.abs(last[name] / first[name] - 1) <= TOLERANCE))
    .map(
      (name) => `${name} went from ${first[name]} to ${last[name]}, which is not within ${100 * TOLERANCE}%.`,
    );
}
