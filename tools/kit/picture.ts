/** The tileset's picture, made from the game's own sprites. */
import { join } from 'node:path';
import { contentOf } from '../../src/cli/installation.ts';
import type { Point } from '../../src/game/core/maths.ts';
import { OWN_TILES } from '../../src/game/exile/format/tiled/own-tileset.ts';
import { readFigures, type Figure } from '../../src/renderer/exile/figures/figure-file.ts';
import { renderSprite, renderSvg } from '../bake/sprites.ts';
import { ART, ROOT } from '../paths.ts';
import { COLUMNS, TILE_SIDE } from './tiled.ts';

const DETAIL = 2;
const MARGIN = 2;
const ROCK = 'fill="#6a5c9c"';

/** SVG shapes, in a 1 × 1 box. */
const SHAPES: Record<string, string | undefined> = {
  rock: `<path d="M0 0H1V1H0z" ${ROCK}/>`,
  water: '<path d="M0 0H1V1H0z" fill="#1ea4e8" opacity=".6"/>',
  'slope-lower-right': `<path d="M1 0V1H0z" ${ROCK}/>`,
  'slope-lower-left': `<path d="M0 0L1 1H0z" ${ROCK}/>`,
  'slope-upper-left': `<path d="M0 0H1L0 1z" ${ROCK}/>`,
  'slope-upper-right': `<path d="M0 0H1V1z" ${ROCK}/>`,
  door: '<path d="M.36 0H.64V1H.36z" fill="#e8b13c"/><path d="M.36 .2l.28-.14m-.28 .44l.28-.14m-.28 .44l.28-.14" stroke="#221" stroke-width=".1"/>',
  plate:
    '<path d="M0 .84H1V1H0z" fill="#9db4d6"/><path d="M.06 .92H.94" stroke="#e8b13c" stroke-width=".08" stroke-dasharray=".1 .06"/>',
  grate:
    '<path d="M.38 0V1M.62 0V1M.38 .15H.62M.38 .38H.62M.38 .62H.62M.38 .85H.62" stroke="#9db4d6" stroke-width=".07"/>',
  bars: '<path d="M.38 0V1M.62 0V1" stroke="#c89868" stroke-width=".07"/>',
  flood: '<path d="M0 .3q.25-.2 .5 0t.5 0V1H0z" fill="#1ea4e8" opacity=".6"/>',
  tide: '<path d="M0 .6q.25-.2 .5 0t.5 0V1H0z" fill="#1ea4e8" opacity=".6"/><path d="M.5 .5V.1m-.15 .15L.5 .1l.15 .15" fill="none" stroke="#d0ecff" stroke-width=".07"/>',
  vista:
    '<path d="M.1 .35V.1H.35M.65 .1H.9V.35M.9 .65V.9H.65M.35 .9H.1V.65" fill="none" stroke="#d0ecff" stroke-width=".07"/>',
  furnace: '<path d="M0 1V.4l.2 .2l.15-.5l.2 .4l.2-.3l.25 .4V1z" fill="#ff7a38" opacity=".8"/>',
  wind: '<path d="M.1 .3H.7l-.15-.15M.3 .55H.9l-.15-.15M.1 .8H.7l-.15-.15" fill="none" stroke="#d0ecff" stroke-width=".07"/>',
};
/** Sprites for the types whose sprite has a different name from the type. */
const SPRITES: Record<string, string | undefined> = {
  player: 'exile/explorer-head',
  turret: 'exile/turret-dome-shell',
  slider: 'exile/track',
  find: 'exile/find-relic',
  offer: 'exile/plinth',
  omen: 'exile/find-ring',
  shot: 'exile/shot-rocket',
  speaker: 'cave-machines/speaker',
  log: 'cave-machines/log',
  lamp: 'cave-machines/lamp',
  scenery: 'exile/fern-a',
  bell: 'cave-machines/bell-stand',
  flag: 'cave-machines/flag-start',
  nest: 'cave-life/burrow',
  landmark: 'cave-landmarks/great-cap',
  actor: 'cave-people/portrait-okoro',
  prop: 'cave-props/tent',
  sigil: 'cave-props/sigil',
  veil: 'cave-props/roots',
  limb: 'cave-bosses/queen-scythe',
  dripstone: 'cave-props/dripstone',
  dynamo: 'cave-bosses/proprietor-dynamo',
  girder: 'cave-bosses/proprietor-girder',
};

async function picturesOf(parts: readonly { sprite: string; at: Point }[]): Promise<string> {
  const placed = await Promise.all(
    parts.map(async ({ sprite, at }) => {
      const { image, anchor } = await renderSprite(join(ART, `${sprite}.svg`), DETAIL);
      const [png, width, height] = [image.asPng(), image.width, image.height];
      return {
        png,
        width,
        height,
        x: at.x * DETAIL - anchor.x * width,
        y: at.y * DETAIL - anchor.y * height,
      };
    }),
  );
  const left = Math.min(...placed.map(({ x }) => x));
  const top = Math.min(...placed.map(({ y }) => y));
  const right = Math.max(...placed.map(({ x, width }) => x + width));
  const bottom = Math.max(...placed.map(({ y, height }) => y + height));
  const images = placed.map(
    ({ png, x, y, width, height }) =>
      `<image x="${x}" y="${y}" width="${width}" height="${height}" href="data:image/png;base64,${png.toString('base64')}"/>`,
  );
  const side = TILE_SIDE - 2 * MARGIN;
  return `<svg x="${MARGIN}" y="${MARGIN}" width="${side}" height="${side}" viewBox="${left} ${top} ${right - left} ${bottom - top}">${images.join('')}</svg>`;
}

export async function tilesetPicture(): Promise<Buffer> {
  const figures: Record<string, Figure | undefined> = readFigures(contentOf(ROOT));
  const tiles = await Promise.all(
    OWN_TILES.map(async (name, id) => {
      const parts = figures[name]?.parts.filter(({ when = 'awake' }) => when === 'awake');
      const shape = SHAPES[name];
      const picture = shape
        ? `<g transform="scale(${TILE_SIDE})">${shape}</g>`
        : await picturesOf(parts ?? [{ sprite: SPRITES[name] ?? `exile/${name}`, at: { x: 0, y: 0 } }]);
      return `<g transform="translate(${(id % COLUMNS) * TILE_SIDE} ${Math.floor(id / COLUMNS) * TILE_SIDE})">${picture}</g>`;
    }),
  );
  const size = `width="${COLUMNS * TILE_SIDE}" height="${Math.ceil(tiles.length / COLUMNS) * TILE_SIDE}"`;
  return (
    await renderSvg(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${tiles.join('')}</svg>`, 1)
  ).asPng();
}
