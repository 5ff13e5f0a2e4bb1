/** One player's view of a cave: its camera, its words and sounds, and all that it animates between ticks. */
import { isInside } from '../../game/core/area.ts';
import { approach, clamp, distance, lerp, type Point } from '../../game/core/maths.ts';
import { wrapAngle } from '../../game/core/trig.ts';
import type { ExileEvent } from '../../game/exile/rules/events.ts';
import type { ReadonlyExplorer, ReadonlyThing } from '../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../game/exile/rules/world.ts';
import type { Audio } from '../audio/audio.ts';
import type { FrameTime, RenderContext, Scene } from '../graphics/scene.ts';
import { emitStreams } from './atmosphere.ts';
import { Camera } from './camera/camera.ts';
import { Framing } from './camera/framing.ts';
import { Gaze } from './camera/gaze.ts';
import { towardsOpenAir } from './camera/open-air.ts';
import { CavePicture } from './cave-picture.ts';
import { Animations } from './figures/animation.ts';
import { readFigures, type Figures } from './figures/figure-file.ts';
import { frameOf } from './figures/stance.ts';
import { drawGuides } from './guides.ts';
import { refusalToCarry } from './hud/advice.ts';
import { Gauges, type GaugeName } from './hud/gauges.ts';
import { Messages } from './hud/messages.ts';
import { reactionTo } from './reactions.ts';
import { Signal } from './signal.ts';
import { Ambience } from './sound/ambience.ts';
import { handTags, scannerTags, type Tag } from './tags.ts';
import { drawBeamUp, type BeamUp } from './things/beam-up.ts';
import { jetAngleOf, nozzleOf } from './things/explorer.ts';
import { Ropes } from './things/ropes.ts';
import { Scales } from './things/scales.ts';
import { TILE, toPixels } from './units.ts';

/** Distances in tiles at which a sound is silent, and at which it is panned fully to one side. */
const AUDIBLE_RANGE = 30;
const FULL_PAN = 14;
const SCANNER_FADE_SECONDS = 0.15;

export class ExileView implements Scene {
  readonly camera = new Camera();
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
  private readonly ambience: Ambience;
  private readonly figures: Figures;
  private readonly animations: Animations;
  private readonly scales = new Scales();
  private readonly ropes = new Ropes();
  private readonly framing = new Framing();
  /** Where each thing was before the latest tick. */
  private readonly before = new WeakMap<Point, Point & { angle: number }>();
  private beamUp: BeamUp | null = null;
  /** From 0 to 1: how far the scanner has faded in. */
  private scanner = 0;
  private between = 1;
  private time = 0;

  constructor(
    private readonly context: RenderContext,
    private readonly audio: Audio,
    readonly world: ReadonlyWorld,
    readonly explorer: ReadonlyExplorer,
  ) {
    this.picture = new CavePicture(context, world.content, this.camera);
    this.ambience = new Ambience(audio, world, explorer);
    this.messages = new Messages(world, explorer);
    this.gauges = new Gauges(world, explorer);
    this.figures = readFigures(context.content);
    this.animations = new Animations(world, explorer, this.figures);
    this.signal = new Signal(world, explorer);
  }

  get tags(): Tag[] {
    const { world, explorer } = this;
    if (world.outcome !== 'playing') return [];
    const readings = this.scanner > 0 ? scannerTags(world, explorer, this.scales, this.camera.view(-1)) : [];
    const inReach = handTags(world, explorer, this.messages.logInReach);
    return [...readings, ...inReach.filter((tag) => !readings.some(({ about }) => about === tag.about))];
  }

  shows(gauge: GaugeName): boolean {
    return this.isScanHeld || this.context.preferences.settings.gauges || this.gauges.matters(gauge);
  }

  beforeTick(): void {
    for (const thing of this.world.things) {
      const place = this.before.get(thing) ?? { x: 0, y: 0, angle: 0 };
      place.angle = thing.turn?.angle ?? 0;
      place.x = thing.x;
      place.y = thing.y;
      this.before.set(thing, place);
    }
  }

  /** In tiles, interpolated between the last two ticks. A teleport is not interpolated. */
  private positionOf(thing: Point | ReadonlyThing): Point {
    const before = this.before.get(thing);
    if (!before || ('warpedAt' in thing && thing.warpedAt >= this.world.tick - 1)) return thing;
    return { x: lerp(before.x, thing.x, this.between), y: lerp(before.y, thing.y, this.between) };
  }

  private angleOf(thing: ReadonlyThing): number {
    const angle = thing.turn?.angle ?? 0;
    return angle - (1 - this.between) * wrapAngle(angle - (this.before.get(thing)?.angle ?? angle));
  }

  /** The vector, in tiles, from the explorer's drawn position to a point on the screen. */
  directionTo(pointer: Point): Point {
    const from = this.positionOf(this.explorer);
    const to = this.camera.toWorld(pointer);
    return { x: to.x - from.x, y: to.y - from.y };
  }

  /** For a press of the grab button, which may find only something that cannot be carried. */
  noteGrab(): void {
    const refusal = refusalToCarry(this.world, this.explorer);
    if (refusal) this.messages.tell({ text: refusal });
  }

  react(event: ExileEvent): void {
    const { world, explorer, picture } = this;
    const {
      sound,
      volume = 1,
      carries = AUDIBLE_RANGE,
      effect,
      scale = 1,
      shake = 0,
      notice,
      remark,
    } = reactionTo(event, world, explorer);
    const nearness = clamp(1 - distance(event, explorer) / carries, 0, 1);
    if (effect && isInside(this.camera.view(AUDIBLE_RANGE), event))
      picture.particles.emit(effect, toPixels(event), scale, -Math.PI / 2);
    if (sound && this.audio.has(sound))
      this.audio.play(sound, {
        volume: volume * nearness * nearness,
        pan: clamp((event.x - explorer.x) / FULL_PAN, -1, 1),
      });
    picture.shake.add(shake * nearness * nearness);
    if (notice) this.messages.tell(notice);
    if (remark) this.messages.remark(remark, event);
    if (event.type === 'read') this.messages.meet(event.id);
    if (event.type === 'beam-up') this.beamUp = { place: event, since: this.time };
    if (event.type === 'splash') picture.water.waves.disturb(event, event.speed);
    if (event.type === 'blast') this.showBlast(event, event.radius);
  }

  private showBlast(centre: Point, radius: number): void {
    const { scars, breeze, water, particles } = this.picture;
    for (const chip of scars.blast(this.world.content.terrain, centre, radius, this.time))
      particles.emit('chips', toPixels(chip), 1, Math.atan2(centre.y - chip.y, centre.x - chip.x));
    breeze.blast(centre, radius);
    water.waves.disturb(centre, 3 * radius);
  }

  advance({ seconds, between }: FrameTime): void {
    const { world, explorer, camera, picture } = this;
    const { display, preferences } = this.context;
    this.time += seconds;
    this.between = between;
    this.scanner = approach(
      this.scanner,
      Number(this.isScanHeld || preferences.settings.scanner),
      seconds / SCANNER_FADE_SECONDS,
    );
    this.messages.update();
    this.gauges.update();
    const at = this.positionOf(explorer);
    camera.fit(display.width, display.height);
    camera.show(this.framing.at(world, explorer, seconds), this.isScanHeld, seconds);
    const gaze = this.gaze.advance(explorer, world.tick, seconds);
    camera.follow(
      at,
      {
        velocity: { x: explorer.vx, y: explorer.vy },
        gaze,
        air: towardsOpenAir(world.content.terrain, at),
        panning: this.panning,
      },
      seconds,
    );
    this.scales.advance(world, seconds);
    picture.breeze.advance(world, camera.view(2), seconds);
    picture.water.advance(world, camera.view(3), picture.particles, seconds);
    this.ambience.rushing = picture.water.flow.loudness;
    for (const part of [this.animations, this.ambience, this.signal, picture.shake, picture.particles])
      part.advance(seconds);
    const frame = frameOf(
      this.figures.explorer,
      this.animations.of(explorer),
      toPixels(at),
      explorer.halfHeight * TILE,
    );
    emitStreams(
      picture.particles,
      world,
      explorer,
      camera.view(2),
      { ...nozzleOf(frame), angle: jetAngleOf(explorer) },
      seconds,
    );
  }

  draw(): void {
    const { world, explorer, camera, time, figures, animations, scales, ropes, scanner } = this;
    const placeOf = (thing: Point): Point => toPixels(this.positionOf(thing));
    const angleOf = (thing: ReadonlyThing): number => this.angleOf(thing);
    this.picture.draw(
      { world, explorer, time, figures, animations, scales, ropes, scanner, placeOf, angleOf },
      (ctx) => {
        if (this.beamUp) drawBeamUp(ctx, this.beamUp);
        const pointer = this.pointer && camera.toWorld(this.pointer);
        const aiming = { attention: this.gaze.attention, pointer, size: camera.zoomOut };
        if (world.outcome === 'playing') drawGuides(ctx, camera.view(), aiming, this.signal.direction);
      },
    );
  }

  destroy(): void {
    this.picture.destroy();
  }
}
