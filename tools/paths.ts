import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT: string = fileURLToPath(new URL('..', import.meta.url));
export const ART: string = join(ROOT, 'resources/art');
export const CACHE: string = join(ROOT, '.cache');
/** What the renderer fetches at run time. The build copies it beside the page. */
export const BAKED: string = join(CACHE, 'baked');

/** Every file at or below a path, in a stable order. Hidden ones, such as macOS's `.DS_Store`, are left out. */
export function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !name.startsWith('.'))
    .toSorted()
    .flatMap((name) => filesUnder(join(path, name)));
}
