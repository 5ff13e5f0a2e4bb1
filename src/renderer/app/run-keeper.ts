import { replayName } from '../../shared/replay-shelf.ts';
import type { Studio } from '../graphics/scene.ts';
import { catalogueOf } from '../screens/shooter/catalogue.ts';
import type { Profile } from './profile.ts';
import type { Session } from './session.ts';
import { unlocksOf } from './unlocks.ts';

/** Stores what a run leaves in the player's profile: its save, its replay, and the spots that it unlocks. */
export class RunKeeper {
  constructor(
    private readonly profile: Profile,
    private readonly studio: Pick<Studio, 'display' | 'content'>,
  ) {}

  /** Call it on every frame of play. */
  keepWhatIsDue(session: Session): void {
    const { world, replay, setup } = session.run;
    if (session.autosave.isDue) void this.save(session);
    if (world.mode === 'shooter' && !replay && (session.saveName ?? setup.start))
      this.profile.book.unlock(unlocksOf(world, catalogueOf(this.studio.content).stages));
  }

  /** Resolves to whether there was anything to save, and it was saved. */
  async save(session: Session | null): Promise<boolean> {
    if (!session?.saveName || session.isOver) return false;
    const { run, saveName, autosave, presenter } = session;
    autosave.noteSaved();
    // The save carries the name, so that the run has one replay however often it is resumed.
    if (run.tape) run.notes.replay ??= replayName(new Date());
    presenter.scene.draw();
    return this.profile.saves.keep(saveName, run, this.studio.display.thumbnail());
  }

  async keepReplay(session: Session | null): Promise<void> {
    if (session?.deservesReplay) await this.profile.replays.keep(session.run);
  }
}
