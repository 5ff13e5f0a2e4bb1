import { expect, test } from 'vitest';
import { usePages, type Driver } from '../support/page.ts';
import { listen, peakOf } from '../support/sound.ts';

const open = usePages();
const empty = { name: 'empty', text: 'stage: 1\ntimeline: []' };

async function turnOff(game: Driver, volume: string) {
  await game.key('Escape');
  await game.page.getByRole('button', { name: 'Options' }).click();
  await game.frames(1);
  await game.page.getByRole('meter', { name: volume }).hover();
  await game.key('ArrowLeft', 150);
  await game.key('Escape');
  await game.key('Escape');
}

test('a shot is heard on the master gain, and not once the game is muted', async () => {
  const game = await open({ target: empty });
  await listen(game.page);
  await turnOff(game, 'Music');
  expect(await peakOf(game.page, () => game.frames(10))).toBe(0);
  expect(await peakOf(game.page, () => game.key('KeyZ'))).toBeGreaterThan(0.01);
  await turnOff(game, 'Volume');
  await game.frames(10);
  expect(await peakOf(game.page, () => game.key('KeyZ'))).toBe(0);
  expect((await game.summary()).counts.shotsFired).toBe(4);
});

test('the music plays, and pauses with the game', async () => {
  const game = await open({ target: empty });
  await listen(game.page);
  expect(await peakOf(game.page, () => game.frames(120))).toBeGreaterThan(0.03);
  await game.key('Escape');
  expect(await peakOf(game.page, () => game.frames(10))).toBe(0);
  expect(await peakOf(game.page, () => game.key('Escape'))).toBeGreaterThan(0.03);
});

test('with no audio at all the game plays on', async () => {
  const game = await open(
    { target: 'exile' },
    { before: () => void Object.assign(window, { AudioContext: undefined, webkitAudioContext: undefined }) },
  );
  await game.key('Space', 30);
  expect([await game.screen(), (await game.summary()).counts.shotsFired]).toEqual(['playing', 3]);
});
