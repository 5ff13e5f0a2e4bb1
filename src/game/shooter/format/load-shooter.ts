/** Checks stage files, with the library that they build on, and compiles them for one difficulty. */
import type { Difficulty } from '../../core/mode.ts';
import { quote } from '../../files/problems.ts';
import type { Path } from '../../files/schema.ts';
import type { ContentReader, Source } from '../../files/source.ts';
import { YamlFile } from '../../files/yaml-file.ts';
import type { Call, EnemyKind, ShooterContent, Stage } from '../rules/content.ts';
import { artNames, type ArtNames } from './built-in.ts';
import { checkLoopsWait, reachableSteps, type Routines } from './check-routines.ts';
import { compileRoutine } from './compile-routine.ts';
import { librarySchema, shipsSchema, stageSchema, type Definitions } from './stage-schema.ts';

/** The look of an enemy that names none and is not called after one. */
const PLAIN_LOOK = 'sweeper';

interface Layer extends Definitions {
  readonly file: YamlFile;
}

/** Everything that a stage can name. A stage's own definition replaces the library's of the same name. */
interface Scope {
  readonly routines: Routines;
  readonly enemies: Map<string, EnemyKind>;
  readonly lightEnemies: Set<string>;
}

function compileRoutines(layers: readonly Layer[]): Routines {
  const names = layers.flatMap((layer) => Object.keys(layer.routines));
  return new Map(
    layers.flatMap(({ file, routines }) =>
      Object.entries(routines).map(
        ([name, lines]) => [name, compileRoutine(file, name, lines, names)] as const,
      ),
    ),
  );
}

/** A routine is shared, so each enemy that flies it must carry the weapons that it fires. */
function checkFlies(file: YamlFile, path: Path, scope: Scope, enemy: EnemyKind, routine: string): void {
  if (!file.checkName(path, 'routine', routine, [...scope.routines.keys()])) return;
  for (const step of reachableSteps(scope.routines, [routine])) {
    if (step.do !== 'fire' || enemy.weapons.some((weapon) => weapon.name === step.weapon)) continue;
    const cause = `the routine ${quote(routine)} fires ${quote(step.weapon)}`;
    file.complain(path, `${cause}; give ${quote(enemy.name)} a weapon of that name`);
  }
}

function checkCall(file: YamlFile, path: Path, scope: Scope, call: Call): void {
  if (call.enemy !== null) file.checkName([...path, 'enemy'], 'enemy', call.enemy, [...scope.enemies.keys()]);
  if (call.routine === null) return;
  for (const name of call.enemy === null ? scope.lightEnemies : [call.enemy]) {
    const enemy = scope.enemies.get(name);
    if (enemy) checkFlies(file, [...path, 'routine'], scope, enemy, call.routine);
  }
}

function buildScope(layers: readonly Layer[], art: ArtNames): Scope {
  const scope: Scope = { routines: compileRoutines(layers), enemies: new Map(), lightEnemies: new Set() };
  for (const { file, enemies } of layers) {
    for (const [name, { light, look, ...data }] of Object.entries(enemies)) {
      const enemy = { ...data, name, look: look ?? (art.looks.includes(name) ? name : PLAIN_LOOK) };
      scope.enemies.set(name, enemy);
      if (light) scope.lightEnemies.add(name);
      file.checkName(['enemies', name, 'look'], 'look', enemy.look, art.looks);
      checkFlies(file, ['enemies', name, 'routine'], scope, enemy, enemy.routine);
      for (const phase of enemy.phases)
        checkFlies(file, ['enemies', name, 'phases'], scope, enemy, phase.routine);
    }
  }
  checkLoopsWait(scope.routines);
  for (const { file, steps, paths } of scope.routines.values()) {
    steps.forEach((step, index) => {
      if (step.do === 'call') checkCall(file, [...paths[index], 'call'], scope, step.call);
    });
  }
  return scope;
}

function loadStage(source: Source, library: Layer, difficulty: Difficulty, art: ArtNames): Stage {
  const file = new YamlFile(source);
  const data = file.read(stageSchema(difficulty));
  const scope = buildScope([library, { ...data, file }], art);
  data.panels?.forEach((panel, index) => file.checkName(['panels', index], 'panel', panel, art.panels));
  data.timeline.forEach(({ call }, index) => {
    if (call) checkCall(file, ['timeline', index, 'call'], scope, call);
  });
  file.throwIfFaulty();
  library.file.throwIfFaulty();
  return {
    name: data.name,
    panels: data.panels?.length ? data.panels : art.panels,
    scroll: data.scroll,
    timeline: data.timeline.toSorted((a, b) => a.tick - b.tick),
    enemies: Object.fromEntries(scope.enemies),
    lightEnemies: [...scope.lightEnemies],
    routines: Object.fromEntries([...scope.routines].map(([name, routine]) => [name, routine.steps])),
  };
}

/** `files` are the ships, the library of enemies, and then the stages in order. */
export function loadShooter(
  files: readonly Source[],
  difficulty: Difficulty,
  content: ContentReader,
): ShooterContent {
  const [ships, enemies, ...stages] = files;
  const art = artNames(content);
  const file = new YamlFile(enemies);
  const library = { ...file.read(librarySchema(difficulty)), file };
  return {
    ships: new YamlFile(ships).read(shipsSchema(difficulty)),
    stages: stages.map((stage) => loadStage(stage, library, difficulty, art)),
  };
}
