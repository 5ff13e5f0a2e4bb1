/** From the title into a run: difficulty, ships and the briefing. */
import { DIFFICULTIES, type Difficulty } from '../../../game/core/mode.ts';
import type { Flow } from '../flow.ts';
import { withBack } from '../items.tsx';
import type { Menu, MenuItem, Screen } from '../menu.ts';
import { capitalised } from '../widgets.tsx';
import { catalogueOf } from './catalogue.ts';
import { DifficultyCard } from './difficulty-card.tsx';
import { practiceScreen } from './practice.tsx';
import { joinScreen, shipChoice } from './ships.tsx';
import { ShowroomWindow } from './showroom.ts';
import { noteChoices, usualChoices, type Choices } from './usual.ts';

function briefingScreen(flow: Flow, launch: () => void): Menu {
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
    back: () => flow.close(),
  };
}

function hangarScreen(flow: Flow, difficulty: Difficulty): Screen {
  const [usualShip] = usualChoices(flow).ships;
  let secondShip: string | null = null;
  const setupWith = (ship: string): Choices => ({
    difficulty,
    ships: secondShip === null ? [ship] : [ship, secondShip],
  });

  function launch(ship: string): void {
    noteChoices(flow, setupWith(ship));
    flow.play('shooter', 'shooter', setupWith(ship));
  }

  function choose(ship: string): void {
    flow.open(() => briefingScreen(flow, () => launch(ship)));
  }

  const secondPlayer = (): MenuItem =>
    secondShip === null
      ? {
          label: 'Add player 2',
          activate: () => flow.open(joinScreen(flow, difficulty, (ship) => (secondShip = ship))),
        }
      : {
          label: `Player 2: ${secondShip}`,
          hint: 'Choose this to fly alone.',
          activate: () => (secondShip = null),
        };

  const practice: MenuItem = {
    label: 'Practice',
    hint: 'From any spot that you have reached.',
    activate: () => flow.open(practiceScreen(flow, setupWith(usualShip))),
  };

  const choice = shipChoice(flow, difficulty, choose);
  return () => {
    const ships = choice();
    return withBack(flow, {
      ...ships,
      name: 'hangar',
      heading: secondShip === null ? 'Your ship' : 'Player 1',
      items: [...ships.items, secondPlayer(), practice],
      start: Object.keys(catalogueOf(flow.content).ships).indexOf(usualShip),
    });
  };
}

export function difficultyScreen(flow: Flow): Screen {
  const showrooms = new ShowroomWindow(flow.content);
  return () =>
    withBack(flow, {
      name: 'difficulty',
      heading: 'Difficulty',
      layout: 'showcase',
      items: DIFFICULTIES.map((difficulty) => ({
        label: capitalised(difficulty),
        hint: 'On any of them, you can continue as often as you like.',
        detail: <DifficultyCard flow={flow} showrooms={showrooms} difficulty={difficulty} />,
        activate: () => flow.open(hangarScreen(flow, difficulty)),
      })),
      start: DIFFICULTIES.indexOf(flow.preferences.settings.difficulty),
      advance: (seconds) => showrooms.advance(seconds),
    });
}
