/** From a built-in target's name, or a level's files, to a new run. */
import type { Setup } from '../core/mode.ts';
import { loadCave } from '../exile/format/load-cave.ts';
import { loadTiledMap } from '../exile/format/tiled/load-map.ts';
import { EXILE } from '../exile/mode.ts';
import { writeExpedition } from '../exile/worldgen/expedition.ts';
import { withAttachments } from '../files/attachments.ts';
import { fileError } from '../files/problems.ts';
import type { ContentReader, Source } from '../files/source.ts';
import { arcadeStages, commonFiles } from '../shooter/format/built-in.ts';
import { faultOfSetup, loadShooter } from '../shooter/format/load-shooter.ts';
import { SHOOTER } from '../shooter/mode.ts';
import { kindOf } from './file-kind.ts';
import { Tape } from './replay/tape.ts';
import { caveRun, shooterRun, type Level, type Run } from './run.ts';

export function stageLevel(stages: readonly Source[], content: ContentReader): Level {
  return { mode: 'shooter', isCampaign: false, files: [...commonFiles(content), ...stages] };
}

export function caveLevel(cave: Source): Level {
  return { mode: 'exile', isCampaign: false, files: [cave] };
}

export function campaignLevel(content: ContentReader): Level {
  const cave = withAttachments(content('exile/campaign.cave.yaml'), (path) => content(`exile/${path}`));
  return { mode: 'exile', isCampaign: true, files: [cave] };
}

type LevelMaker = (setup: Setup) => Level;

export function builtInLevels(content: ContentReader): Map<string, LevelMaker> {
  const stages = arcadeStages(content);
  return new Map<string, LevelMaker>([
    ['shooter', () => stageLevel(stages, content)],
    ...stages.map((stage, index): [string, LevelMaker] => [
      `shooter:${index + 1}`,
      () => stageLevel([stage], content),
    ]),
    ['exile', () => campaignLevel(content)],
    ['expedition', ({ seed }) => caveLevel(writeExpedition(seed, content))],
    ['old-workings', () => caveLevel(content('exile/old-workings.cave.yaml'))],
    ['proving-ground', () => caveLevel(content('exile/proving-ground.cave.yaml'))],
  ]);
}

export function targetNames(content: ContentReader): string[] {
  return [...builtInLevels(content).keys()];
}

function startShooter(level: Level, setup: Setup, content: ContentReader): Run {
  const shooter = loadShooter(level.files, setup.difficulty, content);
  const fault = faultOfSetup(shooter, setup);
  if (fault !== null) throw fileError(level.files[level.files.length - 1].name, null, fault);
  const world = SHOOTER.create(shooter, setup);
  const tape = new Tape(world.tick);
  tape.isPractice = setup.start !== undefined;
  return shooterRun(world, level, setup, tape);
}

export function startRun(level: Level, setup: Setup, content: ContentReader): Run {
  if (level.mode === 'shooter') return startShooter(level, setup, content);
  const [source] = level.files;
  const cave = kindOf(source) === 'Tiled map' ? loadTiledMap(source) : loadCave(source);
  return caveRun(EXILE.create(cave, setup), level, setup);
}
