/** The map screen. The map scrolls under a fixed cursor at its centre. */
import type { Area } from '../../../game/core/area.ts';
import { clamp, distance, type Point } from '../../../game/core/maths.ts';
import { regionAt } from '../../../game/exile/rules/content.ts';
import { hasSeen } from '../../../game/exile/rules/exploring.ts';
import { goalsOf } from '../../../game/exile/rules/journal.ts';
import type { ReadonlyExplorer } from '../../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import type { Notes } from '../../../game/runner/notes.ts';
import { isBound } from '../../input/bindings.ts';
import { isMenuButton, MENU_BUTTONS, PAD, type Way } from '../../input/buttons.ts';
import type { Press } from '../../input/devices.ts';
import type { Needs } from '../../play/services.ts';
import { ButtonPrompt } from '../../ui/key-caps.tsx';
import { beside } from '../../ui/items.tsx';
import type { Screen } from '../../ui/menu.ts';
import { nearestGoalsOf } from '../hud/goals.ts';
import { journalScreen } from './journal.tsx';
import { MapView, MAP_SIZE } from './map-view.tsx';

type Deps = Needs<'art' | 'devices' | 'menus' | 'preferences'>;

/** Canvas pixels per tile. */
const ZOOMS = [12, 6, 3];
/** In canvas pixels: the pan speed per second, and how near the cursor a pin must be to be removed. */
const PAN_SPEED = 700;
const PIN_REACH = 24;
/** Seconds after opening in which no pin is removed: the press may be a double press of the one that opened it. */
const UNPIN_DELAY = 0.5;
const ZOOM_BUTTONS = ['KeyQ', 'WheelUp', 'WheelDown', PAD.top];
const JOURNAL_BUTTONS = ['KeyE', PAD.left];

export function mapScreen(
  deps: Deps,
  world: ReadonlyWorld,
  explorer: ReadonlyExplorer,
  notes: Notes,
  leave: () => void,
): Screen {
  const { terrain } = world.content;
  let cursor: Point = { x: explorer.x, y: explorer.y };
  let zoom = ZOOMS[0];
  let secondsOpen = 0;

  function moveTo({ x, y }: Point): void {
    cursor = { x: clamp(x, 0, terrain.width), y: clamp(y, 0, terrain.height) };
  }

  function advance(seconds: number): void {
    secondsOpen += seconds;
    const held = (way: Way): number => Number(deps.devices.isDown(MENU_BUTTONS[way]));
    const step = (PAN_SPEED * seconds) / zoom;
    moveTo({
      x: cursor.x + step * (held('right') - held('left')),
      y: cursor.y + step * (held('down') - held('up')),
    });
  }

  function togglePin(): void {
    const near = notes.pins.findIndex((pin) => distance(pin, cursor) * zoom < PIN_REACH);
    if (near < 0) notes.pins.push(cursor);
    else if (secondsOpen > UNPIN_DELAY) notes.pins.splice(near, 1);
  }

  function capture({ button, source }: Press): boolean {
    if (ZOOM_BUTTONS.includes(button)) zoom = beside(ZOOMS, zoom, button === 'WheelUp' ? -1 : 1);
    else if (JOURNAL_BUTTONS.includes(button))
      deps.menus.open(() => journalScreen(deps, world, explorer, notes));
    else if (isMenuButton(button, 'pause')) leave();
    else if (isMenuButton(button, 'accept')) togglePin();
    else if (isBound(deps.preferences.settings, source.player > 0 ? 'partner' : 'exile', 'map', button))
      leave();
    else return false;
    return true;
  }

  function area(): Area {
    const [width, height] = [MAP_SIZE.x / zoom, MAP_SIZE.y / zoom];
    const [left, top] = [Math.round(cursor.x - width / 2), Math.round(cursor.y - height / 2)];
    return { left, top, width, height };
  }

  const unlisted = (): number => goalsOf(world).length - nearestGoalsOf(world, cursor).length;

  return () => ({
    name: 'map',
    heading: hasSeen(world, cursor) ? regionAt(world.content, cursor).name : 'Unexplored',
    layout: 'chart',
    body: (
      <>
        <div class="goals gold">
          {nearestGoalsOf(world, cursor).map((goal, index, all) => (
            <span>
              {all.length > 1 && <b class="goal-number">{index + 1}</b>} {goal}
            </span>
          ))}
          {unlisted() > 0 && <span class="aside">{unlisted()} more in the journal</span>}
        </div>
        <MapView
          world={world}
          explorer={explorer}
          area={area()}
          pins={notes.pins}
          cursor={cursor}
          onPoint={moveTo}
        />
        <footer>
          <ButtonPrompt buttons={MENU_BUTTONS.accept} /> Pin <ButtonPrompt buttons={ZOOM_BUTTONS} /> Zoom{' '}
          <ButtonPrompt buttons={JOURNAL_BUTTONS} /> Journal and hints{' '}
          <ButtonPrompt buttons={MENU_BUTTONS.back} /> Back
        </footer>
      </>
    ),
    items: [],
    back: leave,
    capture,
    advance,
  });
}
