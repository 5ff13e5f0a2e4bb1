import { replayName } from '../../../shared/replay-shelf.ts';
import type { SaveName } from '../../../shared/vault.ts';
import type { Studio } from '../../graphics/scene.ts';
import { catalogueOf } from '../../screens/shooter/catalogue.ts';
import type { Profile } from './profile.ts';
import type { Session } from '../session.ts';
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
    if (session.autosave.isDue()) void this.autosave(session);
    if (world.mode === 'shooter' && !replay && (session.saveName ?? setup.start))
      this.profile.book.unlock(unlocksOf(world, catalogueOf(this.studio.content).stages));
  }

  /** Resolves to whether there was anything to save, and it was saved. */
  async save(session: Session | null): Promise<boolean> {
    const name = session && this.readyToSave(session);
    if (!session || !name) return false;
    return this.profile.saves.keep(name, session.run, this.studio.display.thumbnail());
  }

  private async autosave(session: Session): Promise<void> {
    const name = this.readyToSave(session);
    if (name) await this.profile.saves.keepAside(name, session.run, this.studio.display.snapshot());
  }

  /** Draws the run for its picture, and returns its slot. Null if it is not to be saved. */
  private readyToSave({ run, saveName, isOver, autosave, presenter }: Session): SaveName | null {
    if (!saveName || isOver) return null;
    autosave.noteSaved();
    // The save carries the name, so that the run has one replay however often it is resumed.
    if (run.tape) run.notes.replay ??= replayName(new Date());
    presenter.scene.draw();
    return saveName;
  }

  async keepReplay(session: Session | null): Promise<void> {
    if (session?.deservesReplay) await this.profile.replays.keep(session.run);
  }
}
