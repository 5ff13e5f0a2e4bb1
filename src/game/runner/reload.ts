/** Hot reload: moves a run into a new version of its level, at the same place in a cave or the same time in a stage. */
import { HOT_RELOAD } from '../core/assists.ts';
import type { Input } from '../core/input.ts';
import { carryExplorersOver } from '../exile/rules/carry-over.ts';
import type { ContentReader, Source } from '../files/source.ts';
import { openTarget } from './open.ts';
import { playOn, type Run } from './run.ts';

/** Throws a FileError if the new version is invalid. The old run is not modified. */
export function reloaded(old: Run, source: Source, content: ContentReader): Run {
  const run = { ...openTarget(source, old.setup, content), notes: old.notes };
  const { world } = run;
  if (old.world.outcome === 'won' || run.replay) return run;
  if (world.mode === 'exile' && old.world.mode === 'exile') carryExplorersOver(world, old.world);
  if (run.tape && old.tape) {
    const { tape } = old;
    // Replay the old inputs in the new stage. They dodged different bullets, so damage is turned off.
    const unharmed = (): Input[] =>
      tape.read(world.tick).map((input) => ({ ...input, assists: input.assists | HOT_RELOAD }));
    playOn(run, unharmed, old.world.tick - world.tick);
    run.tape.isPractice = true;
  }
  return run;
}
