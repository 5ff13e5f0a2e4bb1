import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SAME_CAVE, sampleFiles } from '../support/tiled.ts';
import { BUTTON, usePages } from '../support/page.ts';

const open = usePages();

test('a level from the folder reloads as it is saved, and a mistake leaves the last good version running', async () => {
  const game = await open();
  await game.choose('Extras', 'Your levels');
  await game.until(async () => (await game.focused()) === 'starter.cave.yamlcave');
  await game.choose('starter.cave.yaml');
  await game.until(async () => (await game.screen()) === 'playing');
  await game.ready();
  await game.key('KeyD', 20);
  await game.frames(120);
  const before = await game.summary();
  const path = join(process.env.FARFALL_LEVELS ?? '', 'starter.cave.yaml');
  const text = readFileSync(path, 'utf8');
  const alert = game.page.getByRole('alert');

  writeFileSync(path, text.replace('type: crate', 'type: crat'));
  await game.until(async () => (await alert.count()) === 1, 30);
  const line = text.split('\n').findIndex((row) => row.includes('type: crate')) + 1;
  expect(await alert.textContent()).toContain(
    `starter.cave.yaml:${line}: "type" cannot be "crat"; did you mean "crate"?`,
  );
  expect([await game.screen(), (await game.summary()).tick > before.tick]).toEqual(['playing', true]);

  writeFileSync(path, text.replace('My Cave', '"<b>Mine</b>"'));
  await game.until(async () => (await alert.count()) === 0, 30);
  const { place, player } = await game.summary();
  expect([place, player.at[0]]).toEqual(['<b>Mine</b>', expect.closeTo(before.player.at[0], 0)]);
  expect(await game.page.locator('.corner .heading').first().textContent()).toBe('<b>Mine</b>');
});

test('a broken level opens once it is mended, and saving it leaves Options open', async () => {
  const game = await open();
  await game.choose('Extras', 'Your levels');
  await game.until(async () => (await game.labels()).includes('starter.cave.yaml'));
  const path = join(process.env.FARFALL_LEVELS ?? '', 'starter.cave.yaml');
  const text = readFileSync(path, 'utf8');
  writeFileSync(path, 'cave: [');
  await game.choose('starter.cave.yaml');
  await game.until(async () => (await game.screen()) === 'error');
  await game.choose('Back');
  expect(await game.screen()).toBe('levels');
  await game.press(BUTTON.a);
  await game.until(async () => (await game.screen()) === 'error');
  writeFileSync(path, text);
  await game.until(async () => (await game.screen()) === 'playing', 30);
  await game.press(BUTTON.menu);
  await game.choose('Options');
  writeFileSync(path, text.replace(/^name: .*/m, 'name: Mended'));
  await game.until(async () => (await game.summary()).place === 'Mended', 30);
  expect(await game.screen()).toBe('options');
});

test('a Tiled map that is dropped with its templates plays', async () => {
  const game = await open();
  const files = Object.entries(sampleFiles({ objects: 'template', data: 'zstd' }));
  await game.drop(...files.map(([path, text]) => ({ name: path.replace('parts/', ''), text })));
  await game.until(async () => (await game.screen()) === 'playing');
  expect((await game.summary()).player.at).toEqual(JSON.parse(SAME_CAVE).things[0].at);
});
