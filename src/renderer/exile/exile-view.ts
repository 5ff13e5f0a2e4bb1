import { Container } from 'pixi.js';
import { isInside } from '../../game/core/area.ts';
import { clamp, distance, lerp, type Point } from '../../game/core/maths.ts';
import type { Thing } from '../../game/exile/rules/things/thing.ts';
import { playerOf, type ExileEvent, type ExileWorld } from '../../game/exile/rules/world.ts';
import type { Audio } from '../audio/audio.ts';
import { backgroundTint, flashStrength } from '../graphics/comfort.ts';
import { Layer } from '../graphics/layer.ts';
import { LightMap } from '../graphics/light-map.ts';
import { Particles } from '../graphics/particles.ts';
import type { Moment, Scene, Studio } from '../graphics/scene.ts';
import { Shake } from '../graphics/shake.ts';
import { Ambience } from './sound/ambience.ts';
import { darknessOf, drawAir, emitStreams } from './atmosphere.ts';
import { Berth } from './hud/berth.ts';
import { Camera, WIDEST } from './camera/camera.ts';
import { framingOf, hasFraming } from './camera/framing.ts';
import { DebugOverlay } from './debug-overlay.ts';
import { Gaze } from './camera/gaze.ts';
import { drawGuides } from './guides.ts';
import { airOf, Backdrop } from './landscape/backdrop.ts';
import { destinationsOf } from './landscape/destinations.ts';
import { Landscape } from './landscape/landscape.ts';
import { readThemes } from './landscape/theme-file.ts';
import { Climate } from './landscape/themes.ts';
import type { CaveLayers } from './layers.ts';
import { Messages } from './hud/messages.ts';
import { REACTIONS } from './reactions.ts';
import { Signal } from './signal.ts';
import { Tags } from './tags.ts';
import { Bearings } from './things/bearing.ts';
import { drawThing } from './things/drawers.ts';
import { drawExplorer, nozzleOf } from './things/explorer.ts';
import { drawFarewell, type Farewell } from './things/farewell.ts';
import { readFigures, type Figures } from './things/figures.ts';
import { Floods } from './things/flood.ts';
import { Pose } from './things/pose.ts';
import type { Drawer, Sketch } from './things/sketch.ts';
import { drawWires } from './things/wires.ts';
import { TILE, toPixels } from './units.ts';

/** In tiles: how far a shake can move the view, and how far off screen a thing's light can still show. */
const SHAKE_MARGIN = 0.4;
const LIGHT_MARGIN = 6;
/** Sounds fade to nothing at this many tiles, and are at one side at this many. */
const EARSHOT = 30;
const FULL_PAN = 14;
/** The landscape is baked in steps of this many pixels a tile, up to this many. */
const SHARPNESS_STEP = 8;
const SHARPEST = 168;

export class ExileView implements Scene {
  readonly camera = new Camera();
  readonly gaze = new Gaze();
  readonly debug = new DebugOverlay();
  readonly signal: Signal;
  /** Where the player is pushing the view, from -1 to 1. */
  panning: Point = { x: 0, y: 0 };
  /** The mouse, in CSS pixels, while it is what aims. */
  pointer: Point | null = null;
  readonly messages: Messages;
  readonly berth: Berth;
  readonly tags: Tags;

  private readonly root = new Container();
  /** What the light map shades, and what shines over it. Both are in game pixels. */
  private readonly shaded = new Container();
  private readonly shining = new Container();
  private readonly layers: CaveLayers;
  private readonly climate: Climate;
  private readonly backdrop: Backdrop;
  private readonly lightMap: LightMap;
  private readonly particles: Particles;
  private readonly ambience: Ambience;
  private readonly shake: Shake;
  private readonly pose: Pose;
  private readonly figures: Figures;
  private readonly bearings: Bearings;
  private readonly floods = new Floods();
  private landscape: { made: Landscape; madeFor: string } | null = null;
  /** Where each thing was before the latest tick. */
  private readonly before = new WeakMap<Point, Point>();
  private farewell: Farewell | null = null;
  private between = 1;
  private time = 0;

  constructor(
    private readonly studio: Studio,
    private readonly audio: Audio,
    private readonly world: ExileWorld,
  ) {
    const plain = (): Layer => new Layer(studio.art);
    const adding = (): Layer => new Layer(studio.art, 'add');
    this.climate = new Climate(readThemes(studio.content), world.content.regions);
    this.backdrop = new Backdrop(this.climate);
    this.lightMap = new LightMap(studio.art);
    this.ambience = new Ambience(audio, world);
    this.messages = new Messages(world);
    this.berth = new Berth(world);
    this.tags = new Tags(world);
    this.pose = new Pose(world);
    this.figures = readFigures(studio.content);
    this.bearings = new Bearings(world);
    this.signal = new Signal(world);
    this.particles = new Particles(studio);
    this.shake = new Shake(studio);
    const under = {
      landmarks: plain(),
      plants: plain(),
      matter: plain(),
      glow: adding(),
      fittings: plain(),
      things: plain(),
      flashes: adding(),
      surface: plain(),
    };
    const over = { bloom: adding(), thoughts: plain(), marks: plain() };
    this.layers = { ...under, ...over, light: this.lightMap.lights };
    this.shaded.addChild(...Object.values(under).map((layer) => layer.container));
    this.shaded.addChildAt(this.floods.body, this.shaded.getChildIndex(under.surface.container));
    this.shining.addChild(...Object.values(over).map((layer) => layer.container), this.debug.container);
    this.root.addChild(this.backdrop.container, this.shaded, this.lightMap.shade, this.shining);
  }

  beforeTick(): void {
    for (const thing of this.world.things) {
      const place = this.before.get(thing) ?? { x: 0, y: 0 };
      place.x = thing.x;
      place.y = thing.y;
      this.before.set(thing, place);
    }
  }

  /** In tiles, between the last two ticks. A teleport is not drawn as flight. */
  private positionOf(thing: Point | Thing): Point {
    const before = this.before.get(thing);
    if (!before || ('jumpedAt' in thing && thing.jumpedAt >= this.world.tick - 1)) return thing;
    return { x: lerp(before.x, thing.x, this.between), y: lerp(before.y, thing.y, this.between) };
  }

  /** The direction from the explorer, as drawn, to a place on the screen. */
  directionTo(pointer: Point): Point {
    const from = this.positionOf(playerOf(this.world));
    const to = this.camera.toWorld(pointer);
    return { x: to.x - from.x, y: to.y - from.y };
  }

  react(event: ExileEvent): void {
    const {
      sound,
      volume = 1,
      effect,
      scale = 1,
      shake = 0,
      notice,
      news,
      remark,
    } = REACTIONS[event.type](event, this.world);
    const player = playerOf(this.world);
    const nearness = clamp(1 - distance(event, player) / EARSHOT, 0, 1);
    if (effect && isInside(this.camera.view(EARSHOT), event))
      this.particles.emit(effect, toPixels(event), scale, -Math.PI / 2);
    if (sound && this.audio.has(sound))
      this.audio.play(sound, {
        volume: volume * nearness * nearness,
        pan: clamp((event.x - player.x) / FULL_PAN, -1, 1),
      });
    if (notice) this.messages.tell(notice);
    if (news) this.messages.celebrate(news);
    if (remark) this.messages.overhear(remark);
    if (event.type === 'read') this.messages.read(event.subject);
    if (event.type === 'depart' && event.subject === 'crew')
      this.farewell = { place: event, since: this.time };
    this.shake.add(shake * nearness * nearness);
  }

  advance({ seconds, between }: Moment): void {
    const { world, camera } = this;
    const player = playerOf(world);
    this.time += seconds;
    this.between = between;
    this.messages.update();
    camera.fit(this.studio.display.width, this.studio.display.height);
    const framed = framingOf(world);
    camera.show(framed, seconds);
    camera.follow(
      this.positionOf(player),
      { x: player.vx, y: player.vy },
      this.gaze.advance(world.explorer, world.tick, seconds),
      this.panning,
      seconds,
    );
    this.berth.update(this.messages.sign?.text ?? null, camera.view());
    this.tags.advance(seconds, framed);
    this.pose.advance(seconds);
    this.bearings.advance(seconds);
    this.ambience.advance(seconds);
    this.signal.advance(seconds);
    this.shake.advance(seconds);
    this.particles.advance(seconds);
    emitStreams(
      this.particles,
      world,
      camera.view(2),
      { ...nozzleOf(this.pose, toPixels(this.positionOf(player))), angle: this.pose.jetAngle },
      seconds,
    );
  }

  /** The ring is made for the widest view, and again only when the window or the quality changes. */
  private fittedLandscape(): Landscape {
    const view = this.camera.view(SHAKE_MARGIN, hasFraming(this.world.content) ? WIDEST : 1);
    const shown = TILE * this.camera.closestScale * this.studio.display.resolution;
    const sharpness = Math.min(SHARPEST, Math.ceil(shown / SHARPNESS_STEP) * SHARPNESS_STEP);
    const wanted = `${Math.ceil(view.width)} ${Math.ceil(view.height)} ${sharpness}`;
    if (this.landscape?.madeFor === wanted) return this.landscape.made;
    this.landscape?.made.destroy();
    this.landscape = {
      made: new Landscape(this.world.content, this.climate, view, sharpness),
      madeFor: wanted,
    };
    this.shaded.addChild(this.landscape.made.container);
    return this.landscape.made;
  }

  private drawThings(sketch: Sketch): void {
    const reach = this.camera.view(LIGHT_MARGIN);
    const drawPlayer: Drawer = (_, thing, at) => drawExplorer(sketch, this.pose, thing, at);
    const player = playerOf(this.world);
    for (const thing of this.world.things) {
      const across = Math.abs(thing.x - this.camera.centre.x) - thing.halfWidth;
      const down = Math.abs(thing.y - this.camera.centre.y) - thing.halfHeight;
      // A rope or a wire may cross the screen from an end that is far off it.
      const isNear = (across < reach.width / 2 && down < reach.height / 2) || thing.joint !== null;
      if (isNear && thing !== player) drawThing(sketch, thing, drawPlayer);
      if (across < reach.width && down < reach.height) drawWires(sketch, thing);
    }
    // Last, so that no crate or creature hides the explorer.
    if (this.world.outcome === 'playing') drawThing(sketch, player, drawPlayer);
  }

  draw(): void {
    const { display } = this.studio;
    const { world, camera, layers, time } = this;
    for (const container of [this.shaded, this.shining]) {
      container.scale.set(camera.scale);
      container.x = display.width / 2 + (this.shake.offset.x - camera.centre.x * TILE) * camera.scale;
      container.y = display.height / 2 + (this.shake.offset.y - camera.centre.y * TILE) * camera.scale;
    }
    const { settings } = this.studio.preferences;
    this.backdrop.container.tint = backgroundTint(settings);
    layers.plants.container.tint = backgroundTint(settings);
    layers.landmarks.container.tint = backgroundTint(settings);
    layers.flashes.container.alpha = flashStrength(settings);
    layers.glow.widestGlow = display.quality.widestHalo;
    const ambient = this.climate.colourAt(camera.centre, (theme) => theme.ambient);
    const sketch: Sketch = {
      world,
      layers,
      time,
      settings,
      figures: this.figures,
      bearings: this.bearings,
      darkness: darknessOf(ambient),
      placeOf: (thing) => toPixels(this.positionOf(thing)),
    };
    const landscape = this.fittedLandscape();
    this.backdrop.draw(camera.centre, display.width, display.height, camera.closestScale, display.quality);
    landscape.draw(layers, camera.view(SHAKE_MARGIN), time);
    landscape.expect(destinationsOf(world).slice(0, display.quality.draftedPlaces));
    this.floods.draw(sketch, this.climate, camera.view(1));
    drawAir(sketch, this.climate, camera.view(1), display.quality);
    this.particles.draw(layers);
    this.drawThings(sketch);
    if (this.farewell) drawFarewell(sketch, this.farewell);
    const pointer = this.pointer && camera.toWorld(this.pointer);
    const aiming = { attention: this.gaze.attention, pointer, size: camera.breadth };
    if (world.outcome === 'playing') drawGuides(sketch, camera.view(), aiming, this.signal.direction);
    this.debug.draw(world, landscape.ring, camera.view(1));
    for (const layer of Object.values<Layer>({ ...layers })) layer.finish();
    display.upload(this.backdrop.nextToUpload());
    this.lightMap.render(display, this.shaded, ambient);
    display.present(this.root, this.climate.colourAt(camera.centre, airOf));
  }

  destroy(): void {
    this.landscape?.made.destroy();
    this.backdrop.destroy();
    this.root.destroy({ children: true });
    this.lightMap.destroy();
  }
}
