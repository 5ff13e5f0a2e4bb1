import { FileError } from '../../game/files/problems.ts';
import { NoWebGlError } from '../graphics/display.ts';
import type { Menu, MenuItem } from './menu.ts';

const NO_WEBGL =
  'Farfall draws with WebGL, which is not available here. Turn on hardware acceleration, update your graphics driver, or try another browser.';

function explain(error: unknown): [string, string] {
  if (error instanceof NoWebGlError) return ['No WebGL', NO_WEBGL];
  if (error instanceof FileError || typeof error === 'string')
    return ['This file cannot be played', error instanceof Error ? error.message : error];
  return ['Something went wrong', error instanceof Error ? error.message : String(error)];
}

/** Says what went wrong, never with a stack trace. There are no `ways` out where the game cannot go on. */
export function troubleScreen(error: unknown, ways: readonly MenuItem[]): Menu {
  const [heading, cause] = explain(error);
  return {
    name: 'error',
    heading,
    layout: 'notice',
    body: <p role="alert">{cause}</p>,
    items: ways,
    back: ways.at(-1)?.activate,
  };
}
