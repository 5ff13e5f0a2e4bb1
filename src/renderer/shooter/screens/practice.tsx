/** The practice set-up screen. */
import { clamp } from '../../../game/core/maths.ts';
import { DIFFICULTIES } from '../../../game/core/mode.ts';
import { MAX_POWER } from '../../../game/shooter/rules/content.ts';
import type { Needs } from '../../play/services.ts';
import { beside, withBack } from '../../ui/items.tsx';
import type { Screen } from '../../ui/menu.ts';
import { Meter } from '../../ui/widgets.tsx';
import { catalogueOf } from '../catalogue.ts';
import { reachedSpots, stageTarget } from '../unlocks.ts';
import type { Choices } from './last-choices.ts';

type Deps = Needs<'book' | 'content' | 'menus' | 'runs'>;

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

  function changeStage(step: number): void {
    stage = beside(reached, stage, step);
    [spot] = spots[stage];
    power = stages[stage].power + 1;
  }

  function fly(): void {
    const setup = { difficulty, ships: [ship, ...usual.ships.slice(1)], start: { spot: spot.id, power } };
    deps.runs.play(stageTarget(stage), null, setup);
  }

  return () =>
    withBack(deps.menus, {
      name: 'practice',
      heading: 'Practice',
      layout: 'wide',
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
        { label: 'Ship', value: ship, adjust: (step) => (ship = beside(Object.keys(ships), ship, step)) },
        {
          label: 'Difficulty',
          value: difficulty,
          adjust: (step) => (difficulty = beside(DIFFICULTIES, difficulty, step)),
        },
      ],
    });
}
