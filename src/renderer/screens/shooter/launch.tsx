/** From the title into a run: difficulty, ships and the briefing. */
import { DIFFICULTIES, type Difficulty } from '../../../game/core/mode.ts';
import type { Flow } from '../flow.ts';
import { beside, withBack } from '../items.tsx';
import type { Menu, MenuItem, Screen } from '../menu.ts';
import { capitalised } from '../widgets.tsx';
import { catalogueOf } from './catalogue.ts';
import { joinScreen, shipItems } from './ships.tsx';

const DIFFICULTY_HINTS: Record<Difficulty, string> = {
  easy: 'Thin, slow fire, and a thick hull.',
  normal: 'The blockade as it was built.',
  hard: 'Denser patterns, and less hull.',
  extreme: 'Nobody is expected back.',
};

const WHOLE_RUN = 'shooter';

/** The name under which a stage is unlocked, and started alone. */
export function stageTarget(stage: number): string {
  return `${WHOLE_RUN}:${stage + 1}`;
}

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
  const { stages } = catalogueOf(flow.content);
  const targets = stages.map((_, stage) => stageTarget(stage));
  const reached = targets.filter((target) => flow.book.records.unlocks.includes(target));
  let target = WHOLE_RUN;
  let secondShip: string | null = null;

  function choose(ship: string): void {
    const setup = { difficulty, ships: secondShip === null ? [ship] : [ship, secondShip] };
    if (target === WHOLE_RUN)
      flow.open(() => briefingScreen(flow, () => flow.play(target, 'shooter', setup)));
    else flow.play(target, null, setup);
  }

  const secondPlayer = (): MenuItem =>
    secondShip === null
      ? { label: 'Add player 2', activate: () => flow.open(joinScreen(flow, (ship) => (secondShip = ship))) }
      : {
          label: `Player 2: ${secondShip}`,
          hint: 'Choose this to fly alone.',
          activate: () => (secondShip = null),
        };

  const route = (): MenuItem => ({
    label: 'Fly',
    value: target === WHOLE_RUN ? 'All' : `Stage ${targets.indexOf(target) + 1}`,
    hint:
      target === WHOLE_RUN
        ? 'Or practise a stage that you have reached.'
        : `${stages[targets.indexOf(target)].name} alone. It enters no score.`,
    adjust: (step) => (target = beside([WHOLE_RUN, ...reached], target, step)),
  });

  return () =>
    withBack(flow, {
      name: 'hangar',
      heading: secondShip === null ? 'Your ship' : 'Player 1',
      items: [...shipItems(flow, choose), secondPlayer(), ...(reached.length > 0 ? [route()] : [])],
    });
}

export function difficultyScreen(flow: Flow): Menu {
  return withBack(flow, {
    name: 'difficulty',
    heading: 'Difficulty',
    items: DIFFICULTIES.map((difficulty) => ({
      label: capitalised(difficulty),
      hint: DIFFICULTY_HINTS[difficulty],
      activate: () => flow.open(hangarScreen(flow, difficulty)),
    })),
    start: DIFFICULTIES.indexOf('normal'),
  });
}
