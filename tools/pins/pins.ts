/** Compatibility baselines ("pins"): what stored files depend on, both currently and as recorded. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CAVE } from '../../src/game/exile/format/cave-schema.ts';
import type { Cave, ThingSpec } from '../../src/game/exile/rules/content.ts';
import { KINDS } from '../../src/game/exile/rules/kinds/kinds.ts';
import { VERSIONS, type Format } from '../../src/game/files/envelope.ts';
import { REPLAY_FORMAT } from '../../src/game/runner/replay/replay-file.ts';
import { SAVE_FORMAT } from '../../src/game/runner/save/read-save.ts';
import { stageSchema } from '../../src/game/shooter/format/stage-schema.ts';
import { RECORDS_FORMAT } from '../../src/shared/records.ts';
import { SETTINGS_FORMAT } from '../../src/shared/settings.ts';
import { ROOT } from '../paths.ts';
import { rangesOf, type Range } from './schemas.ts';
import { statePaths } from './states.ts';

export interface Pins {
  /** The fields of each kind of stored file, by its kind and version, such as `save 2`. */
  readonly shapes: Record<string, string[]>;
  /** The values that the level formats accept, and that stored files may hold. */
  readonly ranges: Record<string, Range>;
  /** The type of each campaign object that a save may refer to, keyed by id. */
  readonly ids: Record<string, string>;
}

export const PINS_FILE: string = join(ROOT, 'tests/fixtures/pins.json');
export const FORMATS: readonly Format<unknown>[] = [
  SAVE_FORMAT,
  REPLAY_FORMAT,
  SETTINGS_FORMAT,
  RECORDS_FORMAT,
];
/** The player keeps things of these types permanently, so their ids cannot be retired. */
export const EARNED: readonly string[] = ['find', 'log', 'crew', 'tuppence'];

export function pinned(): Pins {
  return JSON.parse(readFileSync(PINS_FILE, 'utf8')) as Pins;
}

export function versionOf({ kind }: Format<unknown>): string {
  return `${kind} ${VERSIONS[kind]}`;
}

export function shapeOf(format: Format<unknown>): string[] {
  return [
    ...Object.keys(rangesOf(format.schema)),
    ...(format.kind === 'save' ? statePaths() : []),
  ].toSorted();
}

export function currentRanges(): Record<string, Range> {
  const schemas = { cave: CAVE, stage: stageSchema('normal') };
  const stored = FORMATS.map((format) => [versionOf(format), format.schema] as const);
  return Object.fromEntries(
    [...Object.entries(schemas), ...stored].flatMap(([name, schema]) =>
      Object.entries(rangesOf(schema)).map(([path, range]) => [name + path, range]),
    ),
  );
}

/** Whether a thing has lasting state in a save. Wildlife that respawns and cannot be carried has none. */
export function needsId(spec: ThingSpec): boolean {
  const { health, fits, stopsBodies, sturdyArmour } = KINDS[spec.type];
  // A lamp or a sign that loses its id is only put back, which costs the player nothing.
  const isSafe = !stopsBodies && !('holds' in spec) && sturdyArmour !== null;
  const isLasting =
    health < Infinity && !isSafe && spec.type !== 'player' && (!spec.returns || fits !== null);
  return isLasting || ['waypoint', 'flag'].includes(spec.type) || EARNED.includes(spec.type);
}

export function idsOf({ zones, things }: Cave): Record<string, string> {
  const named = [...things.values()].filter(({ isNamed }) => isNamed);
  return Object.fromEntries([
    ...zones.map(({ id }) => [id, 'zone']),
    ...named.map(({ id, type }) => [id, type]),
  ]);
}
