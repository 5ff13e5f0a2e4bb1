import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { renderAsync, type RenderedImage } from '@resvg/resvg-js';
import sharp, { type OverlayOptions, type Sharp } from 'sharp';
import { ART, filesUnder } from '../paths.ts';

export interface Sprite {
  name: string;
  image: RenderedImage;
  /** Where the SVG's origin lies, as a share of the picture's size. */
  anchor: { x: number; y: number };
}

/** Gradients and styles that every sprite may use, so that all share one light and one palette. */
function sharedDefinitions(): string {
  return /<defs>.*<\/defs>/s.exec(readFileSync(join(ART, 'palette.svg'), 'utf8'))?.[0] ?? '';
}

export function renderSvg(svg: string, scale: number): Promise<RenderedImage> {
  return renderAsync(svg, { fitTo: { mode: 'zoom', value: scale }, font: { loadSystemFonts: false } });
}

export async function renderSprite(file: string, scale: number): Promise<Sprite> {
  const source = readFileSync(file, 'utf8');
  const viewBox = /viewBox="([^"]+)"/.exec(source);
  if (!viewBox) throw new Error(`${file}: a sprite needs a viewBox, with its pivot at 0,0`);
  const [left, top, width, height] = viewBox[1].trim().split(/\s+/).map(Number);
  const svg = source.replace(/<svg[^>]*>/, (openingTag) => openingTag + sharedDefinitions());
  try {
    const anchor = { x: -left / width, y: -top / height };
    return { name: basename(file, '.svg'), image: await renderSvg(svg, scale), anchor };
  } catch (cause) {
    throw new Error(`${file}: ${String(cause)}`, { cause });
  }
}

export function renderFolder(folder: string, scale: number): Promise<Sprite[]> {
  const files = filesUnder(join(ART, folder)).filter((file) => file.endsWith('.svg'));
  return Promise.all(files.map((file) => renderSprite(file, scale)));
}

/** A rendered image at a place, as sharp's `composite` takes it. */
export function overlayOf(
  { pixels, width, height }: RenderedImage,
  left: number,
  top: number,
): OverlayOptions {
  return { input: pixels, raw: { width, height, channels: 4 }, premultiplied: true, left, top };
}

/** Lays pictures out on one. */
export function compose(
  width: number,
  height: number,
  overlays: OverlayOptions[],
  background = '#0000',
): Sharp {
  return sharp({ create: { width, height, channels: 4, background } }).composite(overlays);
}
