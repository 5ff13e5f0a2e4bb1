import logo from '../../../resources/art/logo.svg';
import { offerSave, slotsScreen } from '../play/saved-games.tsx';
import type { Needs, NeedsOf } from '../play/services.ts';
import { lastChoices } from '../shooter/screens/last-choices.ts';
import { difficultyScreen } from '../shooter/screens/launch.tsx';
import { practiceScreen } from '../shooter/screens/practice.tsx';
import { replaysScreen } from '../shooter/screens/replays.tsx';
import { scoresScreen } from '../shooter/screens/scores.tsx';
import { link, withBack } from '../ui/items.tsx';
import type { Menu } from '../ui/menu.ts';
import { levelsScreen } from './levels.tsx';
import { optionsScreen } from './options/options.tsx';

type Deps = Needs<'replays'> & NeedsOf<typeof difficultyScreen | typeof optionsScreen>;

function extrasScreen(deps: Deps): Menu {
  return withBack(deps.menus, {
    name: 'extras',
    heading: 'Extras',
    items: [
      {
        label: 'Practice',
        hint: 'The shooter, from any spot that you have reached.',
        activate: () => deps.menus.open(practiceScreen(deps, lastChoices(deps))),
      },
      {
        label: 'Replays',
        hint: 'Watch your runs, or take one over.',
        activate: () => deps.menus.open(replaysScreen(deps)),
      },
      {
        label: 'Your levels',
        hint: 'Play what you have made.',
        activate: () => deps.menus.open(levelsScreen(deps)),
      },
      {
        label: 'Proving ground',
        hint: 'Every weapon, and a room to play with each rule.',
        activate: () => deps.runs.play('proving-ground', null),
      },
      {
        label: 'The old workings',
        hint: 'A short cave with a few puzzles.',
        activate: () => deps.runs.play('old-workings', null),
      },
    ],
  });
}

export function titleScreen(deps: Deps): Menu {
  const { quit } = deps.platform;
  return {
    name: 'title',
    layout: 'open',
    course: 'falling',
    heading: <img src={logo} alt="Farfall" />,
    items: [
      {
        label: 'Shooter',
        hint: 'Fly the relief ship down through the blockade.',
        activate: () => offerSave(deps, 'shooter', () => deps.menus.open(difficultyScreen(deps))),
      },
      {
        label: 'Exile',
        hint: 'Go below in a jetpack suit, and find the crew.',
        activate: () => deps.menus.open(() => slotsScreen(deps)),
      },
      {
        label: 'Expedition',
        hint: 'A new planet every time. Follow the signal out.',
        activate: () => offerSave(deps, 'expedition', () => deps.runs.play('expedition', 'expedition')),
      },
      link(
        deps.menus,
        'Extras',
        () => extrasScreen(deps),
        'Practice, replays, your own levels, and two small caves.',
      ),
      link(deps.menus, 'High scores', () => scoresScreen(deps)),
      link(deps.menus, 'Options', () => optionsScreen(deps)),
      ...(quit ? [{ label: 'Quit', activate: () => void quit() }] : []),
    ],
  };
}
