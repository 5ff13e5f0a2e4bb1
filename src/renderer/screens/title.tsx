import logo from '../../../resources/art/logo.svg';
import { DIFFICULTIES, type Difficulty } from '../../game/core/mode.ts';
import type { Flow } from './flow.ts';
import type { Menu } from './menu.ts';
import { optionsScreen } from './options/options.tsx';
import { scoresScreen } from './scores.tsx';
import { link } from './items.tsx';
import { offerSave, slotsScreen } from './saved-games.tsx';

const DIFFICULTY_HINTS: Record<Difficulty, string> = {
  easy: 'Thin, slow fire, and a thick hull.',
  normal: 'The blockade as it was built.',
  hard: 'Denser patterns, and less hull.',
  extreme: 'Nobody is expected back.',
};

function difficultyScreen(flow: Flow): Menu {
  return {
    name: 'difficulty',
    heading: 'Difficulty',
    items: DIFFICULTIES.map((difficulty) => ({
      label: difficulty[0].toUpperCase() + difficulty.slice(1),
      hint: DIFFICULTY_HINTS[difficulty],
      activate: () => flow.play('shooter', 'shooter', { difficulty }),
    })),
    start: DIFFICULTIES.indexOf('normal'),
    back: () => flow.close(),
  };
}

export function titleScreen(flow: Flow): Menu {
  return {
    name: 'title',
    layout: 'open',
    heading: <img src={logo} alt="Farfall" />,
    items: [
      {
        label: 'Shooter',
        hint: 'Fly the relief ship down through the blockade.',
        activate: () => offerSave(flow, 'shooter', () => flow.open(() => difficultyScreen(flow))),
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
      {
        label: 'Proving ground',
        hint: 'Every weapon, and a room to play with each rule.',
        activate: () => flow.play('proving-ground', null),
      },
      link(flow, 'High scores', scoresScreen),
      link(flow, 'Options', optionsScreen),
      ...(flow.quit ? [{ label: 'Quit', activate: flow.quit }] : []),
    ],
  };
}
