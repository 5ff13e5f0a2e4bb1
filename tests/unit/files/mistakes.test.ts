import { describe, expect, test } from 'vitest';
import { decodeSource } from '../../../src/game/files/source.ts';
import { readInputs } from '../../../src/game/runner/inputs-file.ts';
import { checkFile } from '../../../src/game/runner/open.ts';
import { complaintAbout, content, fixture, hold, open } from '../../support/game.ts';

const CAVE = fixture('first-door.cave.yaml').text;
const STAGE = fixture('crosswind.stage.yaml').text;
const INPUTS = fixture('hop-and-fire.inputs.jsonl').text;

test.each([
  [CAVE, 'type: turret', 'type: turet', 'f:21: "type" cannot be "turet"; did you mean "turret"?'],
  [CAVE, 'range: 8', 'rnage: 8', 'f:21: an entry of "things" has no field "rnage"; did you mean "range"?'],
  [CAVE, 'opens: gate', 'opens: gait', 'f:18: nothing has the id "gait"; did you mean "gate"?'],
  [CAVE, 'opens: gate', 'opens: raft', 'f:18: "raft" is a crate; wire this to one of: door,'],
  [CAVE, 'id: raft', 'id: gate', 'f:20: the id "gate" is used twice; rename one'],
  [
    CAVE,
    '[2.5, 5.5]',
    '[0.5, 5.5]',
    'f:15: this player at [0.5, 5.5] is inside rock; put it in air or water',
  ],
  [
    CAVE,
    '[23.5, 2.5]',
    '[230, 2.5]',
    'f:22: this exit at [230, 2.5] is outside the map; put it within 26×9 tiles',
  ],
  [CAVE, 'type: exit', 'type: player', 'f:22: this is a second player; a cave has exactly one'],
  [CAVE, 'holds: lamp-weight', 'holds: gate', 'f:17: a door cannot be held'],
  [CAVE, '#####\\', '####\\', 'f:11: this map row is 25 tiles wide; it should be 26, like the rest'],
  [CAVE, '#####\\', '##x##\\', 'f:11: the map has "x" in column 2; use # rock'],
  [CAVE, 'length: 2.5', 'length: .nan', 'f:17: "length" should be a number from 0 to 4096, not NaN'],
  [CAVE, 'range: 8', 'range: 8, Range: 9', 'f:21: "Range" is given twice; keep one'],
  [CAVE, 'cave: 1', 'cave: 2', 'f:2: "cave" is version 2, from a newer Farfall; this one reads version 1'],
  [CAVE, 'name: First door', 'name: [First', 'f:4: this is not valid YAML'],
  [
    `${CAVE}  - { type: logic, id: a, at: [2, 2], opens: b }\n`,
    /$/,
    '  - { type: logic, id: b, at: [2, 2], opens: a }',
    'f:23: the wiring from here runs in a circle',
  ],
  [STAGE, 'enemy: sweeper', 'enemy: sweper', 'f:5: there is no enemy "sweper"; did you mean "sweeper"?'],
  [STAGE, 'heavy }', 'heavey }', 'f:9: "handling" cannot be "heavey"; did you mean "heavy"?'],
  [STAGE, 'time: 6', 'time: soon', 'f:7: "time" should be a number from 0 to 86400, not "soon"'],
  [STAGE, '[70, 0]', '70', 'f:8: "wind" should be a pair like [x, y], not 70'],
  [
    STAGE,
    /$/,
    'routines:\n  spin:\n    - { turn: 9 }\n    - { goto: spin }',
    'f:16: this goto can loop without waiting',
  ],
  [
    STAGE,
    /$/,
    'enemies:\n  mute: { routine: sweep }',
    'f:14: the routine "sweep" fires "gun"; give "mute" a weapon of that name',
  ],
  [INPUTS, '"rocket"', '"rockit"', 'f:3: "weapon" cannot be "rockit"; did you mean "rocket"?'],
  [INPUTS, '"tick":31', '"tick":3', 'f:4: tick 3 comes after tick 30'],
  [INPUTS, '[1,-1]}', '[1,-1]', 'f:2: this line is not JSON'],
  [
    STAGE,
    /$/,
    '  - { time: 1, say: Look out, pilot }',
    'has no field "pilot"; if that is part of a text, put',
  ],
  [
    STAGE,
    /$/,
    'routines: { rest: [{ wait: 1.5s }] }',
    '"wait" should be a number from 0 to 86400, not "1.5s"',
  ],
  [
    STAGE,
    /$/,
    'enemies: { gnat: { routine: sweep, score: x, weapons: { gum: {} } } }',
    'fires "gun"; did you mean "gum"?',
  ],
  ['', '', '', 'f:1: the file is empty'],
  ['hello: world', '', '', 'f:1: this is not a cave, a stage, a Tiled map, a save'],
])('mistake %#: $3', (text, from, to, complaint) => {
  expect(complaintAbout(text.replace(from, to))).toContain(complaint);
});

const linesOf = (text: string) =>
  complaintAbout(text)
    ?.split('\n')
    .map((line) => Number(line.split(':')[1]));

test('every kind of mistake in a cave comes in one report, each at its own line', () => {
  const text = CAVE.replace('#####\\', '####\\')
    .replace('[2.5, 5.5]', '[0.5, 5.5]')
    .replace('type: crate', 'type: crat')
    .replace('opens: gate', 'opens: gait')
    .replace('id: raft', 'id: gate')
    .replace('range:', 'rnage:');
  // The rope on line 17 holds the misspelt crate, and is not blamed for that.
  expect(linesOf(text)).toEqual([11, 15, 16, 18, 20, 21]);
});

test('and so does every kind in a stage', () => {
  const routines = ['spin:', '  - { turn: 9, goto: spin }', 'rest:', '  - { wiat: 1, goto: rest }'];
  const text = `${STAGE.replace('time: 6', 'time: soon').replace('sweeper', 'sweper')}routines:\n  ${routines.join('\n  ')}`;
  expect(linesOf(text)).toEqual([5, 7, 15, 17]);
});

test('a newer file is told only that it is newer', () => {
  expect(linesOf(`${CAVE.replace('cave: 1', 'cave: 2')}\nweather: rain`)).toEqual([2]);
});

test('an inputs file is read as people save it', () => {
  const { controls } = open({ name: 'f', text: CAVE });
  const read = (bytes: Uint8Array) => readInputs(decodeSource('f.txt', bytes), controls);
  const untidy = INPUTS.toUpperCase()
    .replaceAll(/(-?\d+)/g, '"$1"')
    .replaceAll('\n', '  \r\n\r\n');
  expect(read(Buffer.from(`\ufeff${untidy}`, 'utf16le'))).toEqual(read(Buffer.from(INPUTS)));
});

describe.each([CAVE, STAGE])('as people save it, file %#', (text) => {
  const hashOf = (bytes: Uint8Array) => hold(open(decodeSource('f.txt', bytes)), 200).hash;
  test.each([
    ['with a byte-order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['with no-break spaces', Buffer.from(text.replaceAll(': ', ':\u00a0'))],
    ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['with trailing spaces and blank lines', Buffer.from(text.replaceAll('\n', '  \n\n'))],
    [
      'in capitals',
      Buffer.from(text.replaceAll(/\b(\w+:|turret|sweeper|heavy)/g, (word) => word.toUpperCase())),
    ],
    ['with quoted numbers', Buffer.from(text.replaceAll(/: ([\d.]+)/g, ': "$1"'))],
  ])('%s plays the same', (_, bytes) => {
    expect(hashOf(bytes)).toBe(hashOf(Buffer.from(text)));
  });
});

test.each([
  [CAVE, '', '', []],
  [STAGE, '', '', []],
  [CAVE, 'type: exit', 'type: ball', ['the cave has no exit']],
  [
    CAVE,
    'switch, at: [10.5, 2.5], opens: gate',
    'plate, at: [10.5, 2.5]',
    ['is wired to nothing', 'is in the air'],
  ],
  [STAGE, 'end: true', 'keep: 0', ['the stage never ends']],
  [STAGE, 'enemy: sweeper', 'enemy: turnkey', ['ends without waiting for "The Turnkey"']],
])('advice %#: $3', (text, from, to, notes) => {
  const { warnings } = checkFile({ name: 'f', text: text.replace(from, to) }, content);
  expect(warnings.map(({ message }) => message)).toEqual(notes.map((note) => expect.stringContaining(note)));
});

test('an entry that waits and ends, waits first', () => {
  const text = 'stage: 1\ntimeline: [{ time: 0, call: turnkey, await: boss, end: true }]';
  expect(hold(open({ name: 'f', text }), 120).outcome).toBe('playing');
});
