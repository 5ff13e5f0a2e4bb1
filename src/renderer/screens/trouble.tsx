import { FileError } from '../../game/files/problems.ts';
import { NoWebGlError } from '../graphics/display.ts';
import type { Menu } from './menu.ts';

const NO_WEBGL =
  'Farfall draws with WebGL, which is not available here. Turn on hardware acceleration, update your graphics driver, or try another browser.';

function explain(error: unknown): [string, string] {
  if (error instanceof NoWebGlError) return ['No WebGL', NO_WEBGL];
  if (error instanceof FileError || typeof error === 'string')
    return ['This file cannot be played', error instanceof Error ? error.message : error];
  return ['Something went wrong', error instanceof Error ? error.message : String(error)];
}

/** Says what went wrong, never with a stack trace. `leave` is null where the game cannot go on. */
export function troubleScreen(error: unknown, leave: (() => void) | null): Menu {
  const [heading, cause] = explain(error);
  return {
    name: 'error',
    heading,
    body: <p role="alert">{cause}</p>,
    items: leave ? [{ label: 'Back to title', activate: leave }] : [],
    back: leave ?? undefined,
  };
}
