/** Starts a new run from a built-in level's name, or from a level's files. */
import type { Setup } from '../core/mode.ts';
import { Precomputed } from '../core/steps.ts';
import { compileCave, loadCave } from '../exile/format/load-cave.ts';
import { loadTiledMap } from '../exile/format/tiled/load-map.ts';
import { EXILE } from '../exile/mode.ts';
import type { Cave } from '../exile/rules/content.ts';
import { writeExpedition } from '../exile/worldgen/expedition.ts';
import { withAttachments } from '../files/attachments.ts';
import { fileError, type Warning } from '../files/problems.ts';
import type { ContentReader, Source } from '../files/source.ts';
import { yamlFile } from '../files/yaml-file.ts';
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

const campaigns = new WeakMap<ContentReader, Precomputed<Cave>>();

/** A cave is never changed by play, so every run of the campaign shares one. */
export function campaignCave(content: ContentReader): Precomputed<Cave> {
  const campaign =
    campaigns.get(content) ??
    new Precomputed(() => {
      const source = builtInCave(content, 'campaign');
      return compileCave(yamlFile(source), source);
    });
  campaigns.set(content, campaign);
  return campaign;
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

export function caveOf(level: Level, content: ContentReader, warnings?: Warning[]): Cave {
  if (level.isCampaign) return campaignCave(content).value;
  const [source] = level.files;
  return kindOfFile(source) === 'Tiled map' ? loadTiledMap(source, warnings) : loadCave(source, warnings);
}

/** The level's warnings are appended to `warnings`, if given. */
export function startRun(level: Level, setup: Setup, content: ContentReader, warnings?: Warning[]): Run {
  if (level.mode === 'shooter') return startShooter(level, setup, content, warnings);
  return caveRun(EXILE.create(caveOf(level, content, warnings), setup), level, setup);
}
