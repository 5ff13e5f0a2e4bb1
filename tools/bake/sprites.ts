import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { Resvg } from '@resvg/resvg-js';
import { ART, filesUnder } from '../paths.ts';

export interface Sprite {
  name: string;
  png: Buffer;
  width: number;
  height: number;
  /** Where the SVG's origin lies, as a share of the picture's size. */
  anchor: { x: number; y: number };
}

/** Gradients and styles that every sprite may use, so that all share one light and one palette. */
function sharedDefinitions(): string {
  return /<defs>.*<\/defs>/s.exec(readFileSync(join(ART, 'palette.svg'), 'utf8'))?.[0] ?? '';
}

export function renderSvg(svg: string, scale: number): { png: Buffer; width: number; height: number } {
  const image = new Resvg(svg, {
    fitTo: { mode: 'zoom', value: scale },
    font: { loadSystemFonts: false },
  }).render();
  return { png: image.asPng(), width: image.width, height: image.height };
}

export function renderSprite(file: string, scale: number): Sprite {
  const source = readFileSync(file, 'utf8');
  const viewBox = /viewBox="([^"]+)"/.exec(source);
  if (!viewBox) throw new Error(`${file}: a sprite needs a viewBox, with its pivot at 0,0`);
  const [left, top, width, height] = viewBox[1].trim().split(/\s+/).map(Number);
  const svg = source.replace(/<svg[^>]*>/, (openingTag) => openingTag + sharedDefinitions());
  try {
    const anchor = { x: -left / width, y: -top / height };
    return { name: basename(file, '.svg'), ...renderSvg(svg, scale), anchor };
  } catch (cause) {
    throw new Error(`${file}: ${String(cause)}`, { cause });
  }
}

export function renderFolder(folder: string, scale: number): Sprite[] {
  return filesUnder(join(ART, folder))
    .filter((file) => file.endsWith('.svg'))
    .map((file) => renderSprite(file, scale));
}

export interface Placed<Picture = Pick<Sprite, 'png' | 'width' | 'height'>> {
  sprite: Picture;
  x: number;
  y: number;
}

/** Lays sprites out on one picture. */
export function compose(width: number, height: number, placed: readonly Placed[], ground = 'none'): Buffer {
  const images = placed.map(({ sprite, x, y }) => {
    const href = `data:image/png;base64,${sprite.png.toString('base64')}`;
    return `<image x="${x}" y="${y}" width="${sprite.width}" height="${sprite.height}" href="${href}"/>`;
  });
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <rect width="100%" height="100%" fill="${ground}"/>${images.join('')}</svg>`;
  return renderSvg(svg, 1).png;
}
