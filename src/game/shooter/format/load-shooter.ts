/** Checks stage files, with the library that they build on, and compiles them for one difficulty. */
import { DIFFICULTIES, type Difficulty, type Setup } from '../../core/mode.ts';
import type { DataFile } from '../../files/data-file.ts';
import { fileError, quote, suggest, type Warning } from '../../files/problems.ts';
import type { ContentReader, Source } from '../../files/source.ts';
import { yamlFile } from '../../files/yaml-file.ts';
import { IDLE, type Cue, type ShooterContent, type Stage } from '../rules/content.ts';
import { spotsOf, START_SPOT } from '../rules/practice.ts';
import { artNames, nameOrFallback, readArcade, type ArtNames } from './built-in.ts';
import { checkCall, EMPTY_SCOPE, extend, type Layer, type Scope } from './scope.ts';
import { loadShips } from './ship-schema.ts';
import { librarySchema, stageSchema } from './stage-schema.ts';

interface Common extends Pick<ShooterContent, 'ships' | 'shipWeapons'> {
  readonly library: Scope;
}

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

function loadCommon([ships, ...library]: readonly Source[], difficulty: Difficulty, art: ArtNames): Common {
  const schema = librarySchema(difficulty);
  const layers = library.map((source) => {
    const file = yamlFile(source);
    return { ...file.read(schema), file };
  });
  checkUnique(layers, 'enemies');
  checkUnique(layers, 'routines');
  const scope = extend(EMPTY_SCOPE, layers, art);
  for (const { file } of layers) file.throwIfErrors();
  return { ...loadShips(ships, difficulty), library: scope };
}

/** Caches the latest compiled library for each reader and difficulty. It is slow to load and seldom changes. */
const commonCache = new WeakMap<
  ContentReader,
  Map<Difficulty, { readonly from: readonly Source[]; readonly common: Common }>
>();

function commonOf(
  files: readonly Source[],
  difficulty: Difficulty,
  content: ContentReader,
  art: ArtNames,
): Common {
  const cache =
    commonCache.get(content) ?? new Map<Difficulty, { from: readonly Source[]; common: Common }>();
  const latest = cache.get(difficulty);
  const isSame =
    latest?.from.length === files.length &&
    latest.from.every(({ text }, index) => text === files[index].text);
  const common = isSame ? latest.common : loadCommon(files, difficulty, art);
  commonCache.set(content, cache.set(difficulty, { from: files, common }));
  return common;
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
  library: Scope,
  difficulty: Difficulty,
  art: ArtNames,
  warnings?: Warning[],
): Stage {
  const file = yamlFile(source);
  const data = file.readValidParts(stageSchema(difficulty));
  const scope = extend(library, [{ ...data, file }], art);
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
  const { library: libraryNames, strays } = readArcade(arcade);
  const art = { ...artNames(content), allowsFallbacks: arcade.isCarried === true };
  const commonCount = 1 + libraryNames.length;
  if (files.length < commonCount)
    throw fileError(arcade.name, null, 'some of the files that it names are missing');
  const { library, ...ships } = commonOf(files.slice(0, commonCount), difficulty, content, art);
  return {
    ...ships,
    strays,
    difficulty: DIFFICULTIES.indexOf(difficulty) + 1,
    stages: files.slice(commonCount).map((stage) => loadStage(stage, library, difficulty, art, warnings)),
  };
}
