/** Choosing a ship, and bringing in a second player with a device and a ship of their own. */
import type { JSX } from 'preact';
import type { ShipKind } from '../../../game/shooter/rules/content.ts';
import { bindingsOf } from '../../input/bindings.ts';
import { isMenuButton } from '../../input/buttons.ts';
import type { Press } from '../../input/devices.ts';
import type { SecondSeat } from '../../input/seating.ts';
import { Prompted } from '../caps.tsx';
import type { Flow } from '../flow.ts';
import { Icon } from '../icon.tsx';
import { withBack } from '../items.tsx';
import type { MenuItem, Screen } from '../menu.ts';
import { capitalised, Meter } from '../widgets.tsx';
import { catalogueOf } from './catalogue.ts';

/** Pixels a second for each segment of the speed bar. */
const SPEED_STEP = 60;

function ShipCard({ flow, name }: { flow: Flow; name: string }): JSX.Element {
  const { ships } = catalogueOf(flow.content);
  const ship = ships[name];
  const bar = (label: string, look: string, measure: (kind: ShipKind) => number): JSX.Element => (
    <div>
      <dt>{label}</dt>
      <dd>
        <Meter
          label={label}
          look={look}
          value={measure(ship)}
          most={Math.max(...Object.values(ships).map(measure))}
        />
      </dd>
    </div>
  );
  return (
    <div class="card ship">
      <Icon art={flow.art} name={`shooter/${name}`} />
      <p>{ship.about}</p>
      <dl>
        {bar('Speed', 'cyan', ({ speed }) => Math.round(speed / SPEED_STEP))}
        {bar('Hull', 'green', ({ hull }) => hull)}
        <div>
          <dt>Special weapon</dt>
          <dd>{ship.special.name}</dd>
        </div>
        <div>
          <dt>Bomb</dt>
          <dd>{ship.bomb.name}</dd>
        </div>
      </dl>
    </div>
  );
}

export function shipItems(flow: Flow, choose: (name: string) => void): MenuItem[] {
  return Object.keys(catalogueOf(flow.content).ships).map((name) => ({
    label: capitalised(name),
    detail: <ShipCard flow={flow} name={name} />,
    activate: () => choose(name),
  }));
}

/** Asks for a press on the second player's device, and then for their ship. */
export function joinScreen(flow: Flow, join: (ship: string) => void): Screen {
  const first = flow.devices.latest ?? flow.devices.keys;
  const sharedFire = bindingsOf(flow.preferences.settings, 'second').get('fire')?.buttons ?? [];

  function seatFor({ button, source }: Press): SecondSeat | null {
    if (source === first) return sharedFire.includes(button) ? 'shared-keys' : null;
    // The mouse, and the back button on any device, still work the menu.
    return button.startsWith('Mouse') || isMenuButton(button, 'back') ? null : source;
  }

  const shipScreen =
    (seat: SecondSeat): Screen =>
    () =>
      withBack(flow, {
        name: 'second-ship',
        // Not the first player's default, so that the two are easy to tell apart.
        start: 1,
        heading: 'Player 2',
        items: shipItems(flow, (ship) => {
          flow.seating.choose(seat);
          flow.close();
          // Another item has taken the place of the one that led here, and must not be chosen by mistake.
          flow.focus(0);
          join(ship);
        }),
      });

  return () =>
    withBack(flow, {
      name: 'join',
      heading: 'Player 2',
      layout: 'notice',
      body: (
        <div class="story">
          <p>
            {first.pad ? (
              'Press a button on another pad, or a key on the keyboard.'
            ) : (
              <Prompted
                text="Press a button on a pad, or {fire} to share the keyboard and fly with {move}."
                scheme="second"
              />
            )}
          </p>
          <p class="aside">
            You share one score, and each power-up serves you both. If one ship is lost, the next repair
            brings it back.
          </p>
        </div>
      ),
      items: [],
      capture(press) {
        const seat = seatFor(press);
        if (!seat) return false;
        flow.close();
        flow.open(shipScreen(seat));
        return true;
      },
    });
}
