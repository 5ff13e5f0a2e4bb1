import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import potpack from 'potpack';
import type { ArtManifest, AtlasPage } from '../../src/shared/assets.ts';
import type { Bundle } from './bundles.ts';
import { repack } from './repack.ts';
import { compose, renderFolder, renderSprite } from './sprites.ts';

/** Every GPU that can run the game takes a texture this large. */
const LARGEST_PAGE = 4096;
/** Keeps neighbours from bleeding into each other in the smaller mipmaps. */
const PADDING = 8;

function bakeAtlas(folder: string, scale: number, output: string): AtlasPage {
  const boxes = renderFolder(folder, scale).map((sprite) => ({
    sprite,
    x: 0,
    y: 0,
    w: sprite.width + PADDING,
    h: sprite.height + PADDING,
  }));
  const { w, h } = potpack(boxes);
  if (Math.max(w, h) + PADDING > LARGEST_PAGE)
    throw new Error(`resources/art/${folder} has outgrown one atlas page; split the folder`);
  const placed = boxes.map(({ sprite, x, y }) => ({ sprite, x: x + PADDING, y: y + PADDING }));
  const image = `${folder}.png`;
  writeFileSync(join(output, image), repack(compose(w + PADDING, h + PADDING, placed)));
  const frames = placed.map(({ sprite: { name, width, height, anchor }, x, y }) => ({
    name: `${folder}/${name}`,
    x,
    y,
    width,
    height,
    anchor,
  }));
  return { image, scale, frames };
}

function bakeTile(file: string, output: string): string {
  const { name, png } = renderSprite(file, 1);
  writeFileSync(join(output, `${name}.png`), repack(png));
  return name;
}

export function bakeBundle({ folders, tiles }: Bundle, output: string): void {
  const manifest: ArtManifest = {
    pages: folders.map(({ name, scale }) => bakeAtlas(name, scale, output)),
    tiles: tiles.map((file) => bakeTile(file, output)),
  };
  writeFileSync(join(output, 'manifest.json'), JSON.stringify(manifest));
}
