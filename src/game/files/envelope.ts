/** The wrapper round every file that the game itself writes: its kind, its version and a checksum. */
import { z } from 'zod';
import { hash } from '../core/codec.ts';
import { fileError } from './problems.ts';
import type { Source } from './source.ts';

export interface StoredFormat<Body> {
  readonly kind: string;
  readonly version: number;
  readonly body: z.ZodType<Body>;
}

const ENVELOPE = z.object({ farfall: z.string(), version: z.int(), checksum: z.string(), body: z.json() });

export function seal<Body>(format: StoredFormat<Body>, body: Body): string {
  const checksum = hash(JSON.stringify(body));
  return `${JSON.stringify({ farfall: format.kind, version: format.version, checksum, body })}\n`;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function unseal<Body>(format: StoredFormat<Body>, source: Source): Body {
  const refuse = (cause: string): Error => fileError(source.name, null, `this ${format.kind} ${cause}`);
  const envelope = ENVELOPE.safeParse(parseJson(source.text)).data;
  if (envelope?.farfall !== format.kind) throw refuse('is damaged or cut short; use another copy');
  if (envelope.version > format.version) {
    throw refuse(
      `is version ${envelope.version}, from a newer Farfall; this one reads version ${format.version}`,
    );
  }
  if (hash(JSON.stringify(envelope.body)) !== envelope.checksum) {
    throw refuse('is damaged: its checksum does not match; use another copy');
  }
  const body = format.body.safeParse(envelope.body);
  if (!body.success) throw refuse('is damaged: a field is missing or wrong; use another copy');
  return body.data;
}
