import type { Installation } from '../src/cli/installation.ts';
import { ROOT } from './paths.ts';

/** The checkout as the command sees it: built on demand, so that `run` and `check` never wait for that. */
export const CHECKOUT: Installation = {
  root: ROOT,
  build: async () => (await import('./bake/build.ts')).buildIfStale(),
};

/** npm runs a script in the package's folder, but the paths in its arguments are from the caller's. */
export function returnToCallersFolder(): void {
  const { INIT_CWD, npm_lifecycle_event: script = '' } = process.env;
  if (INIT_CWD && ['start', 'farfall', 'shot'].includes(script)) process.chdir(INIT_CWD);
}
