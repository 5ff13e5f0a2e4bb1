import { expect, test } from 'vitest';
import { usePages } from '../support/page.ts';

const open = usePages();

test('the caves’ shaders are compiled behind the list of slots, so that opening a game compiles none', async () => {
  const game = await open({ target: null }, { query: '?clock=manual&quality=medium' });
  const linked = await game.page.evaluateHandle(() => {
    const count = { programs: 0 };
    const { prototype } = WebGL2RenderingContext;
    prototype.linkProgram = new Proxy(Reflect.get(prototype, 'linkProgram'), {
      apply(link, gl, args) {
        count.programs++;
        return Reflect.apply(link, gl, args);
      },
    });
    return count;
  });
  const programs = async () => (await linked.jsonValue()).programs;
  await game.choose('Exile');
  await game.until(async () => (await programs()) > 0);
  const before = await programs();
  await game.choose('Slot 1');
  await game.ready();
  await game.frames(30);
  expect([await game.screen(), (await game.summary()).tick, await programs()]).toEqual([
    'playing',
    30,
    before,
  ]);
});
