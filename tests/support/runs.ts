/** Saves that are a moment away from the screens at the end of a run. */
import { DEFAULT_SETUP, type Difficulty } from '../../src/game/core/mode.ts';
import { campaignLevel, stageLevel, startRun } from '../../src/game/runner/levels.ts';
import { caveRun } from '../../src/game/runner/run.ts';
import { writeSave } from '../../src/game/runner/save/write-save.ts';
import { hasFlownOff } from '../../src/renderer/shooter/departure.ts';
import { newCampaign, routeOf, worldAfter } from '../../tools/campaign/trials.ts';
import { cave, content, explorerIn, hall, player, put } from './game.ts';
import { arcade, holdUntil } from './shooter.ts';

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
  const campaign = newCampaign().content;
  const specs = [...campaign.things.values()];
  const exit = specs.find(({ type }) => type === 'exit') ?? { x: 0, y: 0 };
  const world = worldAfter(campaign, routeOf(campaign), exit);
  const { x, y } = specs.findLast(({ type }) => type === 'waypoint') ?? exit;
  explorerIn(world).suit.home = { x, y, madeAt: 0 };
  return { name: 'last.save', text: writeSave(caveRun(world, campaignLevel(content), DEFAULT_SETUP)) };
}

/** Its first stage has just been cleared, and the ships have flown off with this much salvage. */
export function atTheHangar(salvage: number, setup = {}) {
  const run = arcade(
    ['First', 'Second'].map((name) => ({ name, timeline: [{ time: 1, end: true }] })),
    setup,
  );
  run.world.salvage = salvage;
  holdUntil(run, () => hasFlownOff(run.world));
  return { name: 'hangar.save', text: writeSave(run) };
}

/** An expedition whose suit fails every few seconds. */
export function doomedExpedition(rescues = 0) {
  const things = [
    player(5, 5.5),
    put('furnace', 'fire', 5, 5, { size: [9, 2] }),
    put('core', 'core', 18, 5.6),
  ];
  const run = cave(hall(20, 6), things, { name: 'Little Tithe', expedition: { core: 'core', rescues } });
  return { name: 'doomed.save', text: writeSave(run) };
}
