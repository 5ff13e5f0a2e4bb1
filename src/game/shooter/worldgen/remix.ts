/** Writes the stage files of Endless and of the boss rush, out of the arcade's own stages. */
import { z } from 'zod';
import { DIFFICULTIES } from '../../core/mode.ts';
import { createRandom, nextRandom, pick, type Random } from '../../core/random.ts';
import type { ContentReader, Source } from '../../files/source.ts';
import { yamlFile } from '../../files/yaml-file.ts';
import { arcadeStages } from '../format/built-in.ts';
import { MAX_POWER } from '../rules/content.ts';

/** About an hour of play. By then shots fly over twice as fast as in the first leg. */
export const ENDLESS_LEGS = 30;
/** A leg is this many waves, each so many seconds of some stage, and then a midboss or a boss. */
const WAVES = 4;
const WAVE_SECONDS = 13;
/** What each leg adds: to the speed of shots, and to the chance that a wave has a second one laid over it. */
const TEMPO_PER_LEG = 0.04;
const OVERLAY_PER_LEG = 0.12;
/** The difficulty goes up after so many legs. */
const LEGS_PER_DIFFICULTY = 3;
/** The first leg is from one of this many stages, and each later leg may be from one more. */
const OPENERS = 2;
/** The first so many stages have only enemies that fly, which suit any place. */
const AIRBORNE = 4;

const ENTRY = z.object({
  time: z.number(),
  call: z.looseObject({}).optional(),
  scroll: z.unknown().optional(),
  await: z.string().optional(),
});
const STAGE = z.object({
  name: z.string(),
  scenery: z.string(),
  scroll: z.number(),
  power: z.number().default(1),
  timeline: z.array(ENTRY),
});
type Entry = z.infer<typeof ENTRY>;
type Written = z.infer<typeof STAGE>;

function readStages(content: ContentReader): Written[] {
  return arcadeStages(content).map((source) => yamlFile(source).read(STAGE));
}

function isKeeper(entry: Entry): boolean {
  return entry.await === 'boss';
}

function scrollAt({ timeline, scroll }: Written, time: number): unknown {
  return timeline.findLast((entry) => entry.time <= time && entry.scroll !== undefined)?.scroll ?? scroll;
}

function fileOf(name: string, fields: object, timeline: readonly object[]): Source {
  const text = JSON.stringify({ stage: 1, salvage: true, ...fields, timeline });
  return { name: `${name}.stage.yaml`, text };
}

/** A stretch of a stage's calls with no boss in it, moved to `start`. Its first entry sets its own scroll speed. */
function waveFrom(stage: Written, random: Random, start: number): Entry[] {
  const keepers = stage.timeline.filter(isKeeper);
  const calls = stage.timeline.filter((entry) => entry.call && !isKeeper(entry));
  const isClear = ({ time }: Entry): boolean =>
    keepers.every((keeper) => keeper.time < time - 2 || keeper.time > time + WAVE_SECONDS);
  const from = pick(
    random,
    calls.filter((entry) => isClear(entry) && entry.time < keepers[keepers.length - 1].time),
  ).time;
  return [
    { time: start, scroll: scrollAt(stage, from) },
    ...calls
      .filter(({ time }) => time >= from && time < from + WAVE_SECONDS)
      .map(({ time, call }) => ({ time: Math.round(10 * (start + time - from)) / 10, call })),
  ];
}

function fightWith(stage: Written, keeper: Entry, start: number): object[] {
  return [
    { time: start, scroll: scrollAt(stage, keeper.time), await: 'clear' },
    { time: start + 1, call: { drop: 'repair', ...keeper.call }, await: 'boss' },
    { time: start + 4, wind: [0, 0], dark: 0, end: true },
  ];
}

export function writeEndless(seed: number, content: ContentReader): Source[] {
  const stages = readStages(content);
  const random = createRandom(seed, 'world');
  const recent: Written[] = [];
  return Array.from({ length: ENDLESS_LEGS }, (_, leg) => {
    const stage = pick(
      random,
      stages.slice(0, OPENERS + leg).filter((each) => !recent.slice(-3).includes(each)),
    );
    recent.push(stage);
    const waves = Array.from({ length: WAVES }, (__, wave) => 1 + wave * WAVE_SECONDS).flatMap((start) => {
      const hasOverlay = nextRandom(random) < OVERLAY_PER_LEG * (leg - 1);
      const overlay = hasOverlay
        ? waveFrom(pick(random, stages.slice(0, AIRBORNE)), random, start).slice(1)
        : [];
      return waveFrom(stage, random, start).concat(overlay);
    });
    const keepers = stage.timeline.filter(isKeeper);
    const fields = {
      name: stage.name,
      scenery: stage.scenery,
      power: Math.min(MAX_POWER, 3 + leg),
      harder: Math.min(DIFFICULTIES.length - 1, Math.floor(leg / LEGS_PER_DIFFICULTY)),
      tempo: 1 + TEMPO_PER_LEG * leg,
    };
    const keeper = keepers[leg % 2 === 0 ? 0 : keepers.length - 1];
    return fileOf(`endless-${leg + 1}`, fields, [
      ...waves,
      ...fightWith(stage, keeper, 1 + WAVES * WAVE_SECONDS),
    ]);
  });
}

export function writeBossRush(content: ContentReader): Source[] {
  return readStages(content).flatMap((stage, index) => {
    const { name, scenery, power, timeline } = stage;
    const boss = timeline.findLast(isKeeper);
    const fields = { name, scenery, power: Math.min(MAX_POWER, Math.max(3, power + 1)) };
    return boss ? fileOf(`boss-rush-${index + 1}`, fields, fightWith(stage, boss, 1.5)) : [];
  });
}
