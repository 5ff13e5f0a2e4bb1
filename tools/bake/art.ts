import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MaxRectsPacker } from 'maxrects-packer';
import type { ArtManifest, AtlasPage } from '../../src/shared/assets.ts';
import { compose, renderFolder, type Placed } from './sprites.ts';

/** Texels for each game pixel. At 4K the shooter shows 2.25 and the caves 3.5; soft things need fewer. */
const ATLAS_SCALES: Record<string, number> = { shooter: 2.5, exile: 3.5, scenery: 2, effects: 2 };
const PAGE_SIZE = 2048;
/** Keeps neighbours from bleeding into each other in the smaller mipmaps. */
const PADDING = 8;

function bakeAtlas(folder: string, scale: number, output: string): AtlasPage[] {
  const packer = new MaxRectsPacker<Placed & { width: number; height: number }>(
    PAGE_SIZE,
    PAGE_SIZE,
    PADDING,
    { smart: true, pot: true, border: PADDING },
  );
  const sprites = renderFolder(folder, scale);
  packer.addArray(
    sprites.map((sprite) => ({ sprite, x: 0, y: 0, width: sprite.width, height: sprite.height })),
  );
  return packer.bins.map((bin, index) => {
    const image = `${folder}-${index}.png`;
    writeFileSync(join(output, image), compose(bin.width, bin.height, bin.rects));
    const frames = bin.rects.map(({ sprite: { name, width, height, anchor }, x, y }) => ({
      name: `${folder}/${name}`,
      x,
      y,
      width,
      height,
      anchor,
    }));
    return { image, scale, frames };
  });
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
    pages: Object.entries(ATLAS_SCALES).flatMap(([folder, scale]) => bakeAtlas(folder, scale, output)),
    tiles: bakeTiles(output),
  };
  writeFileSync(join(output, 'manifest.json'), JSON.stringify(manifest));
}
