/** Starts a new run from a built-in level's name, or from a level's files. */
import type { Setup } from '../core/mode.ts';
import { loadCave } from '../exile/format/load-cave.ts';
import { loadTiledMap } from '../exile/format/tiled/load-map.ts';
import { EXILE } from '../exile/mode.ts';
import { writeExpedition } from '../exile/worldgen/expedition.ts';
import { withAttachments } from '../files/attachments.ts';
import { fileError, type Warning } from '../files/problems.ts';
import type { ContentReader, Source } from '../files/source.ts';
import { arcadeStages, commonFiles } from '../shooter/format/built-in.ts';
import { setupError, loadShooter } from '../shooter/format/load-shooter.ts';
import { SHOOTER } from '../shooter/mode.ts';
import { writeBossRush, writeEndless } from '../shooter/worldgen/remix.ts';
import { kindOfFile } from './file-kind.ts';
import { Tape } from './replay/tape.ts';
import { caveRun, shooterRun, type Level, type Run } from './run.ts';

export function stageLevel(stages: readonly Source[], content: ContentReader): Level {
  return { mode: 'shooter', isCampaign: false, files: [...commonFiles(content), ...stages] };
}

export function caveLevel(cave: Source): Level {
  return { mode: 'exile', isCampaign: false, files: [cave] };
}

function builtInCave(content: ContentReader, name: string): Source {
  return withAttachments(content(`exile/${name}.cave.yaml`), (path) => content(`exile/${path}`));
}

export function campaignLevel(content: ContentReader): Level {
  return { mode: 'exile', isCampaign: true, files: [builtInCave(content, 'campaign')] };
}

export const CAVES_FOR_TWO = [
  'after-you',
  'heavy-going',
  'hot-potato',
  'piggyback',
  'lighting-cue',
  'livestock',
] as const;

type LevelMaker = (setup: Setup) => Level;

export function builtInLevels(content: ContentReader): Map<string, LevelMaker> {
  const stages = arcadeStages(content);
  return new Map<string, LevelMaker>([
    ['shooter', () => stageLevel(stages, content)],
    ...stages.map((stage, index): [string, LevelMaker] => [
      `shooter:${index + 1}`,
      () => stageLevel([stage], content),
    ]),
    ['endless', ({ seed }) => stageLevel(writeEndless(seed, content), content)],
    ['boss-rush', () => stageLevel(writeBossRush(content), content)],
    ['exile', () => campaignLevel(content)],
    ['expedition', (setup) => caveLevel(writeExpedition(setup, content))],
    ['old-workings', () => caveLevel(builtInCave(content, 'old-workings'))],
    ['proving-ground', () => caveLevel(builtInCave(content, 'proving-ground'))],
    ...CAVES_FOR_TWO.map((name): [string, LevelMaker] => [
      name,
      () => caveLevel(builtInCave(content, `pairs/${name}`)),
    ]),
  ]);
}

export function targetNames(content: ContentReader): string[] {
  return [...builtInLevels(content).keys()];
}

function startShooter(level: Level, setup: Setup, content: ContentReader, warnings?: Warning[]): Run {
  const shooter = loadShooter(level.files, setup.difficulty, content, warnings);
  const fault = setupError(shooter, setup);
  if (fault !== null) throw fileError(level.files[level.files.length - 1].name, null, fault);
  const world = SHOOTER.create(shooter, setup);
  const tape = new Tape(world.tick);
  tape.isPractice = setup.start !== undefined;
  return shooterRun(world, level, setup, tape);
}

/** The level's warnings are appended to `warnings`, if given. */
export function startRun(level: Level, setup: Setup, content: ContentReader, warnings?: Warning[]): Run {
  if (level.mode === 'shooter') return startShooter(level, setup, content, warnings);
  const [source] = level.files;
  const cave =
    kindOfFile(source) === 'Tiled map' ? loadTiledMap(source, warnings) : loadCave(source, warnings);
  return caveRun(EXILE.create(cave, setup), level, setup);
}
