import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RenderedImage } from '@resvg/resvg-js';
import potpack from 'potpack';
import sharp, { type Sharp } from 'sharp';
import type { ArtManifest, AtlasPage } from '../../src/shared/assets.ts';
import { isSoftTile, type Bundle } from './bundles.ts';
import { renderFolder, renderSprite } from './sprites.ts';

/** Every GPU that can run the game takes a texture this large. */
const LARGEST_PAGE = 4096;
/** Keeps neighbours from bleeding into each other in the smaller mipmaps. */
const PADDING = 8;

/** Alpha is always lossless. More effort saves 3 MB at most, and slows every fresh clone's first start. */
const WEBP = { quality: 88, effort: 0 };

const CHANNELS = 4;

function pictureOf(pixels: Buffer, width: number, height: number): Sharp {
  return sharp(pixels, { raw: { width, height, channels: CHANNELS, premultiplied: true } });
}

/** Sprites do not overlap, so copying their rows does what blending would, several times as fast. */
function copyInto(page: Buffer, pageWidth: number, image: RenderedImage, left: number, top: number): void {
  const { pixels, width, height } = image;
  const row = width * CHANNELS;
  for (let y = 0; y < height; y++)
    pixels.copy(page, ((top + y) * pageWidth + left) * CHANNELS, y * row, (y + 1) * row);
}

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
  const [width, height] = [w + PADDING, h + PADDING];
  const pixels = Buffer.alloc(width * height * CHANNELS);
  for (const { sprite, x, y } of boxes) copyInto(pixels, width, sprite.image, x + PADDING, y + PADDING);
  await pictureOf(pixels, width, height).webp(WEBP).toFile(join(output, page));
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
  const enlargement = isSoftTile(file) ? 2 : 1;
  const { name, image } = await renderSprite(file, 1 / enlargement);
  await pictureOf(image.pixels, image.width, image.height)
    .resize(image.width * enlargement)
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
