/** Choosing a ship, and bringing in a second player with a device and a ship of their own. */
import type { JSX } from 'preact';
import type { Difficulty } from '../../../game/core/mode.ts';
import type { Bomb, ShipKind } from '../../../game/shooter/rules/content.ts';
import { bindingsOf } from '../../input/bindings.ts';
import { isMenuButton } from '../../input/buttons.ts';
import type { Press } from '../../input/devices.ts';
import type { SecondSeat } from '../../input/seating.ts';
import { Prompted } from '../caps.tsx';
import type { Flow } from '../flow.ts';
import { Icon } from '../icon.tsx';
import { withBack } from '../items.tsx';
import type { Menu, Screen } from '../menu.ts';
import { capitalised, Fact, Meter } from '../widgets.tsx';
import { catalogueOf } from './catalogue.ts';
import { ShowroomView } from './showroom-view.tsx';
import { ShowroomWindow } from './showroom.ts';

/** Pixels a second for each segment of the speed bar. */
const SPEED_STEP = 60;

const BOMB_EFFECTS: Record<Bomb['shape'], string> = {
  field: 'hurts all in sight',
  column: 'burns all ahead',
  bubble: 'a shield to ram with',
};

interface CardProps {
  readonly flow: Flow;
  readonly showrooms: ShowroomWindow;
  readonly name: string;
  readonly difficulty: Difficulty;
}

function ShipCard({ flow, showrooms, name, difficulty }: CardProps): JSX.Element {
  const showroom = showrooms.showing({ shows: 'guns', difficulty, ship: name });
  const { ships } = showroom.world.content;
  const ship = ships[name];
  const bar = (label: string, look: string, measure: (kind: ShipKind) => number): JSX.Element => (
    <Fact name={label}>
      <Meter
        label={label}
        look={look}
        value={measure(ship)}
        most={Math.max(...Object.values(ships).map(measure))}
      />
    </Fact>
  );
  return (
    <div class="exhibit">
      <ShowroomView flow={flow} showroom={showroom} />
      <div class="card">
        <Icon art={flow.art} name={`shooter/${name}`} />
        <p>{ship.about}</p>
        <dl>
          {bar('Speed', 'cyan', ({ speed }) => Math.round(speed / SPEED_STEP))}
          {bar('Hull', 'green', ({ hull }) => hull)}
          <Fact name="Special">{ship.special.name}</Fact>
          <Fact name="Bomb">
            {ship.bomb.name}: {BOMB_EFFECTS[ship.bomb.shape]}
          </Fact>
        </dl>
      </div>
    </div>
  );
}

/** The part of a menu that offers the ships, each shown firing. */
export function shipChoice(
  flow: Flow,
  difficulty: Difficulty,
  choose: (name: string) => void,
): () => Pick<Menu, 'items' | 'layout' | 'advance'> {
  const showrooms = new ShowroomWindow(flow.content);
  return () => ({
    layout: 'showcase',
    items: Object.keys(catalogueOf(flow.content).ships).map((name) => ({
      label: capitalised(name),
      detail: <ShipCard flow={flow} showrooms={showrooms} name={name} difficulty={difficulty} />,
      activate: () => choose(name),
    })),
    advance: (seconds) => showrooms.advance(seconds),
  });
}

/** Asks for a press on the second player's device, and then for their ship. */
export function joinScreen(flow: Flow, difficulty: Difficulty, join: (ship: string) => void): Screen {
  const first = flow.devices.latest ?? flow.devices.keys;
  const sharedFire = bindingsOf(flow.preferences.settings, 'second').get('fire')?.buttons ?? [];

  function seatFor({ button, source }: Press): SecondSeat | null {
    if (source === first) return sharedFire.includes(button) ? 'shared-keys' : null;
    // The mouse, and the back button on any device, still work the menu.
    return button.startsWith('Mouse') || isMenuButton(button, 'back') ? null : source;
  }

  function shipScreen(seat: SecondSeat): Screen {
    const ships = shipChoice(flow, difficulty, (ship) => {
      flow.seating.choose(seat);
      flow.close();
      // Another item has taken the place of the one that led here, and must not be chosen by mistake.
      flow.focus(0);
      join(ship);
    });
    // It starts on another ship than the first player's default, so that the two are easy to tell apart.
    return () => withBack(flow, { ...ships(), name: 'second-ship', heading: 'Player 2', start: 1 });
  }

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
