/** Checks stage files, with the library that they build on, and compiles them for one difficulty. */
import { z } from 'zod';
import { DIFFICULTIES, type Difficulty, type Setup } from '../../core/mode.ts';
import type { DataFile } from '../../files/data-file.ts';
import { fileError, quote, suggest, type Warning } from '../../files/problems.ts';
import { lowerKeys } from '../../files/schema.ts';
import type { ContentReader, Source } from '../../files/source.ts';
import { yamlFile } from '../../files/yaml-file.ts';
import { IDLE, type Cue, type ShooterContent, type Stage } from '../rules/content.ts';
import { spotsOf, START_SPOT } from '../rules/practice.ts';
import { artNames, nameOrFallback, readArcade, type ArtNames } from './built-in.ts';
import { loadRig } from './rig-schema.ts';
import { checkCall, EMPTY_SCOPE, extend, type Layer, type Scope } from './scope.ts';
import { loadShips } from './ship-schema.ts';
import { HARDER, librarySchema, stageSchema } from './stage-schema.ts';

const DIFFICULTY_OF_STAGE = z.preprocess(lowerKeys, z.object({ harder: HARDER }));

function checkUnique(layers: readonly Layer[], table: 'enemies' | 'routines'): void {
  const owners = new Map<string, string>();
  for (const layer of layers) {
    for (const name of Object.keys(layer[table])) {
      if (owners.has(name))
        layer.file.addError([table, name], `${quote(name)} is also in ${owners.get(name)}; rename one`);
      owners.set(name, layer.file.name);
    }
  }
}

function loadLibrary(library: readonly Source[], difficulty: Difficulty, art: ArtNames): Scope {
  const schema = librarySchema(difficulty);
  const layers = library.map((source) => {
    const file = yamlFile(source);
    return { ...file.read(schema), file };
  });
  checkUnique(layers, 'enemies');
  checkUnique(layers, 'routines');
  const scope = extend(EMPTY_SCOPE, layers, art, difficulty);
  for (const { file } of layers) file.throwIfErrors();
  return scope;
}

/** Caches the latest compiled library for each reader and difficulty. It is slow to load and seldom changes. */
const libraryCache = new WeakMap<ContentReader, Map<Difficulty, CachedLibrary>>();

interface CachedLibrary {
  readonly from: readonly Source[];
  readonly scope: Scope;
}

function libraryOf(
  files: readonly Source[],
  difficulty: Difficulty,
  content: ContentReader,
  art: ArtNames,
): Scope {
  const cache = libraryCache.get(content) ?? new Map<Difficulty, CachedLibrary>();
  const latest = cache.get(difficulty);
  const isSame =
    latest?.from.length === files.length &&
    latest.from.every(({ text }, index) => text === files[index].text);
  const scope = isSame ? latest.scope : loadLibrary(files, difficulty, art);
  libraryCache.set(content, cache.set(difficulty, { from: files, scope }));
  return scope;
}

/** Splits an entry with both `await` and `end` in two, so that the stage ends after the wait. */
function splitAwaitAndEnd(cue: Cue): Cue[] {
  if (!cue.end || cue.await === null) return [cue];
  return [
    { ...cue, end: false },
    { ...cue, call: null, landmark: null, checkpoint: null, say: null, await: null },
  ];
}

/** Warns about timelines that are valid but probably unintended. */
function adviseOnTimeline(file: DataFile, written: readonly Cue[], { enemies }: Scope): void {
  const cues = [...written.entries()].toSorted(([, a], [, b]) => a.tick - b.tick);
  const end = cues.findIndex(([, cue]) => cue.end);
  if (end < 0) return file.advise(['timeline'], 'the stage never ends; add an entry with "end: true"');
  const lastWait = cues.findLastIndex(([, cue], place) => place <= end && cue.await !== null);
  for (const [index, { call }] of cues.slice(lastWait + 1)) {
    const title = enemies.get(call?.members.at(0)?.enemy ?? '')?.title ?? null;
    if (title !== null)
      file.advise(
        ['timeline', index],
        `the stage ends without waiting for ${quote(title)}; give its entry "await: boss"`,
      );
  }
}

function loadStage(
  source: Source,
  libraryOn: (difficulty: Difficulty) => Scope,
  chosen: Difficulty,
  art: ArtNames,
  warnings?: Warning[],
): Stage {
  const file = yamlFile(source);
  const harder = DIFFICULTY_OF_STAGE.safeParse(file.data).data?.harder ?? 0;
  const level = Math.min(DIFFICULTIES.length, DIFFICULTIES.indexOf(chosen) + 1 + harder);
  const difficulty = DIFFICULTIES[level - 1];
  const data = file.readValidParts(stageSchema(difficulty));
  const scope = extend(libraryOn(difficulty), [{ ...data, file }], art, difficulty);
  const places = [...art.places.keys()];
  const scenery = nameOrFallback(art, places, data.scenery, places[0]);
  const music = nameOrFallback(art, art.tracks, data.music, scenery);
  file.checkName(['scenery'], 'scenery', scenery, places);
  if (data.music !== undefined) file.checkName(['music'], 'track', music, art.tracks);
  const place = art.places.get(scenery);
  const panels = (data.panels ?? []).flatMap((panel) => nameOrFallback(art, place?.panels ?? [], panel, []));
  if (place)
    panels.forEach((panel, index) => file.checkName(['panels', index], 'panel', panel, place.panels));
  data.timeline.forEach(({ call, landmark }, index) => {
    if (call) checkCall(file, ['timeline', index, 'call'], scope, call);
    if (place && landmark !== null && !art.allowsFallbacks)
      file.checkName(['timeline', index, 'landmark'], 'landmark', landmark, place.landmarks);
  });
  file.throwIfErrors();
  if (warnings) adviseOnTimeline(file, data.timeline, scope);
  warnings?.push(...file.warnings);
  return {
    id: source.name.slice(source.name.lastIndexOf('/') + 1),
    name: data.name,
    scenery,
    panels: panels.length > 0 ? panels : (place?.panels ?? []),
    music,
    scroll: data.scroll,
    power: data.power - 1,
    difficulty: level,
    tempo: data.tempo,
    paysSalvage: data.salvage,
    timeline: data.timeline.toSorted((a, b) => a.tick - b.tick).flatMap(splitAwaitAndEnd),
    enemies: Object.fromEntries(scope.enemies),
    lightEnemies: [...scope.lightEnemies],
    routines: Object.fromEntries([
      [IDLE, []],
      ...[...scope.routines].map(([name, { steps }]) => [name, steps] as const),
    ]),
    weapons: scope.weapons,
  };
}

/** The reason that this content and setup cannot make a world, or null if they can. */
export function setupError({ ships, stages }: ShooterContent, setup: Setup): string | null {
  const shipNames = Object.keys(ships);
  const ship = setup.ships.find((name) => !shipNames.includes(name));
  if (ship !== undefined) return `there is no ship ${quote(ship)}; ${suggest(ship, shipNames)}`;
  if (stages.length === 0) return 'there is no stage';
  const spots = spotsOf(stages[0]).map(({ id }) => id);
  const { spot = START_SPOT } = setup.start ?? {};
  return spots.includes(spot) ? null : `there is no spot ${quote(spot)} to start at; ${suggest(spot, spots)}`;
}

/** `files` are those of `commonFiles`, then the stages in order. Warnings are appended to `warnings`, if given. */
export function loadShooter(
  [arcade, ...files]: readonly Source[],
  difficulty: Difficulty,
  content: ContentReader,
  warnings?: Warning[],
): ShooterContent {
  const { library: libraryNames, rig, strays } = readArcade(arcade);
  const art = { ...artNames(content), allowsFallbacks: arcade.isCarried === true };
  const commonCount = 1 + libraryNames.length + (rig === undefined ? 0 : 1);
  if (files.length < commonCount)
    throw fileError(arcade.name, null, 'some of the files that it names are missing');
  const libraryOn = (level: Difficulty): Scope =>
    libraryOf(files.slice(1, 1 + libraryNames.length), level, content, art);
  const ships = loadShips(files[0], difficulty);
  return {
    ...ships,
    rig: null,
    fittings: [],
    ...(rig !== undefined && loadRig(files[commonCount - 1], difficulty, ships.shipWeapons)),
    strays,
    difficulty: DIFFICULTIES.indexOf(difficulty) + 1,
    stages: files.slice(commonCount).map((stage) => loadStage(stage, libraryOn, difficulty, art, warnings)),
  };
}
