/** The last screen before a run. */
import type { JSX } from 'preact';
import layers from '../../../../resources/backdrops/layers.svg';
import { ENDLESS_LEGS } from '../../../game/shooter/worldgen/remix.ts';
import type { Needs } from '../../play/services.ts';
import { withBack } from '../../ui/items.tsx';
import { Prompted } from '../../ui/key-caps.tsx';
import type { Menu } from '../../ui/menu.ts';
import { catalogueOf } from '../catalogue.ts';
import { Picture } from '../pictures/picture.tsx';
import { paintWayDown } from '../pictures/scenes.ts';
import { CONTEST_TITLES, type OpenContest } from './contest-names.ts';
import { ContestPicture } from './contest-picture.tsx';

type Deps = Needs<'art' | 'content' | 'menus'>;

const STORIES: Readonly<Record<OpenContest, readonly string[]>> = {
  arcade: [
    'Ninety days ago, five surveyors landed on Farfall. Their last message was: “It seems to be expecting us.”',
    'Then its old defences woke, all six layers of them. You are the relief. Nobody is coming after you.',
  ],
  endless: [
    'The blockade has been shuffled, and this time there is no ground under it.',
    `There are ${ENDLESS_LEGS} legs, each with a keeper at its end, and each faster than the last. See how far you get.`,
  ],
  daily: [
    'Everyone who flies today meets the same waves, in the same order, on Normal.',
    'Try as often as you like. Tomorrow brings a new sky, and an empty table.',
  ],
  'boss-rush': [
    'The six who keep the layers have sent their fleets home, and will see you in person.',
    'There is little to throw but what you can tear off them.',
  ],
};
const TOW_LINE = 'You have a tow line: hold {tow} to catch a wreck and whirl it, and let go to throw it.';

function LayersPicture({ deps, ship }: { deps: Deps; ship: string }): JSX.Element {
  return (
    <Picture deps={deps} backdrop={layers} shows={ship} paint={(brush) => paintWayDown(brush, ship)}>
      <ol class="layers">
        {catalogueOf(deps.content).stages.map(({ name }, index) => (
          <li>
            <b class="gold">{index + 1}</b> {name}
          </li>
        ))}
      </ol>
    </Picture>
  );
}

export function briefingScreen(deps: Deps, contest: OpenContest, ship: string, launch: () => void): Menu {
  const isArcade = contest === 'arcade';
  return withBack(deps.menus, {
    name: 'briefing',
    heading: isArcade ? 'Briefing' : CONTEST_TITLES[contest],
    layout: 'poster',
    picture: isArcade ? (
      <LayersPicture deps={deps} ship={ship} />
    ) : (
      <ContestPicture deps={deps} contest={contest} ship={ship} />
    ),
    body: (
      <div class="orders">
        {STORIES[contest].map((paragraph) => (
          <p>{paragraph}</p>
        ))}
        <p class="cyan">
          <Prompted text={TOW_LINE} scheme="shooter" />
        </p>
        {isArcade && <p class="aside">Skim past shots to build Nerve, which multiplies your score.</p>}
      </div>
    ),
    items: [{ label: 'Launch', activate: launch }],
  });
}
