import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { decodeSource, LARGEST_FILE } from '../../../src/game/files/source.ts';
import { cave, complaintAbout, hall, hold, open, player, put, stage } from '../../support/game.ts';
import { sampleFiles } from '../../support/tiled.ts';

const START = 'cave: 1\nmap: "...."\nthings:\n  - { type: player, at: [0.5, 0.5] }\n';
const SIGN = '  - { type: sign, at: [1, 0.5], text: Hello }\n';
const TMX = sampleFiles({ data: 'zlib' })['sample.tmx'];

const aliases = (count: number) => `${START}  - &sign${SIGN.slice(3)}${'  - *sign\n'.repeat(count)}`;
const laughs = Array.from(
  { length: 9 },
  (_, level) => `l${level + 1}: &l${level + 1} [${`*l${level}, `.repeat(9)}]`,
);

test.each([
  ['things', START + SIGN.repeat(200_000), 'limit of 20000 things'],
  [
    'objects',
    TMX.replace('</objectgroup>', `${'<object type="ball"/>'.repeat(20_000)}$&`),
    'limit of 20000 things',
  ],
  ['width', `cave: 1\nmap: "${'.'.repeat(4097)}"`, 'limit of 4096×4096 tiles'],
  ['aliases', aliases(101), 'f:106: the file has more than the limit of 100 YAML aliases'],
  ['aliases of aliases', `${START}l0: &l0 ha\n${laughs.join('\n')}`, 'limit of 600000 values'],
  ['an alias of itself', `${START}goals: &goals [*goals]`, 'limit of 64'],
  ['values', `${START}goals: [${'1,'.repeat(3_000_000)}]`, 'limit of 600000 values'],
  [
    'flow nesting',
    `${START}goals: ${'['.repeat(100_000)}`,
    'f:5: this is nested deeper than the limit of 64',
  ],
  ['block nesting', `${START}goals:\n${'- '.repeat(100_000)}x`, 'limit of 64'],
  ['XML nesting', TMX.replace('<layer', `${'<group>'.repeat(100_000)}$&`), 'limit of 64'],
  ['JSON nesting', `{"layers":${'['.repeat(100_000)}`, 'limit of 64'],
  [
    'packed tiles',
    TMX.replace(/(zlib">)[^<]+/, `$1${deflateSync(Buffer.alloc(2 * LARGEST_FILE)).toString('base64')}`),
    'unpacks to more than the limit of 32 MB',
  ],
])('too much by way of %s is refused, with the limit named', (_, text, limit) => {
  expect(complaintAbout(text)).toContain(limit);
});

test('a file that is too large is refused before it is decoded', () => {
  expect(() => decodeSource('f', new Uint8Array(LARGEST_FILE + 1))).toThrow('limit of 32 MB');
});

test('right at the limits, a cave loads', () => {
  const signs = Array.from({ length: 19_999 }, (_, index) =>
    SIGN.replace('1, 0.5', `${index % 200}, ${Math.floor(index / 200)}`),
  );
  const crowded = `${START}${signs.join('')}size: [200, 100]`;
  expect([complaintAbout(aliases(100)), complaintAbout(crowded)]).toEqual([null, null]);
  const text = `cave: 1\nsize: [4096, 4096]\nmap: "..."\nthings: [{ type: player, at: [0.5, 0.5] }]`;
  expect(hold(open({ name: 'f', text }), 1).tick).toBe(1);
});

test('enemies that call enemies without end, and fire without end, stay within the caps', () => {
  const run = stage([{ time: 0, call: 'virus' }], {
    enemies: {
      virus: { routine: 'spread', health: 9999, weapons: { ring: { count: 100, spread: 360, speed: 1 } } },
    },
    routines: {
      spread: [
        {
          repeat: 10_000,
          steps: [{ repeat: 10_000, fire: 'ring', call: { enemy: 'virus', count: 100, y: 200 } }],
        },
        { wait: 0.01, goto: 'spread' },
      ],
    },
  });
  hold(run, 10);
  expect([run.world.enemies.length, run.world.enemyBullets.count]).toEqual([500, 4096]);
});

test('a cave is refused if more things are heaped in one spot than could ever be parted', () => {
  const heap = Array.from({ length: 5000 }, (_, index) => put('crate', `c${index}`, 5, 5));
  expect(() => cave(hall(20, 20), [player(1, 1), ...heap])).toThrow('limit of');
});
