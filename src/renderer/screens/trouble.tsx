import { FileError, withoutFolders } from '../../game/files/problems.ts';
import { NoWebGlError } from '../graphics/display.ts';
import type { Menu, MenuItem } from '../ui/menu.ts';

const NO_WEBGL =
  'Farfall draws with WebGL 2, which is not available here. Turn on hardware acceleration, update your graphics driver, or try another browser.';

function explain(error: unknown): [string, string] {
  if (error instanceof NoWebGlError) return ['No WebGL', NO_WEBGL];
  if (error instanceof FileError || typeof error === 'string')
    return ['This file cannot be played', error instanceof Error ? error.message : error];
  return ['Something went wrong', error instanceof Error ? error.message : String(error)];
}

/** The error screen. It never shows a stack trace. `exits` is empty if the error is fatal. */
export function errorScreen(error: unknown, exits: readonly MenuItem[], isWatched = false): Menu {
  const [heading, cause] = explain(error);
  return {
    name: 'error',
    heading,
    layout: 'notice',
    body: (
      <>
        {isWatched && <p class="aside">It will open as soon as it is mended and saved.</p>}
        <p role="alert">{isWatched ? withoutFolders(cause) : cause}</p>
      </>
    ),
    items: exits,
    back: exits.at(-1)?.activate,
  };
}
