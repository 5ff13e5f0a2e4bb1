/** The screens before a run: difficulty, ship and briefing. */
import { DIFFICULTIES, type Difficulty } from '../../../game/core/mode.ts';
import type { Needs } from '../../play/services.ts';
import { withBack } from '../../ui/items.tsx';
import type { Menu, MenuItem, Screen } from '../../ui/menu.ts';
import { capitalised } from '../../ui/widgets.tsx';
import { catalogueOf } from '../catalogue.ts';
import { DifficultyCard } from './difficulty-card.tsx';
import { practiceScreen } from './practice.tsx';
import { joinScreen, shipChoice } from './ships.tsx';
import { ShowroomPlayer } from './showroom.ts';
import { rememberChoices, lastChoices, type Choices } from './last-choices.ts';

type Deps = Needs<'art' | 'book' | 'content' | 'devices' | 'menus' | 'preferences' | 'runs' | 'seating'>;

function briefingScreen(deps: Deps, launch: () => void): Menu {
  return {
    name: 'briefing',
    heading: 'Briefing',
    layout: 'notice',
    body: (
      <div class="story">
        <p>
          Ninety days ago, five surveyors landed on Farfall. Their last message was: “It seems to be expecting
          us.”
        </p>
        <p>
          Then the planet’s old defences woke, all six layers of them, from deep space down to the ground.
        </p>
        <p>You are the relief. Nobody is coming after you.</p>
        <p class="aside">Skim past enemy shots to build Nerve, which multiplies your score.</p>
      </div>
    ),
    items: [{ label: 'Launch', activate: launch }],
    back: () => deps.menus.close(),
  };
}

function hangarScreen(deps: Deps, difficulty: Difficulty): Screen {
  const [usualShip] = lastChoices(deps).ships;
  let secondShip: string | null = null;
  const setupWith = (ship: string): Choices => ({
    difficulty,
    ships: secondShip === null ? [ship] : [ship, secondShip],
  });

  function launch(ship: string): void {
    rememberChoices(deps, setupWith(ship));
    deps.runs.play('shooter', 'shooter', setupWith(ship));
  }

  function choose(ship: string): void {
    deps.menus.open(() => briefingScreen(deps, () => launch(ship)));
  }

  const secondPlayer = (): MenuItem =>
    secondShip === null
      ? {
          label: 'Add player 2',
          activate: () => deps.menus.open(joinScreen(deps, difficulty, (ship) => (secondShip = ship))),
        }
      : {
          label: `Player 2: ${secondShip}`,
          hint: 'Choose this to fly alone.',
          activate: () => (secondShip = null),
        };

  const practice: MenuItem = {
    label: 'Practice',
    hint: 'From any spot that you have reached.',
    activate: () => deps.menus.open(practiceScreen(deps, setupWith(usualShip))),
  };

  const choice = shipChoice(deps, difficulty, choose);
  return () => {
    const ships = choice();
    return withBack(deps.menus, {
      ...ships,
      name: 'hangar',
      heading: secondShip === null ? 'Your ship' : 'Player 1',
      items: [...ships.items, secondPlayer(), practice],
      start: Object.keys(catalogueOf(deps.content).ships).indexOf(usualShip),
    });
  };
}

export function difficultyScreen(deps: Deps): Screen {
  const showrooms = new ShowroomPlayer(deps.content);
  return () =>
    withBack(deps.menus, {
      name: 'difficulty',
      heading: 'Difficulty',
      layout: 'showcase',
      items: DIFFICULTIES.map((difficulty) => ({
        label: capitalised(difficulty),
        hint: 'On any of them, you can continue as often as you like.',
        detail: <DifficultyCard deps={deps} showrooms={showrooms} difficulty={difficulty} />,
        activate: () => deps.menus.open(hangarScreen(deps, difficulty)),
      })),
      start: DIFFICULTIES.indexOf(deps.preferences.settings.difficulty),
      advance: (seconds) => showrooms.advance(seconds),
    });
}
