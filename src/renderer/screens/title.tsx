import logo from '../../../resources/art/logo.svg';
import { lobbyScreen } from '../exile/expedition/lobby.tsx';
import { cavesForTwoScreen } from '../exile/screens/caves-for-two.ts';
import { ART_BUNDLE } from '../exile/units.ts';
import { slotsScreen } from '../play/saved-games.tsx';
import type { Needs, NeedsOf } from '../play/services.ts';
import { CAMPAIGN_SLOTS } from '../profile/saves.ts';
import { contestsScreen } from '../shooter/screens/contests.tsx';
import { lastChoices } from '../shooter/screens/last-choices.ts';
import { practiceScreen } from '../shooter/screens/practice.tsx';
import { replaysScreen } from '../shooter/screens/replays.tsx';
import { scoresScreen } from '../shooter/screens/scores.tsx';
import { link, withBack } from '../ui/items.tsx';
import { type Menu, type Screen } from '../ui/menu.ts';
import { levelsScreen } from './levels.tsx';
import { optionsScreen } from './options/options.tsx';

type Deps = Needs<'replays'> & NeedsOf<typeof contestsScreen | typeof optionsScreen>;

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
      link(
        deps.menus,
        'Caves for two',
        () => cavesForTwoScreen(deps),
        'Six short caves that need two players.',
      ),
    ],
  });
}

export function titleScreen(deps: Deps): Menu {
  const { quit } = deps.platform;
  const { lastSlot } = deps.preferences.settings;
  // The caves' art loads while the player chooses.
  function openCaves(screen: Screen): void {
    deps.art.request(ART_BUNDLE);
    deps.menus.open(screen);
  }
  return {
    name: 'title',
    layout: 'open',
    course: 'falling',
    // The modes are the first three items.
    start: lastSlot === 'expedition' ? 2 : Number(CAMPAIGN_SLOTS.some((name) => name === lastSlot)),
    heading: <img src={logo} alt="Farfall" />,
    items: [
      link(
        deps.menus,
        'Shooter',
        () => contestsScreen(deps),
        'Fly the relief ship down through the blockade.',
      ),
      {
        label: 'Exile',
        hint: 'Go below in a jetpack suit, and find the crew. For one or two.',
        activate: () => openCaves(() => slotsScreen(deps)),
      },
      {
        label: 'Expedition',
        hint: 'A new planet, a heavy prize, and few second chances.',
        activate: () => openCaves(lobbyScreen(deps)),
      },
      link(
        deps.menus,
        'Extras',
        () => extrasScreen(deps),
        'Practice, replays, your own levels, and small caves for one or two.',
      ),
      { label: 'High scores', activate: () => deps.menus.open(scoresScreen(deps)) },
      link(deps.menus, 'Options', () => optionsScreen(deps)),
      ...(quit ? [{ label: 'Quit', activate: () => void quit() }] : []),
    ],
  };
}
