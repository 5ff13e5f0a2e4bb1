import { ImageSource, Rectangle, Texture, type TextureSource } from 'pixi.js';
import { bundleOf, COMMON_BUNDLE, type ArtManifest, type AtlasPage } from '../../shared/assets.ts';
import { fetchAsset, fetchJson } from '../platform/assets.ts';
import { smoothen } from './smoothing.ts';

/** Texels for each game pixel. Only scenery and effects are baked as coarsely as this. */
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
    resource: await loadImage(`${folder}/${name}.png`),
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
 * Every baked sprite, by `folder/name`. Each measures in game pixels and has its pivot where its SVG has its
 * origin. A bundle takes some 60 MB, so only those in use are held.
 */
export class Art {
  private readonly textures = new Map<string, Texture>();
  private readonly loaded = new Map<string, Textures>();
  private readonly loading = new Map<string, Promise<void>>();
  private readonly unsent = new Map<string, TextureSource[]>();
  private isSmooth = true;
  private failure: unknown = null;

  static async load(): Promise<Art> {
    const art = new Art();
    art.request(COMMON_BUNDLE);
    await art.settled();
    art.throwIfFailed();
    return art;
  }

  /** Starts to load a bundle if it is not there, and returns whether it is. */
  request(bundle: string): boolean {
    this.throwIfFailed();
    if (this.loaded.has(bundle)) return true;
    if (this.loading.has(bundle)) return false;
    const arrival = loadBundle(bundle)
      .then((textures) => {
        this.loaded.set(bundle, textures);
        // PixiJS would take a page off the GPU after a minute unseen, and hold up the frame that next shows it.
        for (const source of sourcesOf(textures)) source.autoGarbageCollect = false;
        this.applySmoothing(textures);
        if (bundle !== COMMON_BUNDLE) this.unsent.set(bundle, sourcesOf(textures));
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

  /** Lets go of every other bundle but the common one. Nothing may go on to draw what it had from those. */
  keepOnly(bundles: readonly string[]): void {
    for (const [bundle, textures] of this.loaded) {
      if (bundle === COMMON_BUNDLE || bundles.includes(bundle)) continue;
      this.loaded.delete(bundle);
      this.unsent.delete(bundle);
      for (const name of textures.keys()) this.textures.delete(name);
      for (const source of sourcesOf(textures)) {
        source.unload();
        (source.resource as ImageBitmap).close();
      }
    }
  }

  /**
   * Each page of these bundles in turn, and then nothing. A view uploads one on each of its first frames in a place,
   * or else each would hold up the frame that first showed it, in the middle of play.
   */
  nextToUpload(bundles: readonly string[]): TextureSource | undefined {
    return bundles
      .map((bundle) => this.unsent.get(bundle))
      .find((pages) => pages?.length)
      ?.pop();
  }

  /** Whether scenery and effects are drawn smoothly. Ships, shots and creatures always are. */
  setSmooth(isSmooth: boolean): void {
    if (isSmooth === this.isSmooth) return;
    this.isSmooth = isSmooth;
    for (const textures of this.loaded.values()) this.applySmoothing(textures);
  }

  private applySmoothing(textures: Textures): void {
    for (const source of sourcesOf(textures)) smoothen(source, this.isSmooth || source.resolution > COARSE);
  }

  /** A sprite whose bundle has yet to come is empty. */
  get(name: string): Texture {
    const texture = this.textures.get(name);
    if (texture) return texture;
    if (this.request(bundleOf(name))) throw new Error(`There is no sprite resources/art/${name}.svg`);
    return Texture.EMPTY;
  }

  /** A failure is told once, to whoever asks next, and the bundle can then be tried again. */
  private throwIfFailed(): void {
    const { failure } = this;
    this.failure = null;
    if (failure instanceof Error) throw failure;
  }
}
