/** The screens before a run: difficulty, ship and briefing. */
import { DIFFICULTIES, type Difficulty } from '../../../game/core/mode.ts';
import type { Needs } from '../../play/services.ts';
import { CONTEST_SLOTS } from '../../profile/saves.ts';
import { withBack } from '../../ui/items.tsx';
import type { MenuItem, Screen } from '../../ui/menu.ts';
import { capitalised } from '../../ui/widgets.tsx';
import { catalogueOf } from '../catalogue.ts';
import { briefingScreen } from './briefing.tsx';
import type { OpenContest } from './contest-names.ts';
import { today } from '../../ui/days.ts';
import { DAILY_DIFFICULTY } from './days.ts';
import { DifficultyCard } from './difficulty-card.tsx';
import { practiceScreen } from './practice.tsx';
import { joinScreen, shipChoice } from './ships.tsx';
import { ShowroomPlayer } from './showroom.ts';
import { rememberChoices, lastChoices, type Choices } from './last-choices.ts';

type Deps = Needs<'art' | 'book' | 'content' | 'devices' | 'menus' | 'preferences' | 'runs' | 'seating'>;

const TARGETS: Readonly<Record<OpenContest, string>> = {
  arcade: 'shooter',
  endless: 'endless',
  daily: 'endless',
  'boss-rush': 'boss-rush',
};

function shipScreen(deps: Deps, contest: OpenContest, difficulty: Difficulty): Screen {
  const [usualShip] = lastChoices(deps).ships;
  let secondShip: string | null = null;
  const setupWith = (ship: string): Choices => ({
    difficulty,
    ships: secondShip === null ? [ship] : [ship, secondShip],
  });

  function launch(ship: string): void {
    const choices = setupWith(ship);
    const isDaily = contest === 'daily';
    // The difficulty of Today's run is not the player's choice.
    rememberChoices(deps, isDaily ? { ...lastChoices(deps), ships: choices.ships } : choices);
    deps.runs.play(TARGETS[contest], CONTEST_SLOTS[contest], {
      ...choices,
      contest,
      ...(isDaily && { seed: today() }),
    });
  }

  function choose(ship: string): void {
    deps.menus.open(() => briefingScreen(deps, contest, ship, () => launch(ship)));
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

function difficultyScreen(deps: Deps, contest: OpenContest): Screen {
  const showrooms = new ShowroomPlayer(deps.content);
  return () =>
    withBack(deps.menus, {
      name: 'difficulty',
      heading: 'Difficulty',
      layout: 'showcase',
      items: DIFFICULTIES.map((difficulty) => ({
        label: capitalised(difficulty),
        hint: 'On any of them, you can continue as often as you like.',
        detail: (
          <DifficultyCard deps={deps} showrooms={showrooms} contest={contest} difficulty={difficulty} />
        ),
        activate: () => deps.menus.open(shipScreen(deps, contest, difficulty)),
      })),
      start: DIFFICULTIES.indexOf(deps.preferences.settings.difficulty),
      advance: (seconds) => showrooms.advance(seconds),
    });
}

/** The first screen on the way to a new run. */
export function launchScreen(deps: Deps, contest: OpenContest): Screen {
  return contest === 'daily' ? shipScreen(deps, contest, DAILY_DIFFICULTY) : difficultyScreen(deps, contest);
}
