import { describe, expect, test } from 'vitest';
import { hall, player, put } from '../support/game.ts';
import { brightnesses, usePages } from '../support/page.ts';

const open = usePages(undefined, { media: 'pictures', viewport: { width: 480, height: 270 } });

/** Two dark halls, side by side. The explorer is on the left, and a lamp is near the column between them. */
function twoHalls(isWalled: boolean, isLampOn: boolean) {
  const map = hall(8, 9).replaceAll('........', `........${isWalled ? '#' : '.'}........`);
  const things = [player(6, 8.5), put('lamp', 'lamp', 7, 4.5, { on: isLampOn })];
  return { name: 'halls', text: JSON.stringify({ cave: 1, theme: 'gloam', map, things }) };
}

describe.each(['low', 'medium', 'high'])('at %s quality', (quality) => {
  const query = `?clock=manual&quality=${quality}`;

  async function pictureOf(isWalled: boolean, isLampOn: boolean) {
    const game = await open({ target: twoHalls(isWalled, isLampOn) }, { query });
    await game.frames(2);
    return brightnesses(game.page);
  }

  /** How much brighter the lamp makes the air, in a band of the picture's 240 columns. The wall ends at 119. */
  async function gainsOf(isWalled: boolean) {
    const [lit, dark] = [await pictureOf(isWalled, true), await pictureOf(isWalled, false)];
    const gain = (left: number, right: number) =>
      Math.max(...lit.map((value, at) => (at % 240 >= left && at % 240 < right ? value - dark[at] : 0)));
    return { near: gain(60, 80), far: gain(123, 240) };
  }

  test('a lamp does not light the far side of a wall', async () => {
    const [walled, unwalled] = [await gainsOf(true), await gainsOf(false)];
    expect(walled.near).toBeGreaterThan(20);
    expect(unwalled.far).toBeGreaterThan(20);
    expect(walled.far).toBeLessThan(3);
  });

  test('losing the context loses nothing of a cave', async () => {
    const game = await open({ target: 'exile' }, { query });
    await game.frames(5);
    const before = await brightnesses(game.page);
    await game.loseContext(0);
    await game.frames(0);
    const after = await brightnesses(game.page);
    expect(Math.max(...before)).toBeGreaterThan(150);
    expect(Math.max(...before.map((value, pixel) => Math.abs(value - after[pixel])))).toBeLessThan(30);
  });
});
