/** Ship selection, and the screens on which player 2 joins. */
import type { JSX } from 'preact';
import type { Difficulty } from '../../../game/core/mode.ts';
import type { Bomb, ShipKind } from '../../../game/shooter/rules/content.ts';
import { bindingsOf } from '../../input/bindings.ts';
import { isMenuButton } from '../../input/buttons.ts';
import type { Press } from '../../input/devices.ts';
import type { SecondSeat } from '../../input/seating.ts';
import type { Needs } from '../../play/services.ts';
import { Prompted } from '../../ui/key-caps.tsx';
import { Icon } from '../../ui/icon.tsx';
import { withBack } from '../../ui/items.tsx';
import type { Menu, Screen } from '../../ui/menu.ts';
import { capitalised, Fact, Meter } from '../../ui/widgets.tsx';
import { catalogueOf } from '../catalogue.ts';
import { clashOfKeys } from './seats.tsx';
import { ShowroomView } from './showroom-view.tsx';
import { ShowroomPlayer } from './showroom.ts';

type Deps = Needs<'art' | 'content' | 'devices' | 'menus' | 'preferences' | 'seating'>;

/** Speed per segment of the speed bar, in px/s. */
const SPEED_STEP = 60;

const BOMB_EFFECTS: Record<Bomb['shape'], string> = {
  field: 'hurts all in sight',
  column: 'burns all ahead',
  bubble: 'a shield to ram with',
};

interface CardProps {
  readonly deps: Deps;
  readonly showrooms: ShowroomPlayer;
  readonly name: string;
  readonly difficulty: Difficulty;
}

function ShipCard({ deps, showrooms, name, difficulty }: CardProps): JSX.Element {
  const showroom = showrooms.showing({ shows: 'guns', difficulty, ship: name });
  const { ships } = showroom.world.content;
  const ship = ships[name];
  const bar = (label: string, look: string, measure: (kind: ShipKind) => number): JSX.Element => (
    <Fact name={label}>
      <Meter
        label={label}
        look={look}
        value={measure(ship)}
        max={Math.max(...Object.values(ships).map(measure))}
      />
    </Fact>
  );
  return (
    <div class="exhibit">
      <ShowroomView deps={deps} showroom={showroom} />
      <div class="card">
        <Icon art={deps.art} name={`shooter/${name}`} />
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

/** The menu fields for ship selection, with a live preview of each ship firing. */
export function shipChoice(
  deps: Deps,
  difficulty: Difficulty,
  choose: (name: string) => void,
): () => Pick<Menu, 'items' | 'layout' | 'advance'> {
  const showrooms = new ShowroomPlayer(deps.content);
  return () => ({
    layout: 'showcase',
    items: Object.keys(catalogueOf(deps.content).ships).map((name) => ({
      label: capitalised(name),
      detail: <ShipCard deps={deps} showrooms={showrooms} name={name} difficulty={difficulty} />,
      activate: () => choose(name),
    })),
    advance: (seconds) => showrooms.advance(seconds),
  });
}

/** Asks for a press on the second player's device, and then for their ship. The focus returns to item `home`. */
export function joinScreen(
  deps: Deps,
  difficulty: Difficulty,
  join: (ship: string) => void,
  home = 0,
): Screen {
  const first = deps.devices.latest ?? deps.devices.keys;
  const sharedFire = bindingsOf(deps.preferences.settings, 'second').get('fire')?.buttons ?? [];
  const clash = clashOfKeys(deps.preferences.settings);

  function seatFor({ button, source }: Press): SecondSeat | null {
    if (source === first) return sharedFire.includes(button) ? 'shared-keys' : null;
    // The mouse, and the back button on any device, still control the menu.
    return button.startsWith('Mouse') || isMenuButton(button, 'back') ? null : source;
  }

  function shipScreen(seat: SecondSeat): Screen {
    const ships = shipChoice(deps, difficulty, (ship) => {
      deps.seating.choose(seat);
      deps.menus.close();
      // The "Add player 2" item has been replaced, so move the focus away to avoid choosing the new one by mistake.
      deps.menus.focus(home);
      join(ship);
    });
    // Default to a different ship from player 1's default, so that the two are easy to tell apart.
    return () => withBack(deps.menus, { ...ships(), name: 'second-ship', heading: 'Player 2', start: 1 });
  }

  return () =>
    withBack(deps.menus, {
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
          {!first.pad && clash !== null && <p role="alert">{clash}</p>}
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
        deps.menus.close();
        deps.menus.open(shipScreen(seat));
        return true;
      },
    });
}
