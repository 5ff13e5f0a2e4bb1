/** The map, which moves under a cursor at its centre. */
import type { Area } from '../../../game/core/area.ts';
import { clamp, distance, type Point } from '../../../game/core/maths.ts';
import { regionAt } from '../../../game/exile/rules/content.ts';
import { hasSeen } from '../../../game/exile/rules/exploring.ts';
import { goalsOf } from '../../../game/exile/rules/journal.ts';
import { playerOf, type ExileWorld } from '../../../game/exile/rules/world.ts';
import type { Notes } from '../../../game/runner/notes.ts';
import { bindingsOf } from '../../input/bindings.ts';
import { isMenuButton, MENU_BUTTONS, PAD, type Way } from '../../input/buttons.ts';
import type { Press } from '../../input/devices.ts';
import { CapAmong } from '../caps.tsx';
import type { Flow } from '../flow.ts';
import { beside } from '../items.tsx';
import type { Screen } from '../menu.ts';
import { journalScreen } from './journal.tsx';
import { MapView, SHEET } from './map-view.tsx';

/** Pixels of the sheet to a tile. */
const ZOOMS = [12, 6, 3];
/** In pixels of the sheet: how far it moves in a second, and how near the cursor a pin is taken out. */
const PAN_SPEED = 700;
const PIN_REACH = 24;
const ZOOM_BUTTONS = ['KeyQ', 'WheelUp', 'WheelDown', PAD.top];
const JOURNAL_BUTTONS = ['KeyE', PAD.left];

export function mapScreen(flow: Flow, world: ExileWorld, notes: Notes, leave: () => void): Screen {
  const { terrain } = world.content;
  const player = playerOf(world);
  let cursor: Point = { x: player.x, y: player.y };
  let zoom = ZOOMS[0];

  function moveTo({ x, y }: Point): void {
    cursor = { x: clamp(x, 0, terrain.width), y: clamp(y, 0, terrain.height) };
  }

  function pan(seconds: number): void {
    const held = (way: Way): number => Number(flow.devices.isDown(MENU_BUTTONS[way]));
    const step = (PAN_SPEED * seconds) / zoom;
    moveTo({
      x: cursor.x + step * (held('right') - held('left')),
      y: cursor.y + step * (held('down') - held('up')),
    });
  }

  function togglePin(): void {
    const near = notes.pins.findIndex((pin) => distance(pin, cursor) * zoom < PIN_REACH);
    if (near < 0) notes.pins.push(cursor);
    else notes.pins.splice(near, 1);
  }

  function capture({ button }: Press): boolean {
    const opensMap = bindingsOf(flow.preferences.settings, 'exile').get('map')?.buttons.includes(button);
    if (ZOOM_BUTTONS.includes(button)) zoom = beside(ZOOMS, zoom, button === 'WheelUp' ? -1 : 1);
    else if (JOURNAL_BUTTONS.includes(button)) flow.open(() => journalScreen(flow, world, notes));
    else if (isMenuButton(button, 'pause')) leave();
    else if (isMenuButton(button, 'accept')) togglePin();
    else if (opensMap) leave();
    else return false;
    return true;
  }

  function area(): Area {
    const [width, height] = [SHEET.x / zoom, SHEET.y / zoom];
    const [left, top] = [Math.round(cursor.x - width / 2), Math.round(cursor.y - height / 2)];
    return { left, top, width, height };
  }

  return () => ({
    name: 'map',
    heading: hasSeen(world, cursor) ? regionAt(world.content, cursor).name : 'Unexplored',
    layout: 'chart',
    body: (
      <>
        <div class="goals gold">{goalsOf(world).join(' · ')}</div>
        <MapView world={world} area={area()} pins={notes.pins} onPoint={moveTo} />
        <footer>
          <CapAmong buttons={MENU_BUTTONS.accept} /> Pin <CapAmong buttons={ZOOM_BUTTONS} /> Zoom{' '}
          <CapAmong buttons={JOURNAL_BUTTONS} /> Journal and hints <CapAmong buttons={MENU_BUTTONS.back} />{' '}
          Back
        </footer>
      </>
    ),
    items: [],
    back: leave,
    capture,
    advance: pan,
  });
}
