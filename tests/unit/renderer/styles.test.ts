import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { filesUnder, ROOT } from '../../../tools/paths.ts';

function classesOf(mode: string) {
  const sheets = filesUnder(join(ROOT, 'src/renderer', mode, 'styles'));
  const text = sheets.map((path) => readFileSync(path, 'utf8')).join('\n');
  return [...text.matchAll(/^\.([\w-]+)(?: \{|,)/gm)].map(([, name]) => name);
}

test('the two modes do not style a class of the same name, since all sheets apply to every screen', () => {
  const [shooter, exile] = [classesOf('shooter'), classesOf('exile')];
  expect(Math.min(shooter.length, exile.length)).toBeGreaterThan(10);
  expect(shooter.filter((name) => exile.includes(name))).toEqual([]);
});
