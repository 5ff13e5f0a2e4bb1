import { ImageSource, Rectangle, Texture } from 'pixi.js';
import type { ArtManifest, AtlasPage } from '../../shared/assets.ts';
import { fetchAsset, fetchJson } from '../platform/assets.ts';

async function loadImage(file: string): Promise<ImageBitmap> {
  return createImageBitmap(await (await fetchAsset(`art/${file}`)).blob(), {
    premultiplyAlpha: 'premultiply',
  });
}

async function loadPage({ image, scale, frames }: AtlasPage): Promise<[string, Texture][]> {
  const resource = await loadImage(image);
  const source = new ImageSource({
    resource,
    resolution: scale,
    autoGenerateMipmaps: true,
    mipmapFilter: 'nearest',
  });
  return frames.map(({ name, x, y, width, height, anchor }) => {
    const frame = new Rectangle(x / scale, y / scale, width / scale, height / scale);
    return [name, new Texture({ source, frame, defaultAnchor: anchor })];
  });
}

async function loadTile(name: string): Promise<[string, Texture][]> {
  const source = new ImageSource({ resource: await loadImage(`${name}.png`), addressMode: 'repeat' });
  return [[`tiles/${name}`, new Texture({ source })]];
}

/**
 * Every baked sprite, by `folder/name`. Each measures in game pixels and has its pivot where its SVG has its
 * origin.
 */
export class Art {
  private constructor(private readonly textures: ReadonlyMap<string, Texture>) {}

  static async load(): Promise<Art> {
    const { pages, tiles } = await fetchJson<ArtManifest>('art/manifest.json');
    const loaded = await Promise.all([...pages.map(loadPage), ...tiles.map(loadTile)]);
    return new Art(new Map(loaded.flat()));
  }

  get(name: string): Texture {
    const texture = this.textures.get(name);
    if (!texture) throw new Error(`There is no sprite resources/art/${name}.svg`);
    return texture;
  }
}
