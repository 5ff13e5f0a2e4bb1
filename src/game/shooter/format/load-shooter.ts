/** Checks stage files, with the library that they build on, and compiles them for one difficulty. */
import { DIFFICULTIES, type Difficulty, type Setup } from '../../core/mode.ts';
import { fileError, quote, suggest } from '../../files/problems.ts';
import type { ContentReader, Source } from '../../files/source.ts';
import { yamlFile } from '../../files/yaml-file.ts';
import { IDLE, type Cue, type ShooterContent, type Stage } from '../rules/content.ts';
import { spotsOf, START_SPOT } from '../rules/practice.ts';
import { artNames, readArcade, type ArtNames } from './built-in.ts';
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
        layer.file.complain([table, name], `${quote(name)} is also in ${owners.get(name)}; rename one`);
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
  for (const { file } of layers) file.throwIfFaulty();
  return { ...loadShips(ships, difficulty), library: scope };
}

/** The library takes far longer to load than a stage, and seldom changes, so each reader's latest is kept. */
const compiled = new WeakMap<
  ContentReader,
  Map<Difficulty, { readonly from: readonly Source[]; readonly common: Common }>
>();

function commonOf(files: readonly Source[], difficulty: Difficulty, content: ContentReader): Common {
  const kept = compiled.get(content) ?? new Map<Difficulty, { from: readonly Source[]; common: Common }>();
  const latest = kept.get(difficulty);
  const isSame =
    latest?.from.length === files.length &&
    latest.from.every(({ text }, index) => text === files[index].text);
  const common = isSame ? latest.common : loadCommon(files, difficulty, artNames(content));
  compiled.set(content, kept.set(difficulty, { from: files, common }));
  return common;
}

/** An entry that both waits and ends means to end when the wait is over. */
function endingAfterItsWait(cue: Cue): Cue[] {
  if (!cue.end || cue.await === null) return [cue];
  return [
    { ...cue, end: false },
    { ...cue, call: null, landmark: null, checkpoint: null, say: null, await: null },
  ];
}

function loadStage(source: Source, library: Scope, difficulty: Difficulty, art: ArtNames): Stage {
  const file = yamlFile(source);
  const data = file.readSoundParts(stageSchema(difficulty));
  const scope = extend(library, [{ ...data, file }], art);
  file.checkName(['scenery'], 'scenery', data.scenery, [...art.places.keys()]);
  if (data.music !== undefined) file.checkName(['music'], 'track', data.music, art.tracks);
  const place = art.places.get(data.scenery);
  if (place)
    data.panels?.forEach((panel, index) => file.checkName(['panels', index], 'panel', panel, place.panels));
  data.timeline.forEach(({ call, landmark }, index) => {
    if (call) checkCall(file, ['timeline', index, 'call'], scope, call);
    if (place && landmark !== null)
      file.checkName(['timeline', index, 'landmark'], 'landmark', landmark, place.landmarks);
  });
  file.throwIfFaulty();
  return {
    name: data.name,
    scenery: data.scenery,
    panels: data.panels?.length ? data.panels : (place?.panels ?? []),
    music: data.music ?? data.scenery,
    scroll: data.scroll,
    power: data.power - 1,
    timeline: data.timeline.toSorted((a, b) => a.tick - b.tick).flatMap(endingAfterItsWait),
    enemies: Object.fromEntries(scope.enemies),
    lightEnemies: [...scope.lightEnemies],
    routines: Object.fromEntries([
      [IDLE, []],
      ...[...scope.routines].map(([name, { steps }]) => [name, steps] as const),
    ]),
    weapons: scope.weapons,
  };
}

/** Why a world cannot be made of this content with this setup, if it cannot. */
export function faultOfSetup({ ships, stages }: ShooterContent, setup: Setup): string | null {
  const shipNames = Object.keys(ships);
  const ship = setup.ships.find((name) => !shipNames.includes(name));
  if (ship !== undefined) return `there is no ship ${quote(ship)}; ${suggest(ship, shipNames)}`;
  if (stages.length === 0) return 'there is no stage';
  const spots = spotsOf(stages[0]).map(({ id }) => id);
  const { spot = START_SPOT } = setup.start ?? {};
  return spots.includes(spot) ? null : `there is no spot ${quote(spot)} to start at; ${suggest(spot, spots)}`;
}

/** `files` are those of `commonFiles`, and then the stages in order. */
export function loadShooter(
  [arcade, ...files]: readonly Source[],
  difficulty: Difficulty,
  content: ContentReader,
): ShooterContent {
  const commonCount = 1 + readArcade(arcade).library.length;
  if (files.length < commonCount)
    throw fileError(arcade.name, null, 'some of the files that it names are missing');
  const { library, ...ships } = commonOf(files.slice(0, commonCount), difficulty, content);
  return {
    ...ships,
    difficulty: DIFFICULTIES.indexOf(difficulty) + 1,
    stages: files.slice(commonCount).map((stage) => loadStage(stage, library, difficulty, artNames(content))),
  };
}
