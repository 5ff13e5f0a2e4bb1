/** The practice set-up screen. */
import type { JSX } from 'preact';
import { clamp } from '../../../game/core/maths.ts';
import { DIFFICULTIES } from '../../../game/core/mode.ts';
import { MAX_POWER } from '../../../game/shooter/rules/content.ts';
import type { Needs } from '../../play/services.ts';
import { beside, link, withBack } from '../../ui/items.tsx';
import type { Menu, Screen } from '../../ui/menu.ts';
import { Meter } from '../../ui/widgets.tsx';
import { catalogueOf } from '../catalogue.ts';
import { Picture } from '../pictures/picture.tsx';
import { paintEncounter } from '../pictures/scenes.ts';
import { readShooterArt } from '../shooter-art.ts';
import { bundlesOf } from '../stage-art.ts';
import { reachedSpots, stageTarget } from '../unlocks.ts';
import type { Choices } from './last-choices.ts';

type Deps = Needs<'art' | 'book' | 'content' | 'menus' | 'runs'>;

/** Each item puts a fitting into `fitted`, or takes it out. */
function fittingsScreen(deps: Deps, fitted: Set<string>, picture: JSX.Element): Menu {
  return withBack(deps.menus, {
    name: 'practice-fittings',
    heading: 'Fittings',
    layout: 'poster',
    picture,
    items: catalogueOf(deps.content).fittings.map(({ name, title, about }) => ({
      label: title,
      hint: about,
      value: fitted.has(name) ? 'On' : 'Off',
      adjust: () => fitted.delete(name) || fitted.add(name),
    })),
  });
}

/** Defaults to the furthest spot reached, since that is where the player got stuck. */
export function practiceScreen(deps: Deps, usual: Choices): Screen {
  const { stages, ships } = catalogueOf(deps.content);
  const spots = stages.map((stage, index) => reachedSpots(deps.book.records, stage, index));
  const reached = [...stages.keys()].filter((index) => spots[index].length > 0);
  let stage = Math.max(...reached);
  let spot = spots[stage][spots[stage].length - 1];
  let power = stages[stage].power + 1;
  let { difficulty } = usual;
  let [ship] = usual.ships;
  const fitted = new Set<string>();

  function changeStage(step: number): void {
    stage = beside(reached, stage, step);
    [spot] = spots[stage];
    power = stages[stage].power + 1;
    // Or else looking through the stages would hold the art of them all.
    deps.art.keepOnly(bundlesOf(stages[stage], readShooterArt(deps.content)));
  }

  function picture(boss: string | null): JSX.Element {
    const shown = stages[stage];
    return (
      <Picture
        deps={deps}
        backdrop={{ stage: shown, stretch: spot.cue }}
        shows={[boss, ship, ...fitted].join()}
        paint={(brush) =>
          paintEncounter(brush, shown, boss === null ? null : shown.enemies[boss], ship, [...fitted])
        }
      />
    );
  }

  function fly(): void {
    const setup = { difficulty, ships: [ship, ...usual.ships.slice(1)], start: { spot: spot.id, power } };
    deps.runs.play(stageTarget(stage), null, { ...setup, fittings: [...fitted] });
  }

  return () =>
    withBack(deps.menus, {
      name: 'practice',
      heading: 'Practice',
      layout: 'poster',
      picture: picture(spot.boss),
      items: [
        { label: 'Fly', hint: 'You can rewind up to ten seconds. It enters no score table.', activate: fly },
        {
          label: 'Stage',
          value: stages[stage].name,
          hint: 'Any that you have reached.',
          adjust: changeStage,
        },
        {
          label: 'From',
          value: spot.title,
          hint: `${spots[stage].indexOf(spot) + 1} of the ${spots[stage].length} spots that you have reached here.`,
          adjust: (step) => (spot = beside(spots[stage], spot, step)),
        },
        {
          label: 'Power',
          value: <Meter label="Power" look="cyan" value={power} max={MAX_POWER} />,
          adjust: (step) => (power = clamp(power + step, 1, MAX_POWER)),
        },
        {
          ...link(
            deps.menus,
            'Fittings',
            () => fittingsScreen(deps, fitted, picture(null)),
            'Start with any of them, for free.',
          ),
          value: fitted.size === 0 ? 'None' : `${fitted.size} fitted`,
        },
        { label: 'Ship', value: ship, adjust: (step) => (ship = beside(Object.keys(ships), ship, step)) },
        {
          label: 'Difficulty',
          value: difficulty,
          adjust: (step) => (difficulty = beside(DIFFICULTIES, difficulty, step)),
        },
      ],
    });
}
