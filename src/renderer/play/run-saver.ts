import { encodeAhead, encodeInParts, type StateParts } from '../../game/runner/save/state-parts.ts';
import { copyOf } from '../../game/runner/save/write-save.ts';
import { Autosave } from './autosave.ts';
import type { Needs } from './services.ts';
import type { Session } from './session.ts';

/** Enough for the campaign to be ready by its first autosave, a second in. */
const GROUPS_PER_FRAME = 40;

/**
 * Saves one run to the player's profile. Each method starts all of its writes before its first `await`, because a
 * closing page may run no further.
 */
export class RunSaver {
  private readonly autosave: Autosave;
  /** The run's state at its last full save, and that save's result. */
  private saved: { readonly state: string; isStored?: boolean; result: Promise<boolean> } | null = null;
  /** The first half of an autosave. */
  private encoded: { readonly state: string; readonly parts: StateParts } | null = null;

  /** A new run is saved to its slot at once. A loaded run is already there. */
  constructor(
    private readonly deps: Needs<'saves' | 'display'>,
    private readonly session: Session,
  ) {
    const { claim, run } = session;
    this.autosave = new Autosave(session.milestones);
    if (claim) void this.note(claim.replaces ? deps.saves.keep(claim, run) : Promise.resolve(true));
  }

  /** Whether the player could leave the run now without losing progress. */
  get isSafe(): boolean {
    return !this.session.hasProgress || (this.saved?.isStored === true && this.saved.state === this.state);
  }

  /**
   * Call it after each frame's ticks. The run then stands still until the next frame's, so the two frames share the
   * work of copying it.
   */
  startAutosaveIfDue(): void {
    const { session, autosave } = this;
    if (!session.claim || session.isFinished) return;
    if (session.isOver && this.saved?.state !== this.state) void this.keep();
    if (session.isOver) return;
    if (!autosave.isDue(session.milestones)) return encodeAhead(session.run, GROUPS_PER_FRAME);
    this.encoded = { state: this.state, parts: encodeInParts(session.run) };
  }

  /** Call it before each frame's ticks. If the run has been changed meanwhile, the autosave is still due. */
  finishAutosave(): void {
    const { session, autosave, deps, encoded } = this;
    this.encoded = null;
    if (!encoded || !session.claim || session.isFinished || encoded.state !== this.state) return;
    autosave.noteSaved(session.milestones);
    void deps.saves.saveLater(session.claim, copyOf(session.run, encoded.parts), deps.display.nextSnapshot());
  }

  /**
   * Stores the save, score and replay. Resolves to whether it is then safe to leave. A closing page should pass
   * `last` to reuse the last thumbnail, since a fresh one waits for the GPU.
   */
  async keep(picture: 'fresh' | 'last' = 'fresh'): Promise<boolean> {
    if (!this.session.hasProgress) return true;
    const [isSaved] = await Promise.all([this.save(picture), this.session.storeResults?.()]);
    return isSaved;
  }

  /** Ends the run permanently. A campaign keeps its save, so that the remaining secrets can be found. */
  finish(): void {
    const { session } = this;
    if (session.isFinished || (session.claim && session.run.level.isCampaign)) return;
    session.isFinished = true;
    void session.storeResults?.();
    if (session.claim) void this.deps.saves.keep(session.claim, null);
  }

  /** A fingerprint that changes whenever the save's contents would. */
  private get state(): string {
    const { world, notes } = this.session.run;
    return JSON.stringify([world.tick, world.outcome, notes]);
  }

  private save(picture: 'fresh' | 'last'): Promise<boolean> {
    const { saves, display } = this.deps;
    const { claim, run, scene, milestones } = this.session;
    if (!claim) return Promise.resolve(false);
    // Skip an unchanged run, so that an idle tab does not store its old game again.
    if (this.saved?.state === this.state && this.saved.isStored !== false) return this.saved.result;
    this.autosave.noteSaved(milestones);
    this.encoded = null;
    if (picture === 'last')
      return this.note(saves.keep(claim, run, saves.slot(claim.name).save?.label.picture));
    scene.draw();
    return this.note(saves.keep(claim, run, display.thumbnail()));
  }

  private note(saving: Promise<boolean>): Promise<boolean> {
    const record = { state: this.state, result: saving };
    this.saved = record;
    return saving.then((isStored) => Object.assign(record, { isStored }).isStored);
  }
}
