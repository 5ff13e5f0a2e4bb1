/**
 * The wrapper round every file that the game itself writes: its kind, its version and a checksum of the
 * whole.
 */
import { z } from 'zod';
import { hash } from '../core/codec.ts';
import { fileError, quote } from './problems.ts';
import type { Source } from './source.ts';

/** The version of each kind that this game writes, and the newest that it reads. */
const VERSIONS = { save: 1, replay: 1, nothing: 1, settings: 1, records: 1 };
export type Kind = keyof typeof VERSIONS;

const ENVELOPE = z.object({ farfall: z.string(), version: z.int(), checksum: z.string(), body: z.json() });

function checksumOf(kind: string, version: number, body: unknown): string {
  return hash(JSON.stringify([kind, version, body]));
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

/** What a file says of itself, which may be anything, for it is not checked against its checksum. */
export function uncheckedKind(text: string): unknown {
  return z.object({ farfall: z.unknown() }).safeParse(parseJson(text)).data?.farfall;
}

export function uncheckedBody(text: string): unknown {
  return z.object({ body: z.unknown() }).safeParse(parseJson(text)).data?.body;
}

export type Condition = 'sound' | 'damaged' | 'newer';

function isIntact({ farfall, version, body, checksum }: z.infer<typeof ENVELOPE>): boolean {
  return checksumOf(farfall, version, body) === checksum;
}

export function conditionOf(text: string): Condition {
  const envelope = ENVELOPE.safeParse(parseJson(text)).data;
  if (!envelope || !isIntact(envelope)) return 'damaged';
  const known = Object.entries(VERSIONS).find(([kind]) => kind === envelope.farfall);
  return known && envelope.version <= known[1] ? 'sound' : 'newer';
}

export function unseal<Body>(kind: Kind, schema: z.ZodType<Body>, source: Source): Body {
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
  const body = schema.safeParse(envelope.body);
  if (!body.success) {
    const field = quote(body.error.issues[0].path.join('.'));
    throw refuse(`is damaged: the field ${field} is missing or wrong; use another copy`);
  }
  return body.data;
}
