import { clamp } from '../game/core/maths.ts';
import type { Bounds, Settings } from '../shared/settings.ts';

export interface Screen {
  readonly id: number;
  readonly workArea: Bounds;
}

const DEFAULT_SIZE = { width: 1280, height: 720 };

function containsCentreOf({ workArea }: Screen, bounds: Bounds): boolean {
  const x = bounds.x + bounds.width / 2 - workArea.x;
  const y = bounds.y + bounds.height / 2 - workArea.y;
  return x >= 0 && x < workArea.width && y >= 0 && y < workArea.height;
}

/**
 * The window's initial bounds, which also select the fullscreen display. They are always fully on a connected display.
 * `screens` starts with the primary one.
 */
export function placeWindow(
  { display, bounds }: Pick<Settings, 'display' | 'bounds'>,
  screens: readonly Screen[],
): Bounds {
  // Some systems assign new display ids at each start.
  const screen =
    screens.find(({ id }) => id === display) ??
    screens.find((candidate) => bounds && containsCentreOf(candidate, bounds)) ??
    screens[0];
  const area = screen.workArea;
  const width = Math.min((bounds ?? DEFAULT_SIZE).width, area.width);
  const height = Math.min((bounds ?? DEFAULT_SIZE).height, area.height);
  const centred = { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2 };
  const { x, y } = bounds && containsCentreOf(screen, bounds) ? bounds : centred;
  return {
    x: Math.round(clamp(x, area.x, area.x + area.width - width)),
    y: Math.round(clamp(y, area.y, area.y + area.height - height)),
    width,
    height,
  };
}
