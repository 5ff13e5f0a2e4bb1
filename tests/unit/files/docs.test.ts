import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv } from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { OWN_TILES } from '../../../src/game/exile/format/tiled/own-tileset.ts';
import { playOn } from '../../../src/game/runner/run.ts';
import { newCampaign } from '../../../tools/campaign/trials.ts';
import { kitTexts } from '../../../tools/kit/texts.ts';
import { filesUnder, ROOT } from '../../../tools/paths.ts';
import { open } from '../../support/game.ts';

const read = (path: string) => readFileSync(join(ROOT, path), 'utf8');
const kit = kitTexts();
const EXAMPLES = filesUnder(join(ROOT, 'docs'))
  .filter((file) => file.endsWith('.md'))
  .flatMap((page) => [...readFileSync(page, 'utf8').matchAll(/```yaml\n((?:cave|stage): 1\n.*?)```/gs)])
  .map(([, text]) => text);
const STARTERS = ['cave.yaml', 'stage.yaml', 'tmx'].map((kind) => read(`resources/kit/starter.${kind}`));

test.each(
  [...EXAMPLES, ...STARTERS].map((text) => ({ text, name: /name.{1,9}?([A-Z][\w ]+)/.exec(text)?.[1] })),
)('the expert wins the example $name', ({ text }) => {
  const run = open({ name: 'example', text });
  playOn(run, run.pilot('expert'), 7200);
  expect(run.world.outcome).toBe('won');
});

test('no example of the guide or the references is left out of that', () => {
  const pages = ['making-levels', 'stages', 'caves', 'tiled'].map((name) => read(`docs/${name}.md`));
  expect(pages.join('').split('```yaml').length - 1).toBe(EXAMPLES.length);
});

test('the kit is as the schemas now make it; `npm run kit` mends that', () => {
  expect(Object.keys(kit).filter((name) => read(`resources/kit/${name}`) !== kit[name])).toEqual([]);
});

/** The names of all the fields in a JSON Schema, however deep. */
function fieldsIn(schema: unknown): string[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const own = 'properties' in schema ? Object.keys(schema.properties ?? {}) : [];
  return [...own, ...Object.values(schema).flatMap(fieldsIn)];
}

describe.each([
  { kind: 'cave', folder: 'resources/exile', right: 'type: door', wrong: 'type: dor' },
  { kind: 'stage', folder: 'resources/shooter/stages', right: 'count: 5', wrong: 'cuont: 5' },
])('the JSON Schema of a $kind', ({ kind, folder, right, wrong }) => {
  const schema = JSON.parse(kit[`schemas/${kind}.schema.json`]);
  const fits = new Ajv({ strict: false }).compile(schema);

  test('takes the built-in levels and the examples, and refuses a slip', () => {
    const builtIn = filesUnder(join(ROOT, folder)).filter((file) => file.endsWith(`.${kind}.yaml`));
    const texts = [
      ...builtIn.map((file) => readFileSync(file, 'utf8')),
      ...EXAMPLES.filter((text) => text.startsWith(kind)),
    ];
    expect(texts.flatMap((text) => (fits(parse(text)) ? [] : [fits.errors?.at(-1)]))).toEqual([]);
    expect(fits(parse(read(`resources/kit/starter.${kind}.yaml`).replace(right, wrong)))).toBe(false);
  });

  test('has no field that the reference leaves out', () => {
    const quoted = [
      ...read(`docs/${kind}s.md`)
        .replaceAll(/```.*?```/gs, '')
        .matchAll(/`([^`]+)`/g),
    ];
    const words = new Set(quoted.flatMap(([, code]) => code.split(/\W+/)));
    expect([...new Set(fieldsIn(schema))].filter((field) => !words.has(field))).toEqual([]);
  });
});

test('the tileset has a tile for every type of thing', () => {
  const types = [...kit['schemas/cave.schema.json'].matchAll(/"type":\{"type":"string","enum":\["(\w+)"\]/g)];
  expect(new Set(types.map(([, type]) => type))).toEqual(
    new Set(OWN_TILES.slice(OWN_TILES.indexOf('player'))),
  );
});

test('the walkthrough names every puzzle and secret, and gives the answers that the journal does', () => {
  const page = read('docs/walkthrough.md');
  const rooms = newCampaign().content.puzzles.filter(({ hints, isSecret }) => isSecret || hints.length > 0);
  // A hint that names a control is put in other words.
  const answers = rooms.flatMap(({ hints, isSecret }) => (isSecret ? [] : hints.slice(-1)));
  const wanted = [...rooms.map(({ name }) => name ?? ''), ...answers.filter((hint) => !hint.includes('{'))];
  expect(wanted.filter((text) => !page.includes(text))).toEqual([]);
});
