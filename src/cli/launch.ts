/** `farfall` and `farfall web`. */
import { resolve } from 'node:path';
import { DEFAULT_SETUP } from '../game/core/mode.ts';
import { FileError } from '../game/files/problems.ts';
import { openTarget } from '../game/runner/open.ts';
import type { Launch } from '../shared/launch.ts';
import { findElectron, runElectron } from './desktop.ts';
import { contentOf, type Installation } from './installation.ts';
import { resolveTarget } from './target.ts';
import { serve } from './web-server.ts';

/** A bad target is reported here, before any window opens. Returns whether it is built in. */
function checkTarget(root: string, argument: string): boolean {
  const content = contentOf(root);
  const target = resolveTarget(argument, content);
  openTarget(target, DEFAULT_SETUP, content);
  return typeof target === 'string';
}

function launchFor(root: string, argument: string | undefined): Launch {
  try {
    return { target: argument === undefined ? null : resolveTarget(argument, contentOf(root)) };
  } catch (error) {
    if (error instanceof FileError) return { target: null, error: error.message };
    throw error;
  }
}

export async function startWeb(installation: Installation, argument?: string, port?: number): Promise<void> {
  const { root } = installation;
  if (argument !== undefined) checkTarget(root, argument);
  await installation.build();
  const { url } = await serve(root, () => launchFor(root, argument), port);
  console.log(url);
}

export async function startDesktop(installation: Installation, argument?: string): Promise<void> {
  const { root } = installation;
  let target: string | null = null;
  if (argument !== undefined) target = checkTarget(root, argument) ? argument : resolve(argument);
  await installation.build();
  const found = findElectron(root, {
    platform: process.platform,
    env: process.env,
    nodeVersion: process.versions.node,
  });
  const whyNot = 'whyNot' in found ? found.whyNot : await runElectron(found.binary, root, target);
  if (whyNot === null) return;
  console.error(`${whyNot}, so Farfall is served for a browser instead. Open this address:`);
  await startWeb(installation, argument);
}
