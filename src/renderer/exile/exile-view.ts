/** One player's view of a cave: its camera, its words, its gauges and its picture. */
import { isInside } from '../../game/core/area.ts';
import { approach, clamp, distance, type Point } from '../../game/core/maths.ts';
import { randomAt } from '../../game/core/random.ts';
import { angleTo } from '../../game/core/trig.ts';
import { bossInFight, isBlackedOut, isBossOnStage } from '../../game/exile/rules/bosses/boss.ts';
import { isQuaking, isQuakingAt } from '../../game/exile/rules/things/dripstones.ts';
import { isHeldByScene } from '../../game/exile/rules/scenes/scene.ts';
import type { ExileEvent } from '../../game/exile/rules/events.ts';
import type { ReadonlyExplorer, ReadonlyThing } from '../../game/exile/rules/things/thing.ts';
import { explorersOf, partnerOf, type ReadonlyWorld } from '../../game/exile/rules/world.ts';
import type { RenderContext } from '../graphics/scene.ts';
import { emitExhaust, emitStreams } from './atmosphere.ts';
import { Camera, type Pulls } from './camera/camera.ts';
import { Framing, type Shot } from './camera/framing.ts';
import { Gaze } from './camera/gaze.ts';
import { Lens } from './camera/lens.ts';
import { towardsOpenAir } from './camera/open-air.ts';
import { CavePicture } from './cave-picture.ts';
import { EscapeSignal } from './escape-signal.ts';
import { frameOf } from './figures/stance.ts';
import { drawGuides } from './guides.ts';
import { refusalToCarry } from './hud/advice.ts';
import { Gauges, type GaugeName } from './hud/gauges.ts';
import { Messages } from './hud/messages.ts';
import { Remarks } from './hud/speech.ts';
import type { Motion } from './motion.ts';
import { AUDIBLE_RANGE, type Reaction } from './reaction.ts';
import { RoughSignal, RouteSignal, type Signal } from './signal.ts';
import { lookOf } from './suits.ts';
import { handTags, scannerTags, type Tag } from './tags.ts';
import { drawBeamUp, type BeamUp } from './things/beam-up.ts';
import type { DrawContext } from './things/draw-context.ts';
import { jetAngleOf, nozzleOf } from './things/explorer.ts';
import { TILE, toPixels } from './units.ts';

const SCANNER_FADE_SECONDS = 0.15;
const BLACKOUT_SECONDS = 0.8;
/** Each for one second: pixels of shake, and falls of chips. */
const QUAKE = { shake: 14, chips: 16 };
/** The gauges that a fight always shows, or never does. */
const IN_FIGHTS: Partial<Record<GaugeName, boolean>> = {
  suit: true,
  weapon: true,
  goal: false,
  unrest: false,
  perks: false,
  region: false,
};
/** These are the same for both players, and so show only on the first one's side. */
const SHARED_GAUGES: readonly GaugeName[] = ['rescues', 'unrest', 'perks'];
/** Any fight dims its arena this far towards a blackout, so that the boss and its warnings stand out. */
const GLOOM_OF_FIGHT = 0.48;

const GLOOM_OF_DARK_CAVE = 0.75;

/** Of the events that one explorer causes, these are news to the other too. */
const SHARED_NEWS: readonly ExileEvent['type'][] = ['find', 'beam-up'];

function gloomOf(world: ReadonlyWorld, place: Point): number {
  if (isBlackedOut(world, place)) return 1;
  if (isBossOnStage(world, place)) return GLOOM_OF_FIGHT;
  return world.content.isDark ? GLOOM_OF_DARK_CAVE : 0;
}

function signalFor(world: ReadonlyWorld, explorer: ReadonlyExplorer): Signal {
  const { expedition, signal } = world.content;
  return new (expedition ? RoughSignal : signal ? RouteSignal : EscapeSignal)(world, explorer);
}

export class ExileView {
  readonly world: ReadonlyWorld;
  /** The camera of its own pane; and what is drawn, which may be that, the shared one, or between the two. */
  readonly camera = new Camera();
  readonly lens = new Lens();
  readonly gaze = new Gaze();
  readonly picture: CavePicture;
  readonly signal: Signal;
  readonly messages: Messages;
  readonly gauges: Gauges;
  /** The player's camera pan input, from -1 to 1. */
  panning: Point = { x: 0, y: 0 };
  /** The mouse position in CSS pixels, or null unless the mouse is aiming. */
  pointer: Point | null = null;
  isScanHeld = false;
  private readonly remarks = new Remarks();
  private readonly framing = new Framing();
  private beamUp: BeamUp | null = null;
  /** From 0 to 1: how far the scanner has faded in. */
  private scanner = 0;
  private blackout: number;

  constructor(
    private readonly context: RenderContext,
    private readonly motion: Motion,
    readonly explorer: ReadonlyExplorer,
  ) {
    const world = (this.world = motion.world);
    this.picture = new CavePicture(context, world.content, this.lens);
    this.messages = new Messages(world, explorer);
    this.gauges = new Gauges(world, explorer);
    this.signal = signalFor(world, explorer);
    this.blackout = gloomOf(world, explorer);
  }

  get tags(): Tag[] {
    const { world, explorer } = this;
    if (world.outcome !== 'playing') return [];
    const readings =
      this.scanner > 0 ? scannerTags(world, explorer, this.motion.scales, this.lens.view(-1)) : [];
    const inReach = handTags(world, explorer, this.messages);
    return [...readings, ...inReach.filter((tag) => !readings.some(({ about }) => about === tag.about))];
  }

  shows(gauge: GaugeName): boolean {
    if (bossInFight(this.world, this.explorer) && gauge in IN_FIGHTS) return IN_FIGHTS[gauge] === true;
    if ((gauge === 'goal' || gauge === 'suit') && isQuaking(this.world)) return true;
    // Each of two players needs a gauge that stays, to know which side is theirs.
    if (gauge === 'suit' && partnerOf(this.world, this.explorer)) return true;
    if (SHARED_GAUGES.includes(gauge) && this.explorer !== explorersOf(this.world)[0]) return false;
    return this.isScanHeld || this.context.preferences.settings.gauges || this.gauges.matters(gauge);
  }

  /** The vector, in tiles, from the explorer's drawn position to a point on the screen. */
  directionTo(pointer: Point): Point {
    const from = this.motion.positionOf(this.explorer);
    const to = this.lens.toWorld(pointer);
    return { x: to.x - from.x, y: to.y - from.y };
  }

  /** For a press of the grab button, which may find only something that cannot be carried. */
  noteGrab(): void {
    const refusal = refusalToCarry(this.world, this.explorer);
    if (refusal) this.messages.tell({ text: refusal });
  }

  react(event: ExileEvent, reaction: Reaction): void {
    const { world, explorer, picture } = this;
    const { carries = AUDIBLE_RANGE, effect, scale = 1, shake = 0, notice, remark } = reaction;
    const nearness = clamp(1 - distance(event, explorer) / carries, 0, 1);
    if (effect && isInside(this.lens.view(AUDIBLE_RANGE), event))
      picture.particles.emit(effect, toPixels(event), scale, -Math.PI / 2);
    const isPartners = 'actor' in event && event.actor === partnerOf(world, explorer)?.serial;
    // A partner's gun and wounds must not rumble this player's pad.
    if (!isPartners) picture.shake.add(shake * nearness * nearness);
    if (!isPartners || SHARED_NEWS.includes(event.type)) {
      if (event.type === 'depart' && event.actor === explorer.serial) this.messages.retract();
      if (notice) this.messages.tell(notice);
      if (remark) this.messages.remark(remark, event);
      const aside = this.remarks.on(event, world, explorer);
      // The relics' story is told only once, and so waits for its turn.
      if (aside && event.type === 'find') this.messages.remark(aside, event);
      else if (aside) this.messages.aside(aside);
      if (event.type === 'read') this.messages.meet(event.id);
    }
    if (event.type === 'beam-up') this.beamUp = { id: event.id, place: event, since: this.motion.time };
    if (event.type === 'splash') picture.water.waves.disturb(event, event.speed);
    if (event.type === 'blast') this.showBlast(event, event.radius);
  }

  private showBlast(centre: Point, radius: number): void {
    const { scars, breeze, water, particles } = this.picture;
    for (const chip of scars.blast(this.world.content.terrain, centre, radius, this.motion.time))
      particles.emit('chips', toPixels(chip), 1, angleTo(chip, centre));
    breeze.blast(centre, radius);
    water.waves.disturb(centre, 3 * radius);
  }

  /** The view trembles, and chips fall from whatever roof is in it. */
  private showQuake(seconds: number): void {
    const { particles, shake } = this.picture;
    const { left, top, width, height } = this.lens.view();
    const { terrain } = this.world.content;
    shake.add(QUAKE.shake * seconds);
    if (!particles.isDue(QUAKE.chips, seconds)) return;
    const x = left + width * randomAt(1, this.world.tick, 0);
    for (let y = top; y < top + height; y += 1 / 2) {
      if (terrain.isRockAt(x, y) && !terrain.isRockAt(x, y + 1 / 2))
        particles.emit('chips', toPixels({ x, y: y + 1 / 2 }), 1.6, Math.PI / 2);
    }
  }

  /** What its camera should frame, and what pulls on that. Call it once a frame. */
  look(seconds: number): { at: Point; shot: Shot; pulls: Pulls } {
    const { world, explorer, panning } = this;
    const at = this.motion.positionOf(explorer);
    const gaze = this.gaze.advance(explorer, world.tick, seconds);
    const air = towardsOpenAir(world.content.terrain, at);
    const shot = this.framing.at(world, explorer, this.isScanHeld, seconds);
    return { at, shot, pulls: { velocity: { x: explorer.vx, y: explorer.vy }, gaze, air, panning } };
  }

  /** Call it after the lens has been set. */
  advance(seconds: number): void {
    const { world, explorer, lens, picture } = this;
    const isScanning = this.isScanHeld || this.context.preferences.settings.scanner;
    this.scanner = approach(this.scanner, Number(isScanning), seconds / SCANNER_FADE_SECONDS);
    this.messages.update();
    if (!isHeldByScene(world, explorer)) this.gauges.update();
    if (isQuakingAt(world, explorer)) this.showQuake(seconds);
    this.blackout = approach(this.blackout, gloomOf(world, explorer), seconds / BLACKOUT_SECONDS);
    picture.veils.advance(explorersOf(world), seconds);
    picture.breeze.advance(world, lens.view(2), seconds);
    picture.water.advance(world, lens.view(3), picture.particles, seconds);
    for (const part of [this.signal, picture.shake, picture.particles]) part.advance(seconds);
    for (const each of explorersOf(world)) if (isInside(lens.view(2), each)) this.showExhaust(each, seconds);
    emitStreams(picture.particles, world, lens.view(2), seconds);
  }

  private showExhaust(explorer: ReadonlyExplorer, seconds: number): void {
    const { figures, animations } = this.motion;
    const at = toPixels(this.motion.positionOf(explorer));
    const frame = frameOf(
      figures[lookOf(explorer).figure],
      animations.of(explorer),
      at,
      explorer.halfHeight * TILE,
    );
    emitExhaust(
      this.picture.particles,
      explorer,
      { ...nozzleOf(frame), angle: jetAngleOf(explorer) },
      seconds,
    );
  }

  /** `sharing` are the views that the picture stands for: this one and, if it fills the window, the partner's. */
  draw(sharing: readonly ExileView[]): void {
    const { world, explorer, motion, blackout } = this;
    const { time, figures, animations, scales, ropes } = motion;
    const scanner = Math.max(...sharing.map((view) => view.scanner));
    const placeOf = (thing: Point): Point => toPixels(motion.positionOf(thing));
    const angleOf = (thing: ReadonlyThing): number => motion.angleOf(thing);
    this.picture.draw(
      { world, explorer, time, figures, animations, scales, ropes, scanner, blackout, placeOf, angleOf },
      (ctx) => {
        if (this.beamUp) drawBeamUp(ctx, this.beamUp);
        for (const view of sharing) view.drawGuides({ ...ctx, explorer: view.explorer });
      },
    );
  }

  drawGuides(ctx: DrawContext): void {
    const { world, explorer, lens } = this;
    const pointer = this.pointer && lens.toWorld(this.pointer);
    const aiming = { attention: this.gaze.attention, pointer, size: lens.zoomOut };
    if (world.outcome === 'playing' && !isHeldByScene(world, explorer))
      drawGuides(ctx, lens.view(), aiming, this.signal.direction);
  }

  destroy(): void {
    this.picture.destroy();
  }
}
