import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FileError } from '../../../src/game/files/problems.ts';
import { decodeSource } from '../../../src/game/files/source.ts';
import { checkFile } from '../../../src/game/runner/open.ts';
import { filesUnder, ROOT } from '../../../tools/paths.ts';
import { content, fixture, hold, open } from '../../support/game.ts';

const CAVE = fixture('first-door.cave.yaml').text;
const STAGE = fixture('crosswind.stage.yaml').text;
const INPUTS = fixture('hop-and-fire.inputs.jsonl').text;

function complaintAbout(text: string) {
  try {
    checkFile({ name: 'f', text }, content);
    return null;
  } catch (error) {
    if (error instanceof FileError) return error.message;
    throw error;
  }
}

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
  ['', '', '', 'f:1: the file is empty'],
  ['hello: world', '', '', 'f:1: this is not a cave, a stage, a save or an inputs file'],
])('mistake %#: $3', (text, from, to, complaint) => {
  expect(complaintAbout(text.replace(from, to))).toContain(complaint);
});

test('mistakes in several places come in one report', () => {
  expect(
    complaintAbout(CAVE.replace('type: turret', 'type: turet').replace('holds:', 'hold:'))?.split('\n'),
  ).toHaveLength(3);
});

describe.each([CAVE, STAGE])('as people save it, file %#', (text) => {
  const hashOf = (bytes: Uint8Array) => hold(open(decodeSource('f.txt', bytes)), 200).hash;
  test.each([
    ['with a byte-order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
    ['with no-break spaces', Buffer.from(text.replaceAll(': ', ':\u00a0'))],
    ['in UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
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

test('a mangled level either plays or gets a located error', () => {
  const junk = fc.constantFrom(
    '',
    '-',
    '0',
    '99999',
    '[',
    '}',
    ':',
    '\n',
    '*a',
    'null',
    '"',
    '1e999',
    '__proto__',
    'constructor',
  );
  fc.assert(
    fc.property(fc.constantFrom(CAVE, STAGE), fc.nat(), junk, (text, place, replacement) => {
      const tokens = text.split(/\b/);
      const mangled = tokens.with(place % tokens.length, replacement).join('');
      const complaint = complaintAbout(mangled);
      if (complaint === null) expect(hold(open({ name: 'f', text: mangled }), 90).tick).toBeGreaterThan(0);
      else expect(complaint).toMatch(/^f(:\d+)?: /);
    }),
    { seed: 1988, numRuns: 400 },
  );
});

test('every level in the docs loads, and the expert wins it', () => {
  const pages = filesUnder(join(ROOT, 'docs')).filter((file) => file.endsWith('.md'));
  const levels = pages.flatMap((page) => [
    ...readFileSync(page, 'utf8').matchAll(/```yaml\n((?:cave|stage): 1\n.*?)```/gs),
  ]);
  expect(levels.length).toBeGreaterThanOrEqual(3);
  for (const [, text] of levels) {
    const run = open({ name: 'docs', text });
    const pilot = run.pilot('expert');
    while (run.world.outcome === 'playing' && run.world.tick < 7200) run.step(pilot());
    expect([text.length < 2048, run.world.outcome]).toEqual([true, 'won']);
  }
});
