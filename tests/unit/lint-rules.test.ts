import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../../tools/paths.ts';
import { run, useFolder } from '../support/command.ts';

const folder = useFolder();
const OFFENCES = [
  ['src/game/core/a.ts', 'export const a = Math.sin(1);', 'no-restricted-properties'],
  ['src/game/exile/rules/b.ts', 'export const b = Math.random();', 'no-restricted-properties'],
  ['src/game/shooter/rules/c.ts', 'export const c = 2 ** 0.5;', 'no-exponent'],
  ['src/game/shooter/rules/d.ts', 'export const d = Date.now();', 'no-restricted-globals'],
  ['src/game/core/e.ts', "export * from '../files/source.ts';", 'layers'],
  ['src/game/exile/rules/f.ts', "export * from '../format/map.ts';", 'layers'],
  ['src/game/exile/pilot/g.ts', "export * from '../../shooter/mode.ts';", 'layers'],
  ['src/renderer/app/h.ts', "export * from 'node:fs';", 'layers'],
  ['src/main/i.ts', "export * from '../game/runner/run.ts';", 'layers'],
  ['src/renderer/ui/j.ts', "export * from '../play/session.ts';", 'layers'],
  ['src/renderer/play/k.ts', "export * from '../shooter/hud.tsx';", 'layers'],
  ['src/renderer/exile/hud/l.ts', "export * from '../../shooter/hud.tsx';", 'layers'],
  ['src/renderer/screens/m.ts', "export * from '../app/game.ts';", 'layers'],
  ['src/renderer/unlisted/n.ts', "export * from '../ui/menu.ts';", 'layers'],
  ['src/game/exile/rules/o.ts', "export * from 'zod';", 'layers'],
  ['src/renderer/exile/p.ts', 'export const p = (world) => world.scratch;', 'views-only-read'],
  ['src/renderer/exile/q.ts', 'export const q = (run) => run.world;', 'views-only-read'],
  [
    'src/renderer/exile/r.ts',
    "import type { Thing } from '../../game/exile/rules/things/thing.ts';",
    'views-only-read',
  ],
];

test('the linter catches each breach of the rules on determinism, imports and views', () => {
  for (const file of ['.oxlintrc.json', 'tools/lint-rules.js', 'package.json'])
    cpSync(join(ROOT, file), join(folder, file));
  for (const [file, code] of OFFENCES) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), code);
  }
  const { stdout } = run(
    process.execPath,
    [join(ROOT, 'node_modules/oxlint/bin/oxlint'), '--format=json', 'src'],
    folder,
  );
  const found = JSON.parse(stdout).diagnostics.map(
    ({ filename, code }: Record<string, string>) => `${filename.replaceAll('\\', '/')} ${code}`,
  );
  for (const [file, , rule] of OFFENCES)
    expect(found).toContainEqual(expect.stringMatching(`^${file} .*${rule}`));
});
