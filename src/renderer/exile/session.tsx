import type { ComponentChild } from 'preact';
import { NO_INPUT } from '../../game/core/input.ts';
import type { Controller, Setup } from '../../game/core/mode.ts';
import { toTicks } from '../../game/core/time.ts';
import { bossInFight } from '../../game/exile/rules/bosses/boss.ts';
import type { ReadonlyExplorer } from '../../game/exile/rules/things/thing.ts';
import { setDifficulty } from '../../game/exile/rules/explorer/mending.ts';
import { explorersOf, type ExileWorld } from '../../game/exile/rules/world.ts';
import type { Claim } from '../profile/saves.ts';
import type { Run } from '../../game/runner/run.ts';
import { isBound } from '../input/bindings.ts';
import type { Press, Source } from '../input/devices.ts';
import { devicesOf, Prompts } from '../input/prompts.ts';
import type { Milestones } from '../play/autosave.ts';
import type { Services } from '../play/services.ts';
import { Session } from '../play/session.ts';
import type { Menu } from '../ui/menu.ts';
import { capitalised } from '../ui/widgets.tsx';
import { CaveScene } from './cave-scene.ts';
import { ExileControls } from './controls.ts';
import { debriefScreen } from './expedition/debrief.tsx';
import { Scorer } from './expedition/scorer.ts';
import { milestonesOf } from './hud/goals.ts';
import { ExileHud } from './hud/hud.tsx';
import type { Words } from './hud/subtitle.ts';
import { PartnerSeat } from './partner-seat.ts';
import { newsOfDifficulty } from './screens/difficulty.ts';
import { mapScreen } from './screens/map.tsx';
import { partnerScreen } from './screens/partner.tsx';
import { cavePauseScreen } from './screens/pause.ts';
import { showResults } from './screens/results.tsx';
import { Soundtrack } from './sound/soundtrack.ts';
import { ART_BUNDLE } from './units.ts';

const FEATS_CHECKED_EVERY = toTicks(2);

export class CaveSession extends Session {
  readonly scene: CaveScene;
  /** One for each of the scene's views. */
  private controls: ExileControls[] = [];
  private readonly seat: PartnerSeat;
  /** The first player's device. It is remembered, since it may be unplugged when it is asked for. */
  private firstDevice: Source;
  private hasOfferedSeat = false;
  private readonly soundtrack: Soundtrack;
  /** Null unless it is an expedition that counts. */
  private readonly scorer: Scorer | null;

  constructor(
    services: Services,
    run: Run,
    private readonly world: ExileWorld,
    claim: Claim | null,
    script: Controller | null,
  ) {
    super(services, run, claim, script);
    this.scene = new CaveScene(services, services.audio, world);
    this.seat = new PartnerSeat(services, world);
    this.firstDevice = services.devices.latestOf(0);
    this.matchExplorers();
    this.soundtrack = new Soundtrack(world);
    const isScored = this.isForScore && claim !== null && !run.notes.isImported;
    this.scorer = isScored ? new Scorer(services.book, run, world) : null;
  }

  override get isForScore(): boolean {
    return this.world.content.expedition !== null;
  }

  override storeResults(): Promise<void> {
    if (this.isFinished) this.scorer?.finish();
    else this.scorer?.noteFeats();
    return Promise.resolve();
  }

  override get hasFreeSeat(): boolean {
    return !this.seat.hasPartner && !this.script && !this.isOver;
  }

  override get setupForRestart(): Setup {
    return { ...this.run.setup, players: explorersOf(this.world).length };
  }

  override admit(source: Source): void {
    this.seat.admit(source);
  }

  takeSeats(): void {
    this.seat.update();
    if (!this.seat.isVacant) this.firstDevice = this.services.devices.latestOf(0);
  }

  private matchExplorers(): void {
    const { scene, services, controls } = this;
    scene.matchExplorers();
    if (controls.length === scene.views.length && controls.at(-1)?.view === scene.views.at(-1)) return;
    this.controls = scene.views.map((view, player) =>
      controls.at(player)?.view === view ? controls[player] : new ExileControls(services, view, player),
    );
  }

  private tell(words: Words): void {
    for (const { messages } of this.scene.views) messages.tell(words);
  }

  /** The explorer of whoever pressed a button last. */
  private get asker(): ReadonlyExplorer {
    const explorers = explorersOf(this.world);
    return explorers.at(this.services.devices.player) ?? explorers[0];
  }

  get milestones(): Milestones {
    return milestonesOf(this.world);
  }

  get workload(): string {
    return `${this.world.things.length} things awake`;
  }

  get music(): string {
    const explorers = explorersOf(this.world);
    return this.soundtrack.follow(explorers.find((each) => bossInFight(this.world, each)) ?? explorers[0]);
  }

  isReady(): boolean {
    const { art, display } = this.services;
    art.keepOnly([ART_BUNDLE]);
    art.nextUpload([ART_BUNDLE])?.finish(display.renderer);
    return art.request(ART_BUNDLE);
  }

  advance(elapsed: number): void {
    const { scene, services } = this;
    const seconds = elapsed * services.preferences.gameSpeed;
    for (let ticks = this.ticksFor(seconds); ticks > 0; ticks--) {
      services.devices.nextTick();
      const [first, second = NO_INPUT] = this.controls.map((controls) => controls.read());
      const partner = second && { ...second, held: second.held | this.seat.request };
      scene.motion.beforeTick();
      if (first && partner && !this.isOver) this.run.step(this.inputsFor([first, partner]));
      this.seat.update();
      this.matchExplorers();
      if (this.world.tick % FEATS_CHECKED_EVERY !== 0) continue;
      for (const kit of this.scorer?.noteFeats() ?? [])
        this.tell({ from: 'New kit', text: `${capitalised(kit)}, for your next expedition` });
    }
    for (const event of this.world.events.splice(0)) scene.react(event);
    scene.advance({ seconds, between: this.isOver ? 1 : this.clock.between });
  }

  override skip(ticks: number): void {
    super.skip(ticks);
    this.scene.motion.beforeTick();
    this.matchExplorers();
  }

  hud(): ComponentChild {
    const { art, devices, preferences, prompts, seating } = this.services;
    const players = this.controls.map(({ view, wheel }, player) => ({
      view,
      wheel,
      prompts: this.seat.hasPartner ? new Prompts(devicesOf(devices, player), preferences, seating) : prompts,
    }));
    return <ExileHud scene={this.scene} players={players} art={art} />;
  }

  pauseScreen(): Menu {
    return cavePauseScreen(this.services, this, this.world, this.asker, this.seat, {
      changeDifficulty: (difficulty) => setDifficulty(this.world, difficulty),
      endRun: () => {
        this.services.menus.close();
        this.debrief();
      },
    });
  }

  /** A second player who has no device is asked for one. */
  override takesPause(): boolean {
    if (!this.seat.isVacant || this.script || this.isOver) return false;
    this.services.audio.stopEffects();
    this.services.menus.open(partnerScreen(this.services, this.world, this.seat, this.firstDevice));
    return true;
  }

  openDueScreen(): void {
    if (this.seat.isVacant && this.isReady() && this.takesPause()) return;
    if (!this.isReadyForResults) return;
    const { services, run } = this;
    if (this.isForScore) return this.debrief();
    showResults(services, this.world, run.level.isCampaign);
    if (run.level.isCampaign) services.audio.stopEffects();
    else services.audio.play('victory');
  }

  private debrief(): void {
    const { services, world, run, scorer } = this;
    const hadSlot = this.claim !== null;
    services.runs.finish();
    services.menus.open(() => debriefScreen(services, world, run.setup, scorer, hadSlot));
    if (world.outcome === 'won') services.audio.play('victory');
  }

  onPress({ button, source }: Press): void {
    const { services, world } = this;
    this.offerSeat();
    const scheme = source.player > 0 ? 'partner' : 'exile';
    if (world.outcome !== 'playing' || !isBound(services.preferences.settings, scheme, 'map', button)) return;
    services.audio.stopEffects();
    services.menus.open(mapScreen(services, world, this.asker, this.run.notes, () => services.runs.resume()));
  }

  /** Once, when two pads are in use. */
  private offerSeat(): void {
    const pads = this.services.devices.sources.filter(({ pad, usedAt }) => pad && usedAt > 0);
    if (this.hasOfferedSeat || !this.hasFreeSeat || pads.length < 2) return;
    this.hasOfferedSeat = true;
    this.services.notices.tell('Two of you? Hold Menu on the second pad to join');
  }

  override onLoad(): void {
    if (this.run.notes.isImported) this.tell({ text: 'This run came from a file, and is not scored' });
    // A save from before there were difficulties opens on Easy, which its player never chose.
    else if (this.world.content.perilous && !this.isForScore && this.world.difficulty === 'easy')
      this.tell(newsOfDifficulty(this.world));
  }

  /** Cancels any open wheel menu. */
  onResume(): void {
    for (const controls of this.controls) controls.closeWheel();
  }

  override toggleDebug(): void {
    for (const { picture } of this.scene.views)
      picture.debug.container.visible = !picture.debug.container.visible;
  }
}
