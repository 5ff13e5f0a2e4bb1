/** Writes one small cave as a Tiled map, in each of the ways that Tiled can. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { copyKit } from '../../src/disk/levels.ts';
import { OWN_TILES } from '../../src/game/exile/format/tiled/own-tileset.ts';
import { ROOT } from '../../tools/paths.ts';

const ROWS = ['##########', '#F......7#', '#........#', '#\\....../#', '###~~#####', '##########'];

export const SAME_CAVE = JSON.stringify({
  cave: 1,
  name: 'Sample',
  gravity: 8,
  map: ROWS.join('\n'),
  things: [
    { type: 'player', at: [2.5, 2.5], weapons: ['blaster', 'rocket'] },
    { type: 'crate', id: 'box', at: [4.5, 2], velocity: [1, 0] },
    { type: 'switch', at: [5.5, 1.5], opens: 'gate' },
    { type: 'door', id: 'gate', at: [6.5, 2.5], length: 3 },
    { type: 'wind', at: [4, 2], size: [2, 1], blows: [0, -3] },
    { type: 'exit', at: [7.5, 2.5] },
  ],
});

export interface Style {
  data?: 'csv' | 'xml' | 'base64' | 'zlib' | 'gzip' | 'zstd';
  objects?: 'point' | 'rectangle' | 'turned' | 'tile' | 'turned tile' | 'template';
  tileset?: 'external' | 'embedded' | 'absent';
  tile?: [number, number];
  /** One slope tile serves for all four, by flipping. */
  flips?: boolean;
  infinite?: boolean;
  grouped?: boolean;
  /** As in Tiled 1.9. */
  classes?: boolean;
}

export const STYLES: Style[] = [
  {},
  ...(['xml', 'base64', 'zlib', 'gzip', 'zstd'] as const).map((data) => ({ data })),
  ...(['rectangle', 'turned', 'tile', 'turned tile', 'template'] as const).map((objects) => ({ objects })),
  { tileset: 'embedded', objects: 'tile' },
  { tile: [16, 32], objects: 'turned' },
  { flips: true, data: 'zlib' },
  { grouped: true, objects: 'tile' },
  ...(['csv', 'xml', 'gzip'] as const).map((data) => ({ data, infinite: true, grouped: true })),
];

const gidOf = (name: string) => OWN_TILES.indexOf(name) + 1;
const [ACROSS, DOWN, DIAGONALLY] = [0x8000_0000, 0x4000_0000, 0x2000_0000];

function gidsOf({ flips }: Style): Record<string, number> {
  const [right, left] = [gidOf('slope-lower-right'), gidOf('slope-lower-left')];
  const slopes = flips
    ? {
        '/': left + ACROSS,
        '\\': right + DIAGONALLY + ACROSS,
        F: right + ACROSS + DOWN,
        7: left + DIAGONALLY,
      }
    : { '/': right, '\\': left, F: gidOf('slope-upper-left'), 7: gidOf('slope-upper-right') };
  return { '.': 0, '#': gidOf('rock') + (flips ? DOWN : 0), '~': gidOf('water'), ...slopes };
}

/** One frame with one raw block, since Node 20 has no zstd. */
function zstd(bytes: Buffer) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0xa0, 0, 0, 0, 0, 0, 0, 0]);
  header.writeUInt32LE(bytes.length, 5);
  header.writeUIntLE((bytes.length << 3) | 1, 9, 3);
  return Buffer.concat([header, bytes]);
}

function encoded(gids: number[], data: NonNullable<Style['data']>) {
  if (data === 'csv') return gids.join(',');
  if (data === 'xml') return gids.map((gid) => (gid === 0 ? '<tile/>' : `<tile gid="${gid}"/>`)).join('');
  const bytes = Buffer.from(Uint32Array.from(gids).buffer);
  return { base64: bytes, zlib: deflateSync(bytes), gzip: gzipSync(bytes), zstd: zstd(bytes) }[data].toString(
    'base64',
  );
}

/** Of the cave's corner in an infinite map, in tiles. It straddles four chunks. */
const FAR = { x: -4, y: 13 };
const CHUNK = 16;

function layerOf(style: Style) {
  const { data = 'csv', infinite } = style;
  const gids = gidsOf(style);
  const block = (left: number, top: number, width: number, height: number) =>
    encoded(
      Array.from(
        { length: width * height },
        (_, index) => gids[ROWS[top + Math.floor(index / width)]?.[left + (index % width)] ?? '.'],
      ),
      data,
    );
  const chunks = [-CHUNK, 0].flatMap((x) =>
    [0, CHUNK].map(
      (y) =>
        `<chunk x="${x}" y="${y}" width="16" height="16">${block(x - FAR.x, y - FAR.y, CHUNK, CHUNK)}</chunk>`,
    ),
  );
  const compression = ['zlib', 'gzip', 'zstd'].includes(data) ? ` compression="${data}"` : '';
  const encoding = data === 'xml' ? '' : ` encoding="${data === 'csv' ? data : 'base64'}"${compression}`;
  return `<layer id="1" name="ground" width="10" height="6"><data${encoding}>${infinite ? chunks.join('') : block(0, 0, 10, 6)}</data></layer>`;
}

const property = (name: string, value: string | number, type = 'string') =>
  `<property name="${name}" type="${type}" value="${value}"/>`;

const THINGS = [
  { type: 'player', at: [2.5, 2.5], properties: property('weapons', 'blaster, rocket') },
  { type: 'crate', name: 'box', at: [4.5, 2], properties: property('velocity', '[1, 0]') },
  { type: 'switch', at: [5.5, 1.5], properties: property('opens', 4, 'object') },
  { type: 'door', name: 'gate', at: [6.5, 2.5], size: [1, 3], properties: property('length', 3, 'float') },
  { type: 'wind', at: [4, 2], size: [2, 1], properties: property('blows', '0,-3') },
  { type: 'exit', at: [7.5, 2.5], properties: '' },
];

function objectsOf(
  { objects = 'point', tile = [48, 48], infinite, grouped, classes }: Style,
  files: Record<string, string>,
) {
  const shift = [0, 1].map((axis) => (infinite ? [FAR.x, FAR.y][axis] * tile[axis] : 0) - (grouped ? 30 : 0));
  return THINGS.map(({ type, name = '', at, size = [1, 1], properties }, index) => {
    const [x, y] = at.map((part, axis) => part * tile[axis] + shift[axis]);
    const [width, height] = size.map((part, axis) => part * tile[axis]);
    const classed = `${classes ? 'class' : 'type'}="${type}"`;
    const box = `width="${width}" height="${height}"`;
    const turned = `width="${height}" height="${width}" rotation="90"`;
    const bottomLeft = `x="${x - width / 2}" y="${y + height / 2}"`;
    const inside = `<properties>${properties}</properties>`;
    const start = `<object id="${index + 1}" name="${name}"`;
    if (objects === 'template') {
      files[`parts/${type}.tx`] =
        `<template><tileset firstgid="1" source="../farfall.tsj"/><object gid="${gidOf(type)}" ${box}>${inside}</object></template>`;
      return `${start} template="parts/${type}.tx" ${bottomLeft}/>`;
    }
    const shape = {
      point: type === 'wind' ? null : `${classed} x="${x}" y="${y}"><point/`,
      rectangle: null,
      turned: `${classed} x="${x + width / 2}" y="${y - height / 2}" ${turned}`,
      tile: `gid="${gidOf(type)}" ${bottomLeft} ${box}`,
      'turned tile': `gid="${gidOf(type) + ACROSS}" x="${x - width / 2}" y="${y - height / 2}" ${turned}`,
    }[objects];
    return `${start} ${shape ?? `${classed} x="${x - width / 2}" y="${y - height / 2}" ${box}`}>${inside}</object>`;
  }).join('\n');
}

export function sampleFiles(style: Style) {
  const { tile: [tileWidth, tileHeight] = [48, 48], tileset, infinite, grouped, classes } = style;
  const files: Record<string, string> = {};
  const tiles = OWN_TILES.map(
    (name, id) => `<tile id="${id}" ${classes ? 'class' : 'type'}="${name}"/>`,
  ).join('');
  const embedded = `<tileset firstgid="1" name="farfall" tilewidth="48" tileheight="48" tilecount="66" columns="6"><image source="farfall.png"/>${tiles}</tileset>`;
  const things = `<objectgroup id="2" ${grouped ? 'offsetx="10" offsety="-5"' : ''}>\n${objectsOf(style, files)}\n</objectgroup>`;
  files['sample.tmx'] = `<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" width="10" height="6" tilewidth="${tileWidth}" tileheight="${tileHeight}" infinite="${Number(infinite ?? 0)}">
<properties>${property('name', 'Sample')}${property('gravity', 8, 'int')}${property('author', 'Pell')}</properties>
${tileset === 'embedded' ? embedded : '<tileset firstgid="1" source="farfall.tsj"/>'}
${layerOf(style)}
${grouped ? `<group id="3" offsetx="15" offsety="40"><group id="4" offsetx="5" offsety="-5">${things}</group></group>` : things}
</map>
`;
  return files;
}

/** Returns the map's path. */
export function writeSample(folder: string, style: Style) {
  if (style.tileset !== 'absent') copyKit(ROOT, folder);
  for (const [name, text] of Object.entries(sampleFiles(style))) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return join(folder, 'sample.tmx');
}
