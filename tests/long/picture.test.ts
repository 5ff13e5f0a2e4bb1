import { describe, expect, test } from 'vitest';
import { fixture } from '../support/game.ts';
import { brightnesses, usePages } from '../support/page.ts';

const meanDifference = (a: number[], b: number[]) =>
  a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;

describe('with WebGL', () => {
  const open = usePages(undefined, { media: 'pictures' });

  test.each(['shooter', 'exile'])('losing the context loses nothing of %s', async (target) => {
    const game = await open({ target, inputs: '{"tick":0,"hold":["fire"]}' });
    await game.frames(30);
    const before = await brightnesses(game.page);
    expect(Math.max(...before)).toBeGreaterThan(150);
    await game.loseContext(0);
    await game.frames(0);
    const after = await brightnesses(game.page);
    expect(meanDifference(after, before)).toBeLessThan(0.5);
    // Shots are too small to move the mean.
    expect(before.filter((value, pixel) => value - after[pixel] > 50)).toEqual([]);
  });

  test('a frame between two ticks is drawn between them', async () => {
    const game = await open({ target: 'shooter' });
    await game.page.keyboard.down('ArrowLeft');
    await game.frames(10);
    const shipX = async () => {
      const bright = (await brightnesses(game.page)).flatMap((value, pixel) =>
        value > 150 ? [pixel % 240] : [],
      );
      return bright.reduce((sum, x) => sum + x) / bright.length;
    };
    const before = await shipX();
    await game.frames(3, 240);
    expect((await game.summary()).tick).toBe(10);
    expect(await shipX()).toBeLessThan(before - 0.3);
  });

  test('the landscape is whole in the first frame after a teleport', async () => {
    const inputs =
      '{"tick":0,"move":[1,-0.2],"hold":["boost"]}\n{"tick":400,"hold":["teleport"]}\n{"tick":401}';
    const game = await open({ target: 'proving-ground', inputs });
    await game.frames(400);
    await game.frames(1);
    const first = await brightnesses(game.page);
    for (let frame = 0; frame < 40; frame++) await game.frames(0);
    // It may have been a draft, which is the same but for its sharpness.
    expect(meanDifference(await brightnesses(game.page), first)).toBeLessThan(0.5);
  });

  test('F3 shows the debug overlay', async () => {
    const game = await open({ target: fixture('first-door.cave.yaml') });
    const plain = await brightnesses(game.page);
    await game.page.keyboard.press('F3');
    await game.frames(0);
    expect(meanDifference(await brightnesses(game.page), plain)).toBeGreaterThan(0.5);
  });

  test('a bad level shows its file, its line and its cause, as text', async () => {
    const { text } = fixture('first-door.cave.yaml');
    const game = await open({
      target: { name: '<b>.yaml', text: text.replace('type: turret', 'type: turet') },
    });
    expect(await game.page.getByRole('alert').textContent()).toBe(
      '<b>.yaml:21: "type" cannot be "turet"; did you mean "turret"?',
    );
    await game.key('Enter');
    expect(await game.screen()).toBe('title');
  });
});

describe('with no WebGL', () => {
  const open = usePages(['--disable-3d-apis']);

  test('the page says so', async () => {
    const game = await open();
    expect(await game.page.getByRole('heading').textContent()).toBe('No WebGL');
    expect(await game.page.getByRole('alert').isVisible()).toBe(true);
  });
});

describe('with only WebGL 1', () => {
  const open = usePages(['--disable-webgl2']);

  test('the page says that it needs WebGL 2', async () => {
    const game = await open();
    expect(
      await game.page.evaluate(() => document.createElement('canvas').getContext('webgl') !== null),
    ).toBe(true);
    expect(await game.page.getByRole('alert').textContent()).toContain('WebGL 2');
  });
});
