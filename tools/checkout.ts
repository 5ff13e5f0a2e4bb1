import type { Installation } from '../src/cli/installation.ts';
import { ROOT } from './paths.ts';

/** This checkout as an `Installation` for the CLI. It builds on demand, so `run` and `check` never wait for that. */
export const CHECKOUT: Installation = {
  root: ROOT,
  build: async () => (await import('./bake/build.ts')).buildIfStale(),
};

/** npm runs a script in the package's folder, but path arguments are relative to the caller's folder. */
export function returnToCallersFolder(): void {
  const { INIT_CWD, npm_lifecycle_event: script = '' } = process.env;
  if (INIT_CWD && ['start', 'farfall', 'shot'].includes(script)) process.chdir(INIT_CWD);
}
