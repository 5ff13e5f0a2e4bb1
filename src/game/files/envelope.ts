/** The wrapper round every file that the game writes: its kind, its version and a checksum of everything. */
import { z } from 'zod';
import { checksum } from './checksum.ts';
import { FileError, fileError, quote } from './problems.ts';
import type { Source } from './source.ts';

/** The version of each kind that this game writes, and the newest that it reads. */
export const VERSIONS = { save: 2, replay: 2, nothing: 1, settings: 2, records: 2 };
export type Kind = keyof typeof VERSIONS;

/** A pure function that upgrades a body by one version. Only migrations know old formats. */
export interface Migration {
  readonly name: string;
  /** May throw on a body that no release wrote. */
  up(body: unknown): unknown;
}

export interface Format<Body> {
  readonly kind: Kind;
  /** The nth upgrades version n to n + 1, so their count is the newest version minus 1. */
  readonly migrations: readonly Migration[];
  /** The schema of the newest version. */
  readonly schema: z.ZodType<Body>;
}

const ENVELOPE = z.object({ farfall: z.string(), version: z.int(), checksum: z.string(), body: z.unknown() });

function checksumOf(kind: string, version: number, body: unknown): string {
  return checksum(JSON.stringify([kind, version, body]));
}

export function seal(kind: Kind, body: unknown): string {
  const version = VERSIONS[kind];
  return `${JSON.stringify({ farfall: kind, version, checksum: checksumOf(kind, version, body), body })}\n`;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The kind that a file declares. It may be any value, since the checksum is not verified. */
export function uncheckedKind(text: string): unknown {
  return z.object({ farfall: z.unknown() }).safeParse(parseJson(text)).data?.farfall;
}

/** Identifies a stored file by its checksum field, without parsing it. */
export function storedChecksumOf(text: string): string {
  return /"checksum"\s*:\s*"(\w*)"/.exec(text)?.[1] ?? '';
}

function migrate({ migrations }: Format<unknown>, version: number, body: unknown): unknown {
  return migrations.slice(Math.max(0, version - 1)).reduce((older, migration) => migration.up(older), body);
}

/** The body migrated to the newest version, but not validated. Undefined if it cannot be read. */
export function salvage(format: Format<unknown>, text: string): unknown {
  const envelope = z.object({ version: z.int().catch(1), body: z.unknown() }).safeParse(parseJson(text)).data;
  try {
    return envelope && migrate(format, envelope.version, envelope.body);
  } catch {
    return undefined;
  }
}

export type Condition = 'sound' | 'damaged' | 'newer';

function isIntact(envelope: z.infer<typeof ENVELOPE>): boolean {
  return checksumOf(envelope.farfall, envelope.version, envelope.body) === envelope.checksum;
}

export function conditionOf(text: string): Condition {
  const envelope = ENVELOPE.safeParse(parseJson(text)).data;
  if (!envelope || !isIntact(envelope)) return 'damaged';
  const known = Object.entries(VERSIONS).find(([kind]) => kind === envelope.farfall);
  return known && envelope.version <= known[1] ? 'sound' : 'newer';
}

export function unseal<Body>(format: Format<Body>, source: Source): Body {
  const { kind, schema } = format;
  const refuse = (cause: string): Error => fileError(source.name, null, `this ${kind} file ${cause}`);
  const envelope = ENVELOPE.safeParse(parseJson(source.text)).data;
  if (envelope && envelope.farfall !== kind && isIntact(envelope))
    throw fileError(source.name, null, `this is a file of ${quote(envelope.farfall)}, not a ${kind} file`);
  if (envelope?.farfall !== kind) throw refuse('is damaged or cut short; use another copy');
  if (envelope.version > VERSIONS[kind]) {
    throw refuse(
      `is version ${envelope.version}, from a newer Farfall; this one reads version ${VERSIONS[kind]}`,
    );
  }
  if (!isIntact(envelope)) throw refuse('is damaged: its checksum does not match; use another copy');
  let migrated: unknown;
  try {
    migrated = migrate(format, envelope.version, envelope.body);
  } catch (error) {
    const cause = error instanceof FileError ? error.problems[0].message : 'it cannot be brought up to date';
    throw refuse(`of version ${envelope.version} is damaged: ${cause}; use another copy`);
  }
  const body = schema.safeParse(migrated);
  if (!body.success) {
    const field = quote(body.error.issues[0].path.join('.'));
    throw refuse(`is damaged: the field ${field} is missing or wrong; use another copy`);
  }
  return body.data;
}
