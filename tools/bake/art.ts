import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import potpack from 'potpack';
import type { ArtManifest, AtlasPage } from '../../src/shared/assets.ts';
import { compose, renderFolder } from './sprites.ts';

/** Texels for each game pixel. At 4K the shooter shows 2.25 and the caves 3.5; soft things need fewer. */
const ATLAS_SCALES: Record<string, number> = { shooter: 2.5, exile: 3.5, scenery: 2, effects: 2 };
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
  writeFileSync(join(output, image), compose(w + PADDING, h + PADDING, placed));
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

/** Repeating textures cannot share a page. */
function bakeTiles(output: string): string[] {
  return renderFolder('tiles', 1).map((tile) => {
    writeFileSync(join(output, `${tile.name}.png`), tile.png);
    return tile.name;
  });
}

export function bakeArt(output: string): void {
  const manifest: ArtManifest = {
    pages: Object.entries(ATLAS_SCALES).map(([folder, scale]) => bakeAtlas(folder, scale, output)),
    tiles: bakeTiles(output),
  };
  writeFileSync(join(output, 'manifest.json'), JSON.stringify(manifest));
}
