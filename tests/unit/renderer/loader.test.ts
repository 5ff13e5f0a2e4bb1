import { expect, test, vi } from 'vitest';
import { Loader } from '../../../src/renderer/app/loader.ts';
import type { Session } from '../../../src/renderer/play/session.ts';

test('a level opens only once a frame has shown the loading screen, which stays until its art is there', () => {
  const loader = new Loader(true);
  const session = { isReady: vi.fn(() => false) };
  const open = vi.fn(() => session as unknown as Session);
  loader.start(open);
  loader.advance();
  expect([loader.covers(), open.mock.calls.length]).toEqual([true, 0]);
  loader.advance();
  expect([loader.covers(), open.mock.calls.length]).toEqual([true, 1]);
  session.isReady.mockReturnValue(true);
  loader.advance();
  expect([loader.covers(), open.mock.calls.length]).toEqual([false, 1]);
});
