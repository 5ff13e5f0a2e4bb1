import { ImageSource, Rectangle, Texture, type TextureSource } from 'pixi.js';
import { bundleOf, COMMON_BUNDLE, type ArtManifest, type AtlasPage } from '../../shared/assets.ts';
import { fetchAsset, fetchJson } from '../platform/assets.ts';
import { PageUpload } from './page-upload.ts';
import { setSmoothing } from './smoothing.ts';

/** Texels per game pixel. Only scenery and effects are baked at this low resolution. */
const COARSE = 2;

type Textures = ReadonlyMap<string, Texture>;

async function loadImage(path: string): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetchAsset(path)).blob(), { premultiplyAlpha: 'premultiply' });
}

async function loadPage(folder: string, { image, scale, frames }: AtlasPage): Promise<[string, Texture][]> {
  const source = new ImageSource({
    resource: await loadImage(`${folder}/${image}`),
    resolution: scale,
    autoGenerateMipmaps: true,
    mipmapFilter: 'nearest',
  });
  return frames.map(({ name, x, y, width, height, anchor }) => {
    const frame = new Rectangle(x / scale, y / scale, width / scale, height / scale);
    return [name, new Texture({ source, frame, defaultAnchor: anchor })];
  });
}

async function loadTile(folder: string, name: string): Promise<[string, Texture][]> {
  const source = new ImageSource({
    resource: await loadImage(`${folder}/${name}.webp`),
    addressMode: 'repeat',
  });
  return [[`tiles/${name}`, new Texture({ source })]];
}

function sourcesOf(textures: Textures): TextureSource[] {
  return [...new Set([...textures.values()].map((texture) => texture.source))];
}

async function loadBundle(name: string): Promise<Textures> {
  const folder = `art/${name}`;
  const { pages, tiles } = await fetchJson<ArtManifest>(`${folder}/manifest.json`);
  const loading = [
    ...pages.map((page) => loadPage(folder, page)),
    ...tiles.map((tile) => loadTile(folder, tile)),
  ];
  return new Map((await Promise.all(loading)).flat());
}

/**
 * Every baked sprite, by `folder/name`. Each is sized in game pixels, with its pivot at its SVG's origin. A bundle
 * takes about 60 MB, so only those in use stay loaded.
 */
export class Art {
  private readonly textures = new Map<string, Texture>();
  private readonly loaded = new Map<string, Textures>();
  private readonly loading = new Map<string, Promise<void>>();
  private readonly pendingUploads = new Map<string, PageUpload[]>();
  private readonly unusedPages: TextureSource[] = [];
  private isSmooth = true;
  private failure: unknown = null;

  static async load(): Promise<Art> {
    const art = new Art();
    art.request(COMMON_BUNDLE);
    await art.settled();
    art.throwIfFailed();
    return art;
  }

  /** Starts loading a bundle if necessary, and returns whether it is loaded. */
  request(bundle: string): boolean {
    this.throwIfFailed();
    if (this.loaded.has(bundle)) return true;
    if (this.loading.has(bundle)) return false;
    const arrival = loadBundle(bundle)
      .then((textures) => {
        this.loaded.set(bundle, textures);
        // PixiJS would evict an atlas page unused for a minute, and the new upload would stall a frame.
        for (const source of sourcesOf(textures)) source.autoGarbageCollect = false;
        this.applySmoothing(textures);
        if (bundle !== COMMON_BUNDLE)
          this.pendingUploads.set(
            bundle,
            sourcesOf(textures).map((source) => new PageUpload(source)),
          );
        for (const [name, texture] of textures) this.textures.set(name, texture);
      })
      .catch((error: unknown) => void (this.failure = error))
      .finally(() => this.loading.delete(bundle));
    this.loading.set(bundle, arrival);
    return false;
  }

  /** Resolves once nothing is being loaded. */
  async settled(): Promise<void> {
    await Promise.all(this.loading.values());
  }

  /** Drops every other bundle except the common one. Their textures must not be drawn afterwards. */
  keepOnly(bundles: readonly string[]): void {
    for (const [bundle, textures] of this.loaded) {
      if (bundle === COMMON_BUNDLE || bundles.includes(bundle)) continue;
      this.loaded.delete(bundle);
      this.pendingUploads.delete(bundle);
      for (const name of textures.keys()) this.textures.delete(name);
      this.unusedPages.push(...sourcesOf(textures));
    }
  }

  /** Call it on each frame. It frees one page of what was dropped, since each takes milliseconds. */
  freeUnusedPage(): void {
    const page = this.unusedPages.pop();
    if (!page) return;
    page.unload();
    (page.resource as ImageBitmap).close();
  }

  /**
   * The first atlas page of these bundles that is not yet on the GPU. A view uploads one per frame when it starts, or
   * else each upload would stall the frame that first used the page, in the middle of play.
   */
  nextUpload(bundles: readonly string[]): PageUpload | undefined {
    return bundles.flatMap((bundle) => this.pendingUploads.get(bundle) ?? []).find(({ isDone }) => !isDone);
  }

  has(bundle: string): boolean {
    return this.loaded.has(bundle);
  }

  /** Sets linear filtering for scenery and effects. Ships, shots and creatures always have it. */
  setSmooth(isSmooth: boolean): void {
    if (isSmooth === this.isSmooth) return;
    this.isSmooth = isSmooth;
    for (const textures of this.loaded.values()) this.applySmoothing(textures);
  }

  private applySmoothing(textures: Textures): void {
    for (const source of sourcesOf(textures))
      setSmoothing(source, this.isSmooth || source.resolution > COARSE);
  }

  /** Returns an empty texture until the sprite's bundle has loaded. */
  get(name: string): Texture {
    const texture = this.textures.get(name);
    if (texture) return texture;
    if (this.request(bundleOf(name))) throw new Error(`There is no sprite resources/art/${name}.svg`);
    return Texture.EMPTY;
  }

  /** A load error is thrown once, to the next caller. The bundle can then be requested again. */
  private throwIfFailed(): void {
    const { failure } = this;
    this.failure = null;
    if (failure !== null) throw failure;
  }
}
