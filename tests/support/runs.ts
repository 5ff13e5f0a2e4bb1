/** Saves that are a moment away from the screens at the end of a run. */
import { DEFAULT_SETUP, type Difficulty } from '../../src/game/core/mode.ts';
import { campaignLevel, stageLevel, startRun } from '../../src/game/runner/levels.ts';
import { caveRun } from '../../src/game/runner/run.ts';
import { writeSave } from '../../src/game/runner/save/write-save.ts';
import { newCampaign, routeOf, worldAfter } from '../../tools/campaign/trials.ts';
import { content, explorerIn } from './game.ts';

export function runOfStages(stages: object[], difficulty: Difficulty = 'normal') {
  const files = stages.map((stage, index) => ({
    name: `${index}`,
    text: JSON.stringify({ stage: 1, ...stage }),
  }));
  return {
    name: 'short.save',
    text: writeSave(startRun(stageLevel(files, content), { ...DEFAULT_SETUP, difficulty }, content)),
  };
}

/** Its first stage pays 30,000 after five seconds. Its second shoots the ship down once, and ends after four. */
export function perilousRun(difficulty?: Difficulty) {
  return runOfStages(
    [
      { name: 'Calm', timeline: [{ time: 5, end: true }] },
      {
        name: 'Ambush',
        timeline: [
          { time: 0, call: { enemy: 'gun', x: 360, y: 200 } },
          { time: 4, end: true },
        ],
        enemies: { gun: { routine: 'once', weapons: { shot: { aim: 'ship', damage: 50, speed: 900 } } } },
        routines: { once: [{ wait: 0.5 }, { fire: 'shot' }] },
      },
    ],
    difficulty,
  );
}

export function atTheLastExit() {
  const cave = newCampaign().content;
  const specs = [...cave.things.values()];
  const exit = specs.find(({ type }) => type === 'exit') ?? { x: 0, y: 0 };
  const world = worldAfter(cave, routeOf(cave), exit);
  const { x, y } = specs.findLast(({ type }) => type === 'waypoint') ?? exit;
  explorerIn(world).suit.home = { x, y, madeAt: 0 };
  return { name: 'last.save', text: writeSave(caveRun(world, campaignLevel(content), DEFAULT_SETUP)) };
}
