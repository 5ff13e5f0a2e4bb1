import { expect, test } from 'vitest';
import { decodeSource } from '../../../src/game/files/source.ts';
import { checkFile } from '../../../src/game/runner/open.ts';
import { complaintAbout, content, explorerIn, fixture, get, hold, open } from '../../support/game.ts';

const fault = (name: string) => fixture(`faults/${name}`).text;
const CAVE = fixture('first-door.cave.yaml').text;
const OFFSET = fault('tileoffset.tmx');
const WITH_LOST_TILESET = OFFSET.replace(
  /<tileset .*<\/tileset>/,
  '<tileset firstgid="1" source="lost.tsx"/>',
);

test.each([
  [fault('old-properties.json'), /^f:9: .*an old Tiled/],
  [fault('tabs.cave.yaml'), /^f:6: .*a tab/],
  [fault('decimal-comma.stage.yaml'), /^f:8: .*not with a comma/],
  [`${CAVE}gravity: 9,8`, /"gravity" .*not with a comma/],
  [CAVE.replace('[17.5, 5.5]', '[17,5, 5,5]'), /"at" .*not with a comma/],
  ['# Notes\n\nSome words.\n', /^f:1: .*not a level/],
  ['# Notes\n\n* One: two: three\n', /^f:3: this is not valid YAML/],
  [`# My level\n\n\`\`\`yaml\n${CAVE}\`\`\`\n`, /^f:3: this is Markdown/],
  [WITH_LOST_TILESET.replace('type="player"', 'gid="2"'), /no player; the tileset "lost.tsx" is missing/],
  [CAVE + '\n'.repeat(30_000_000), /limit of 700000 lines/],
])('message %# names the cause', (text, cause) => expect(complaintAbout(text)).toMatch(cause));

test.each([
  [Buffer.alloc(5000), 'f: this file is damaged'],
  [Buffer.from(fixture('first-door.v1.save').text).fill(0, 900), 'f: this file is damaged'],
  [
    Buffer.from('cave: 1\nname: Caverne d\x92\xe9t\xe9', 'latin1'),
    'f:2: a letter here is not in UTF-8; save the file as UTF-8',
  ],
  [Buffer.from(CAVE, 'utf16le'), 'not one in UTF-8'],
])('bytes %# are refused with their cause', (bytes, cause) =>
  expect(() => decodeSource('f', bytes)).toThrow(cause),
);

test.each([
  [
    fault('scenery-object.tmx'),
    ['15: this object is left out: it has no class', '16: .*"trigger" is none', '17: .*"spawn" is none'],
  ],
  [fault('no-rock-layer.tmx'), ['5: the cave has no rock: the layer "Ground"']],
  [fault('pad-into-rock.cave.yaml'), ['10: the transporter .* leads into rock']],
  [
    fault('pad-into-rock.cave.yaml').replace(/transporter.*\]/, 'plate, at: [4, 3.07]'),
    ['wired to nothing', '10: the plate .* is buried'],
  ],
  [WITH_LOST_TILESET, ['15: this object may not be where Tiled draws it: its tileset "lost.tsx"']],
  [OFFSET, []],
])('file %# gets its warnings', (text, expected) => {
  const { warnings } = checkFile({ name: 'f', text }, content);
  expect(warnings.map(({ line, message }) => `${line}: ${message}`)).toEqual(
    expected.map((each) => expect.stringMatching(each)),
  );
});

test.each([
  ['wall', false],
  ['coin', false],
  ['swich', true],
  ['carte', true],
  ['transpoter', true],
])('an object of the class %s is a mistake: %s', (name, isMistake) => {
  expect(complaintAbout(OFFSET.replace('type="crate"', `type="${name}"`)) !== null).toBe(isMistake);
});

test('a tile object is where its tileset’s offset has Tiled draw it', () => {
  expect(get(open({ name: 'f', text: OFFSET }), 'box').at).toEqual([3.5, 2.5]);
  expect(
    get(open({ name: 'f', text: OFFSET.replace('y="144" width="48"', 'y="144" width="96"') }), 'box').at[0],
  ).toBe(5);
});

test('a list property is read, from XML and from JSON', () => {
  const items = '<item value="rocket"/><item value="flame"/>';
  const xml = OFFSET.replace(
    'y="24"/>',
    `y="24"><properties><property name="weapons" type="list">${items}</property></properties></object>`,
  );
  const list = (name: string, type: string, ...values: unknown[]) => [
    { name, type: 'list', value: values.map((value) => ({ type, value })) },
  ];
  const objects = [
    { id: 1, type: 'player', x: 24, y: 24, properties: list('weapons', 'string', 'rocket', 'flame') },
    { id: 2, type: 'hive', x: 120, y: 24, properties: list('opens', 'object', 3) },
    { id: 3, type: 'lamp', x: 200, y: 24 },
  ];
  const json = JSON.stringify({ width: 6, height: 1, tilewidth: 48, tileheight: 48, layers: [{ objects }] });
  const runs = [xml, json].map((text) => open({ name: 'f', text }));
  for (const { world } of runs) expect(explorerIn(world).suit.weapons).toEqual(['rocket', 'flame']);
  expect(hold(runs[1], 1).things.map(({ id }) => id)).toContain('lamp-3');
});
