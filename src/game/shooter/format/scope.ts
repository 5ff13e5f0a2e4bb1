/** Everything that a stage can refer to by name, and the checks that those names resolve. */
import type { Difficulty } from '../../core/mode.ts';
import { nearest, quote } from '../../files/problems.ts';
import type { Path } from '../../files/schema.ts';
import type { DataFile } from '../../files/data-file.ts';
import { IDLE, type Call, type EnemyKind, type Weapon } from '../rules/content.ts';
import { nameOrFallback, type ArtNames } from './built-in.ts';
import { checkLoopsWait, reachableSteps } from './check-routines.ts';
import { compileRoutine, type Routine } from './compile-routine.ts';
import type { Template } from './routine-schema.ts';
import type { Definitions } from './stage-schema.ts';
import { Expander } from './templates.ts';

/** The look of an enemy that sets none, and whose name is not that of a look. */
const DEFAULT_LOOK = 'sweeper';
/** A bullet keeps its weapon's index in 16 bits. */
const MAX_WEAPONS = 65_536;

export interface Layer extends Definitions {
  readonly file: DataFile;
}

export interface Scope {
  readonly routines: ReadonlyMap<string, Routine>;
  readonly templates: ReadonlyMap<string, Template>;
  readonly enemies: ReadonlyMap<string, EnemyKind>;
  readonly lightEnemies: ReadonlySet<string>;
  readonly weapons: readonly Weapon[];
}

export const EMPTY_SCOPE: Scope = {
  routines: new Map(),
  templates: new Map(),
  enemies: new Map(),
  lightEnemies: new Set(),
  weapons: [],
};

function lacks(enemy: EnemyKind, weapon: string): boolean {
  return !enemy.weapons.some(({ name }) => name === weapon);
}

/** Routines are shared, so each enemy that runs one must have the weapons that it fires. */
function checkCanRunRoutine(
  file: DataFile,
  path: Path,
  scope: Scope,
  enemy: EnemyKind,
  routine: string,
): void {
  if (routine === IDLE || !file.checkName(path, 'routine', routine, [...scope.routines.keys()])) return;
  for (const step of reachableSteps(scope.routines, [routine])) {
    const automatic = step.do === 'auto' ? step.weapons : [];
    for (const weapon of step.do === 'fire' ? [step.weapon] : automatic) {
      if (!lacks(enemy, weapon) || file.isIncomplete(['enemies', enemy.name, 'weapons'])) continue;
      const cause = `the routine ${quote(routine)} fires ${quote(weapon)}`;
      const meant = nearest(
        weapon,
        enemy.weapons.map(({ name }) => name),
      );
      const remedy =
        meant === null ? `give ${quote(enemy.name)} a weapon of that name` : `did you mean ${quote(meant)}?`;
      file.addError(path, `${cause}; ${remedy}`);
    }
  }
}

export function checkCall(file: DataFile, path: Path, scope: Scope, call: Call): void {
  for (const member of new Set(call.members.map(({ enemy }) => enemy))) {
    if (member !== null) file.checkName([...path, 'enemy'], 'enemy', member, [...scope.enemies.keys()]);
    for (const name of member === null ? scope.lightEnemies : [member]) {
      const enemy = scope.enemies.get(name);
      if (enemy && call.routine !== null)
        checkCanRunRoutine(file, [...path, 'routine'], scope, enemy, call.routine);
    }
  }
}

function checkEnemy(file: DataFile, scope: Scope, art: ArtNames, enemy: EnemyKind): void {
  const at = (...keys: string[]): Path => ['enemies', enemy.name, ...keys];
  const bullets = enemy.weapons.filter(({ laser }) => !laser).map(({ name }) => name);
  file.checkName(at('look'), 'look', enemy.look, art.looks);
  if (enemy.music !== null) file.checkName(at('music'), 'track', enemy.music, art.tracks);
  for (const routine of enemy.routines) checkCanRunRoutine(file, at('routine'), scope, enemy, routine);
  for (const { routine } of enemy.phases) checkCanRunRoutine(file, at('phases'), scope, enemy, routine);
  for (const weapon of enemy.burst) file.checkName(at('burst'), 'weapon with bullets', weapon, bullets);
  for (const { name, flight } of enemy.weapons) {
    for (const into of flight?.split?.into ?? [])
      file.checkName(at('weapons', name, 'split'), 'weapon with bullets', into, bullets);
    for (const shed of flight?.sheds?.fire ?? [])
      file.checkName(at('weapons', name, 'sheds'), 'weapon with bullets', shed, bullets);
  }
  for (const mount of enemy.mounts) {
    file.checkName(at('parts'), 'enemy', mount.enemy, [...scope.enemies.keys()]);
    if (scope.enemies.get(mount.enemy)?.mounts.length)
      file.addError(
        at('parts'),
        `${quote(mount.enemy)} has parts, and so cannot be one; put them all on the hull`,
      );
  }
  if (enemy.spill) checkCall(file, at('spill'), scope, enemy.spill);
}

function compile(base: Scope, layers: readonly Layer[], art: ArtNames, difficulty: Difficulty): Scope {
  const routines = new Map(base.routines);
  const enemies = new Map(base.enemies);
  const lightEnemies = new Set(base.lightEnemies);
  const weapons = [...base.weapons];
  const templates = new Map(base.templates);
  const routineNames = [...routines.keys()];
  for (const [name, written] of layers.flatMap((layer) => Object.entries(layer.routines))) {
    if (Array.isArray(written)) routineNames.push(name);
    else templates.set(name, written);
  }
  for (const layer of layers) {
    const expander = new Expander(layer.file, templates, difficulty);
    for (const [name, lines] of Object.entries(layer.routines)) {
      if (Array.isArray(lines))
        routines.set(name, compileRoutine(layer.file, name, lines, routineNames, expander));
    }
    for (const [owner, { light, look, ...data }] of Object.entries(layer.enemies)) {
      const own = Object.entries(data.weapons).map(([name, weapon], slot) => ({
        ...weapon,
        name,
        owner,
        index: weapons.length + slot,
      }));
      weapons.push(...own);
      enemies.set(owner, {
        ...data,
        name: owner,
        look: nameOrFallback(
          art,
          art.looks,
          look,
          [owner, DEFAULT_LOOK].find((name) => art.looks.includes(name)) ?? art.looks[0],
        ),
        music: nameOrFallback(art, art.tracks, data.music, null),
        weapons: own,
      });
      if (light) lightEnemies.add(owner);
    }
    if (weapons.length > MAX_WEAPONS)
      layer.file.fail(['enemies'], `there are more than the limit of ${MAX_WEAPONS} weapons`);
  }
  return { routines, templates, enemies, lightEnemies, weapons };
}

/** A layer's definition overrides the base's of the same name. Errors are recorded in the layers' files. */
export function extend(base: Scope, layers: readonly Layer[], art: ArtNames, difficulty: Difficulty): Scope {
  const scope = compile(base, layers, art, difficulty);
  for (const { file, enemies, routines } of layers) {
    const replaces =
      Object.keys(routines).some((name) => base.routines.has(name)) ||
      Object.keys(enemies).some((name) => base.enemies.has(name));
    // The base may use an overridden definition, so it must be checked again.
    for (const enemy of scope.enemies.values()) {
      if (replaces || Object.hasOwn(enemies, enemy.name)) checkEnemy(file, scope, art, enemy);
    }
    for (const [name, { steps, paths }] of scope.routines) {
      if (!replaces && !Object.hasOwn(routines, name)) continue;
      steps.forEach(
        (step, index) => step.do === 'call' && checkCall(file, [...paths[index], 'call'], scope, step.call),
      );
    }
    checkLoopsWait(scope.routines, file);
  }
  return scope;
}
