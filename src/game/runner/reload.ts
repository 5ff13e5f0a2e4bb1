/** Carries a run into a new version of its level: to the same place in a cave, and to the same time in a stage. */
import { ASSIST } from '../core/assists.ts';
import type { Input } from '../core/input.ts';
import { carryExplorerOver } from '../exile/rules/reconcile.ts';
import type { ContentReader, Source } from '../files/source.ts';
import { openTarget } from './open.ts';
import { playOn, type Run } from './run.ts';

/** Throws a FileError if the new version has a mistake. The old run is left as it was. */
export function reloaded(old: Run, source: Source, content: ContentReader): Run {
  const run = openTarget(source, old.setup, content);
  const { world } = run;
  if (old.world.outcome === 'won' || run.replay) return run;
  if (world.mode === 'exile' && old.world.mode === 'exile') carryExplorerOver(world, old.world);
  if (run.tape && old.tape) {
    const { tape } = old;
    // The old flight is flown again through the new stage. It dodged other bullets, so it takes no harm.
    const unharmed = (): Input[] =>
      tape.read(world.tick).map((input) => ({ ...input, assists: input.assists | ASSIST['no-damage'] }));
    playOn(run, unharmed, old.world.tick - world.tick);
    run.tape.isPractice = true;
  }
  return run;
}
