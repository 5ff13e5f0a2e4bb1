/** `farfall` and `farfall web`. */
import { resolve } from 'node:path';
import { DEFAULT_SETUP } from '../game/core/mode.ts';
import { openTarget } from '../game/runner/open.ts';
import { findElectron, runElectron, sandboxAdvice } from './desktop.ts';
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

export async function startWeb(installation: Installation, argument?: string, port?: number): Promise<void> {
  const { root } = installation;
  const file = argument === undefined || checkTarget(root, argument) ? null : argument;
  await installation.build();
  const { url } = await serve(
    root,
    (levels) => (file === null ? { target: argument ?? null } : levels.open(file)),
    port,
  );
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
  const advice = 'binary' in found ? sandboxAdvice(found.binary) : null;
  if (advice !== null) console.error(advice);
  console.error(`${whyNot}, so Farfall is served for a browser instead. Open this address:`);
  await startWeb(installation, argument);
}
