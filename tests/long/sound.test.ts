import { expect, test } from 'vitest';
import { hall, player, put } from '../support/game.ts';
import { usePages, type Driver } from '../support/page.ts';
import { atTheHangar } from '../support/runs.ts';
import { listen, peakOf } from '../support/sound.ts';

const open = usePages(undefined, { media: 'sounds' });
const empty = { name: 'empty', text: 'stage: 1\ntimeline: []' };

async function turnOff(game: Driver, volume: string) {
  await game.key('Escape');
  for (const name of ['Options', 'Picture and sound']) {
    await game.page.getByRole('button', { name }).click();
    await game.frames(1);
  }
  await game.page.getByRole('meter', { name: volume }).hover();
  await game.key('ArrowLeft', 150);
  for (let screens = 3; screens > 0; screens--) await game.key('Escape');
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

test('the hangar has music, though the run is paused', async () => {
  const game = await open({ target: atTheHangar(0) });
  await listen(game.page);
  await game.choose('To the hangar');
  await game.frames(240);
  await listen(game.page);
  expect(await peakOf(game.page, () => game.frames(60))).toBeGreaterThan(0.03);
});

test('with no audio at all the game plays on', async () => {
  const game = await open(
    { target: 'old-workings' },
    { before: () => void Object.assign(window, { AudioContext: undefined, webkitAudioContext: undefined }) },
  );
  await game.key('Space', 30);
  expect([await game.screen(), (await game.summary()).counts.shotsFired]).toEqual(['playing', 3]);
});

test('one track fades into the next, and is then let go', async () => {
  const game = await open();
  await listen(game.page);
  const tracks = () =>
    game.page.evaluate(() =>
      window.Howler['_howls'].flatMap((howl) =>
        howl['_src'].includes('music') ? [[howl['_src'], howl.volume() > 0.3]] : [],
      ),
    );
  await game.frames(120);
  for (let screens = 5; screens > 0; screens--) await game.key('Enter');
  await game.ready();
  await listen(game.page);
  await game.frames(48);
  expect(await tracks()).toEqual([
    ['music/title/track.ogg', true],
    ['music/picket/track.ogg', true],
  ]);
  await game.frames(60);
  expect(await tracks()).toEqual([['music/picket/track.ogg', true]]);
});

test('a cave’s sounds are placed by side and distance, and the jet’s note follows its thrust', async () => {
  const things = [player(40, 9.5), put('crate', 'near', 36, 8), put('weight', 'far', 53, 8)];
  const game = await open({
    target: { name: 'hall', text: JSON.stringify({ cave: 1, map: hall(80, 10), things }) },
  });
  await listen(game.page);
  const voice = (name: string) =>
    game.page.evaluate((file) => {
      const [sound] = window.Howler['_howls'].find((howl) => howl['_src'].includes(file))?.['_sounds'] ?? [];
      return { pan: sound['_stereo'], volume: sound['_volume'], rate: sound['_rate'] };
    }, `/${name}.ogg`);
  await game.frames(40);
  const [near, far] = [await voice('bump-wood'), await voice('bump-metal')];
  expect([Math.sign(near.pan), Math.sign(far.pan), near.volume > 2 * far.volume]).toEqual([-1, 1, true]);
  await game.sticks(0.5, 0, 0, 0);
  await game.frames(20);
  const gentle = await voice('jet');
  await game.sticks(1, 0, 0, 0);
  await game.frames(20);
  expect((await voice('jet')).rate).toBeGreaterThan(gentle.rate + 0.15);
});
