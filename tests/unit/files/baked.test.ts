import { expect, test } from 'vitest';
import { loadCave } from '../../../src/game/exile/format/load-cave.ts';
import { primeYamlCache, yamlFile } from '../../../src/game/files/yaml-file.ts';
import { asJson } from '../../../tools/bake/content.ts';

test('a text that has been baked is read from its JSON, afresh each time', () => {
  const source = { name: 'table', text: 'from: yaml' };
  primeYamlCache(source.text, '{"from":"json"}');
  expect(yamlFile(source).data).toEqual({ from: 'json' });
  expect(yamlFile({ ...source }).data).not.toBe(yamlFile(source).data);
});

test('a mistake in a baked file still has its line', () => {
  const source = { name: 'cave', text: 'cave: 1\nname: Baked\nmap: "."\ngravity: strong\n' };
  primeYamlCache(source.text, asJson(source) ?? '');
  expect(() => loadCave(source)).toThrow(/^cave:4: /m);
});

test('what JSON would change is not baked', () => {
  expect(['range: 1', 'range: .inf', 'range: -0.0'].map((text) => asJson({ name: 'table', text }))).toEqual([
    '{"range":1}',
    null,
    null,
  ]);
});
