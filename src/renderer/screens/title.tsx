import logo from '../../../resources/art/logo.svg';
import type { Flow } from './flow.ts';
import { levelsScreen } from './levels.tsx';
import type { Menu } from './menu.ts';
import { optionsScreen } from './options/options.tsx';
import { scoresScreen } from './scores.tsx';
import { difficultyScreen } from './shooter/launch.tsx';
import { practiceScreen } from './shooter/practice.tsx';
import { replaysScreen } from './shooter/replays.tsx';
import { usualChoices } from './shooter/usual.ts';
import { link, withBack } from './items.tsx';
import { offerSave, slotsScreen } from './saved-games.tsx';

function extrasScreen(flow: Flow): Menu {
  return withBack(flow, {
    name: 'extras',
    heading: 'Extras',
    items: [
      {
        label: 'Practice',
        hint: 'The shooter, from any spot that you have reached.',
        activate: () => flow.open(practiceScreen(flow, usualChoices(flow))),
      },
      {
        label: 'Replays',
        hint: 'Watch your runs, or take one over.',
        activate: () => flow.open(replaysScreen(flow)),
      },
      {
        label: 'Your levels',
        hint: 'Play what you have made.',
        activate: () => flow.open(levelsScreen(flow)),
      },
      {
        label: 'Proving ground',
        hint: 'Every weapon, and a room to play with each rule.',
        activate: () => flow.play('proving-ground', null),
      },
      {
        label: 'The old workings',
        hint: 'A short cave with a few puzzles.',
        activate: () => flow.play('old-workings', null),
      },
    ],
  });
}

export function titleScreen(flow: Flow): Menu {
  return {
    name: 'title',
    layout: 'open',
    course: 'falling',
    heading: <img src={logo} alt="Farfall" />,
    items: [
      {
        label: 'Shooter',
        hint: 'Fly the relief ship down through the blockade.',
        activate: () => offerSave(flow, 'shooter', () => flow.open(difficultyScreen(flow))),
      },
      {
        label: 'Exile',
        hint: 'Go below in a jetpack suit, and find the crew.',
        activate: () => flow.open(() => slotsScreen(flow)),
      },
      {
        label: 'Expedition',
        hint: 'A new planet every time. Follow the signal out.',
        activate: () => offerSave(flow, 'expedition', () => flow.play('expedition', 'expedition')),
      },
      link(flow, 'Extras', extrasScreen, 'Practice, replays, your own levels, and two small caves.'),
      link(flow, 'High scores', scoresScreen),
      link(flow, 'Options', optionsScreen),
      ...(flow.quit ? [{ label: 'Quit', activate: flow.quit }] : []),
    ],
  };
}
