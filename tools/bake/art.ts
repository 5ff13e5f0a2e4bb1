import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import potpack from 'potpack';
import type { ArtManifest, AtlasPage } from '../../src/shared/assets.ts';
import type { Bundle } from './bundles.ts';
import { compose, overlayOf, renderFolder, renderSprite } from './sprites.ts';

/** Every GPU that can run the game takes a texture this large. */
const LARGEST_PAGE = 4096;
/** Keeps neighbours from bleeding into each other in the smaller mipmaps. */
const PADDING = 8;

/** Alpha is always lossless. More effort doubles the time and saves almost nothing. */
const WEBP = { quality: 88, effort: 2 };

async function bakeAtlas(folder: string, scale: number, output: string): Promise<AtlasPage> {
  const boxes = (await renderFolder(folder, scale)).map((sprite) => ({
    sprite,
    x: 0,
    y: 0,
    w: sprite.image.width + PADDING,
    h: sprite.image.height + PADDING,
  }));
  const { w, h } = potpack(boxes);
  if (Math.max(w, h) + PADDING > LARGEST_PAGE)
    throw new Error(`resources/art/${folder} has outgrown one atlas page; split the folder`);

  const page = `${folder}.webp`;
  const overlays = boxes.map(({ sprite, x, y }) => overlayOf(sprite.image, x + PADDING, y + PADDING));
  await compose(w + PADDING, h + PADDING, overlays)
    .webp(WEBP)
    .toFile(join(output, page));
  const frames = boxes.map(({ sprite: { name, image, anchor }, x, y }) => ({
    name: `${folder}/${name}`,
    x: x + PADDING,
    y: y + PADDING,
    width: image.width,
    height: image.height,
    anchor,
  }));
  return { image: page, scale, frames };
}

async function bakeTile(file: string, output: string): Promise<string> {
  const { name, image } = await renderSprite(file, 1);
  await compose(image.width, image.height, [overlayOf(image, 0, 0)])
    .webp(WEBP)
    .toFile(join(output, `${name}.webp`));
  return name;
}

export async function bakeBundle({ folders, tiles }: Bundle, output: string): Promise<void> {
  const [pages, tileNames] = await Promise.all([
    Promise.all(folders.map(({ name, scale }) => bakeAtlas(name, scale, output))),
    Promise.all(tiles.map((file) => bakeTile(file, output))),
  ]);
  const manifest: ArtManifest = { pages, tiles: tileNames };
  writeFileSync(join(output, 'manifest.json'), JSON.stringify(manifest));
}
