import { clamp } from '../game/core/maths.ts';
import type { Bounds, Settings } from '../shared/settings.ts';

export interface Screen {
  readonly id: number;
  readonly workArea: Bounds;
}

const FIRST_SIZE = { width: 1280, height: 720 };

function holdsCentreOf({ workArea }: Screen, bounds: Bounds): boolean {
  const x = bounds.x + bounds.width / 2 - workArea.x;
  const y = bounds.y + bounds.height / 2 - workArea.y;
  return x >= 0 && x < workArea.width && y >= 0 && y < workArea.height;
}

/**
 * Where the window opens, which also decides the display that it fills. It is always wholly on a display that
 * is there. `screens` starts with the primary one.
 */
export function placeWindow(
  { display, bounds }: Pick<Settings, 'display' | 'bounds'>,
  screens: readonly Screen[],
): Bounds {
  // Some systems number their displays anew at each start.
  const screen =
    screens.find(({ id }) => id === display) ??
    screens.find((candidate) => bounds && holdsCentreOf(candidate, bounds)) ??
    screens[0];
  const area = screen.workArea;
  const width = Math.min((bounds ?? FIRST_SIZE).width, area.width);
  const height = Math.min((bounds ?? FIRST_SIZE).height, area.height);
  const centred = { x: area.x + (area.width - width) / 2, y: area.y + (area.height - height) / 2 };
  const { x, y } = bounds && holdsCentreOf(screen, bounds) ? bounds : centred;
  return {
    x: Math.round(clamp(x, area.x, area.x + area.width - width)),
    y: Math.round(clamp(y, area.y, area.y + area.height - height)),
    width,
    height,
  };
}
