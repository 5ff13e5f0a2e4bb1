/** Buying and trying fittings between two stages. */
import { expect, test } from 'vitest';
import { BUTTON, usePages, type Driver } from '../support/page.ts';
import { atTheHangar } from '../support/runs.ts';

const open = usePages();

async function enterHangar(salvage: number) {
  const game = await open({ target: atTheHangar(salvage) });
  await game.choose('To the hangar');
  return game;
}

const holdings = async (game: Driver) => (await game.summary()).player;

test('a pad buys a fitting, but not one that is too dear, and not by mashing', async () => {
  const game = await enterHangar(160);
  expect(await game.focused()).toBe('Tail gun120');
  await game.press(BUTTON.a, BUTTON.a, BUTTON.a, BUTTON.a, BUTTON.menu);
  await game.frames(30);
  await game.choose('Back', 'Drone', 'Buy', 'Back');
  expect(await holdings(game)).toMatchObject({ salvage: 160, fittings: [] });

  await game.choose('Tail gun', 'Buy');
  expect(await game.focused()).toBe('Tail gunFitted');
  await game.press(BUTTON.down, BUTTON.down, BUTTON.a);
  expect([await game.screen(), await holdings(game)]).toMatchObject([
    'playing',
    { salvage: 40, fittings: ['tail-gun'] },
  ]);
});

test('the keys and the mouse buy too, and the rest has time for every fitting and a second player', async () => {
  const game = await enterHangar(9999);
  const [, , ...others] = (await game.labels()).slice(0, -2);
  for (const key of ['Enter', 'ArrowRight', 'Enter']) await game.key(key, 0);
  for (const name of ['Tail gun', 'Buy']) {
    await game.page.getByRole('button', { name }).click();
    await game.frames(0);
  }
  expect(await holdings(game)).toMatchObject({ fittings: ['rail-pods', 'tail-gun'] });

  await game.press(...others.flatMap(() => [BUTTON.right, BUTTON.a, BUTTON.right, BUTTON.a]));
  await game.choose('Add player 2');
  await game.key('Space');
  await game.choose('Petrel');
  expect([await game.focused(), await game.summary()]).toMatchObject([
    'Fly on',
    { place: 'First', player: { fittings: { length: others.length + 2 } } },
  ]);
});

test('a trial on the range leaves the run as it was, whether it is paused or flown to its end', async () => {
  const game = await enterHangar(0);
  expect(await game.focused()).toBe('Fly on');
  const { hash } = await game.summary();
  await game.choose('Drone', 'Try');
  await game.ready();
  await game.button(BUTTON.a, 60);
  expect(await game.page.getByRole('img', { name: 'Drone' }).count()).toBe(1);
  await game.key('Escape');
  expect(await game.screen()).toBe('fitting');

  await game.frames(30);
  await game.choose('Try');
  await game.ready();
  await game.frames(32 * 8, 8);
  await game.press(BUTTON.b);
  expect([await game.focused(), (await game.summary()).hash]).toEqual(['Drone310', hash]);
});

test('a save made in the hangar resumes there, with what was bought', async () => {
  const game = await open();
  await game.drop(atTheHangar(800));
  await game.until(async () => (await game.screen()) === 'destination');
  await game.choose('Arcade');
  await game.until(async () => (await game.screen()) === 'fittings');
  await game.choose('Cage', 'Buy');
  const left = await game.summary();
  await game.choose('Save and quit');
  await game.until(async () => (await game.screen()) === 'title');
  await game.choose('Shooter', 'Arcade', 'Continue');
  expect([await game.screen(), await game.summary()]).toEqual(['fittings', left]);
  expect(left.player).toMatchObject({ salvage: 560, fittings: ['cage'] });
});

test('skipping on from the hangar leaves it behind', async () => {
  const game = await enterHangar(0);
  await game.page.evaluate(() => window.farfall.skip(600));
  await game.frames(0);
  expect(await game.screen()).toMatch(/^(playing|results)$/);
});
