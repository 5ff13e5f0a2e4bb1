import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readLevel } from '../../../src/disk/levels.ts';
import { decodeSource } from '../../../src/game/files/source.ts';
import { writeSave } from '../../../src/game/runner/save/write-save.ts';
import { useFolder } from '../../support/command.ts';
import { complaintAbout, fixturePath, get, hold, likeness, open } from '../../support/game.ts';
import { SAME_CAVE, sampleFiles, STYLES, writeSample, type Style } from '../../support/tiled.ts';

const folder = useFolder();
const expected = likeness({ name: 'cave', text: SAME_CAVE });
const TMX = sampleFiles({})['sample.tmx'];
const TMJ = readFileSync(fixturePath('tiled/templates.tmj'), 'utf8');
let samples = 0;
const sample = (style: Style) => writeSample(join(folder, String(samples++)), style);

test.each<Style>([
  ...STYLES,
  { classes: true },
  { classes: true, tileset: 'embedded', objects: 'tile' },
  { tileset: 'absent', objects: 'tile' },
])('a map with %j is the same cave', (style) => expect(likeness(readLevel(sample(style)))).toEqual(expected));

test.each(readdirSync(fixturePath('tiled')).filter((name) => /\.tm[xj]$/.test(name)))(
  '%s, which Tiled 1.8.2 wrote, is the same cave',
  (name) => expect(likeness(readLevel(fixturePath(`tiled/${name}`)))).toEqual(expected),
);

test.each([
  ['in UTF-16', Buffer.from(`\ufeff${TMX}`, 'utf16le')],
  ['with blank lines, spaces and CRLF', Buffer.from(`\n${TMX.replaceAll('\n', '  \r\n\r\n')}`)],
  ['in capitals', Buffer.from(TMX.replaceAll(/"(player|door|opens|length)"/g, (word) => word.toUpperCase()))],
])('saved %s, it is the same cave', (_, bytes) => {
  expect(likeness(decodeSource('sample.tmx.txt', bytes))).toEqual(expected);
});

/** With a tileset that is not ours, and is not there. */
function foreign(objects: object[], more: object = {}) {
  const layer = (name: string, data: number[]) => ({ type: 'tilelayer', name, width: 4, height: 2, data });
  const layers = [
    layer('Rock', [0, 0, 0, 0, 9, 0, 0, 0x8000_0003]),
    layer('WATER', [0, 0, 0, 0, 2, 2, 2, 0]),
    layer('ferns', [1, 1, 1, 1, 0, 0, 0, 0]),
    { type: 'objectgroup', objects },
  ];
  const tilesets = [{ firstgid: 1, source: '../art/dungeon.tsx' }];
  return {
    name: 'f',
    text: JSON.stringify({ width: 4, height: 2, tilewidth: 10, tileheight: 10, tilesets, layers, ...more }),
  };
}
const PLAYER = { id: 1, class: 'player', x: 5, y: 5 };

test('with any other tileset, the layers’ names say what is rock and what is water', () => {
  expect(likeness(foreign([PLAYER, { text: { text: 'A note' } }])).rows).toEqual(['0000', '1881']);
});

test('what is left out has its default: a place of 0, and a tile’s own size', () => {
  const run = open(foreign([PLAYER, { type: 'lamp', name: 'a', gid: 4, y: 10 }]));
  expect(get(run, 'a').at).toEqual([0.5, 0.5]);
});

test('a room is a puzzle, and an object that is pointed at needs no name', () => {
  const pointer = (name: string, value: number) => ({ name, type: 'object', value });
  const run = open(
    foreign([
      PLAYER,
      {
        id: 2,
        class: 'room',
        name: 'hall',
        x: 10,
        width: 20,
        height: 10,
        properties: [{ name: 'solved', value: 'on: bell' }, pointer('opens', 4)],
      },
      { id: 3, class: 'switch', name: 'bell', x: 25, y: 5 },
      { id: 4, class: 'door', x: 35, y: 5 },
    ]),
  );
  const { player } = hold(run, 60, { move: [1, 0] });
  expect([player.solved, get(run, 'hall.bell').at, get(run, 'door-4').open]).toEqual([
    ['hall'],
    [2.5, 0.5],
    true,
  ]);
});

test.each([
  [
    TMX,
    '"orthogonal"',
    '"isometric"',
    'f:2: the map is "isometric", and only an orthogonal one can be a cave',
  ],
  [TMX, 'type="player"', 'type="ball"', 'the cave has no player; add an object whose class is player'],
  [TMX, 'type="crate"', 'type="crat"', 'f:8: "type" cannot be "crat"; did you mean "crate"? (object 2)'],
  [
    TMX,
    'type="object" value="4"',
    'type="object" value="44"',
    'f:9: "opens" points at object 44, which has been deleted',
  ],
  [TMX, 'type="crate"', 'type="carte"', /^f:8: "type" cannot be "carte"/],
  [TMX, '"length"', '"lenght"', 'f:10: an entry of "things" has no field "lenght"; did you mean "length"?'],
  [TMX, '"gravity"', '"gravty"', 'f:3: the file has no field "gravty"; did you mean "gravity"?'],
  [TMX, 'type="object" value="4"', 'value="gait"', 'f:9: nothing has the id "gait"; did you mean "gate"?'],
  [TMX, 'x="120" y="120"', 'x="20" y="120"', 'f:7: this player at [0.417, 2.5] is inside rock'],
  [TMX, 'csv">1,', 'csv">', 'f:5: the layer "ground" has 59 tiles; 10×6 needs 60'],
  [TMX, 'csv">1,', 'csv">10,', 'f:5: a crate is painted on the layer "ground"'],
  [TMX, 'encoding="csv"', 'encoding="base64"', 'f:5: the tiles of the layer "ground" are damaged'],
  [TMX, '</objectgroup>', '', 'f:14: this is not valid XML'],
  [TMX, 'width="10" height="6" tilewidth', 'width="5000" height="6" tilewidth', 'limit of 4096×4096 tiles'],
  [TMJ, '"orthogonal"', '"hexagonal"', /^f:\d\d+: the map is "hexagonal"/],
  [TMJ, '"infinite":false,', '"infinite":false', /^f:\d+: this is not valid JSON: comma expected/],
  [TMJ, '', '', /^f:\d\d+: the template "parts\/player.tx" is missing/m],
])('mistake %#: $3', (text, from, to, complaint) => {
  expect(complaintAbout(text.replace(from, to))).toMatch(complaint);
});

test('a map reads nothing outside its own folder, by a path or through a link', () => {
  const outside = join(folder, 'outside.tx');
  writeFileSync(outside, '<template><object type="crate"/></template>');
  const path = sample({});
  // Windows lets anyone link to a folder as a junction, but not to a file.
  symlinkSync(folder, join(path, '../link'), 'junction');
  writeFileSync(join(path, '../inside.tx'), readFileSync(outside));
  const complaints = ['../outside.tx', outside, 'link/outside.tx', 'parts/../inside.tx'].map((template) => {
    writeFileSync(path, TMX.replace('type="crate"', `template="${template}"`));
    return complaintAbout(readLevel(path));
  });
  expect(complaints).toEqual([
    ...Array(3).fill(expect.stringContaining('outside the map’s own folder')),
    null,
  ]);
});

test('a save of a map carries its templates, and none of its folders', () => {
  const run = open(readLevel(sample({ objects: 'template' })));
  hold(run, 30);
  const text = writeSave(run);
  expect([text.includes('farfall é'), hold(open({ name: 'save', text }), 30).hash]).toEqual([
    false,
    expected.hash,
  ]);
});

test('an object’s rotation is the angle of a thing that turns, and gives the bounds of any other', () => {
  const plankIn = (turns: boolean) => {
    const plank = { id: 2, class: 'plank', name: 'it', x: 20, y: 2, width: 10, height: 2, rotation: 30 };
    const { world } = open(
      foreign([PLAYER, plank], { properties: [{ name: 'Turns', type: 'bool', value: turns }] }),
    );
    return world.content.things.get('it');
  };
  expect(plankIn(true)).toMatchObject({ size: { x: 1, y: 0.2 }, turning: { angle: 30 } });
  expect(plankIn(false)).toMatchObject({ size: { x: 0.966, y: 0.673 }, turning: null });
});
