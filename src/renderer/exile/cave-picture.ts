/** Draws one frame of a cave, from the state that `ExileView` keeps. */
import { Container } from 'pixi.js';
import { isInside, type Area } from '../../game/core/area.ts';
import type { Point } from '../../game/core/maths.ts';
import type { Cave } from '../../game/exile/rules/content.ts';
import { loadOf } from '../../game/exile/rules/explorer/carrying.ts';
import { kindOf } from '../../game/exile/rules/kinds/kinds.ts';
import type { ReadonlyThing } from '../../game/exile/rules/things/thing.ts';
import { explorersOf, isCarried, type ReadonlyWorld } from '../../game/exile/rules/world.ts';
import { backgroundTint, flashStrength } from '../graphics/accessibility.ts';
import { Particles } from '../graphics/particles.ts';
import type { RenderContext } from '../graphics/scene.ts';
import { Shake } from '../graphics/shake.ts';
import { darknessOf, drawAtmosphere } from './atmosphere.ts';
import { Camera, MAX_ZOOM_OUT } from './camera/camera.ts';
import { hasFraming } from './camera/framing.ts';
import { DebugOverlay } from './debug-overlay.ts';
import { Backdrop, fogColourOf } from './landscape/backdrop.ts';
import { Breeze } from './landscape/breeze.ts';
import { destinationsOf } from './landscape/destinations.ts';
import { drawForeground } from './landscape/foreground.ts';
import { Landscape } from './landscape/landscape.ts';
import { Scars } from './landscape/scars.ts';
import { readThemes } from './landscape/theme-file.ts';
import { ThemeMap } from './landscape/themes.ts';
import { drawPlants } from './landscape/vegetation.ts';
import { CaveLayers, grouped } from './layers.ts';
import type { Compositor, Planes } from './light/compositor.ts';
import { DeferredCompositor } from './light/deferred-compositor.ts';
import { blockersIn } from './light/occluders.ts';
import { PlainCompositor } from './light/plain-compositor.ts';
import { lightShafts } from './light/shafts.ts';
import { drawCables } from './things/cables.ts';
import type { DrawContext } from './things/draw-context.ts';
import { drawThing } from './things/drawers.ts';
import { drawStubs } from './things/joints.ts';
import { drawWires } from './things/wires.ts';
import { TILE, toTiles } from './units.ts';
import { WaterMap } from './water/water-map.ts';
import { WaterView } from './water/water-view.ts';

/** In tiles: how far screen shake can move the view, and how far off screen a thing's light is still visible. */
const SHAKE_MARGIN = 0.4;
const LIGHT_MARGIN = 7;
/** The landscape's baked resolution, in pixels per tile: its step and its maximum. */
const RESOLUTION_STEP = 8;
const MAX_RESOLUTION = 168;
/** The light of a flash or a blast, per unit of its particle's alpha, and its range as a fraction of the particle's radius. */
const FLASH = { strength: 2.6, range: 0.8 };

/** The part of a `DrawContext` that the view owns. */
export type ViewState = Omit<DrawContext, 'layers' | 'settings' | 'themes' | 'theme' | 'darkness'>;

export class CavePicture {
  readonly debug = new DebugOverlay();
  readonly water = new WaterView();
  readonly scars = new Scars();
  readonly breeze = new Breeze();
  readonly particles: Particles;
  readonly shake: Shake;
  private readonly layers: CaveLayers;
  private readonly themeMap: ThemeMap;
  private readonly backdrop: Backdrop;
  private readonly rock = new Container();
  private readonly planes: Planes;
  /** The containers that are in game pixels, and follow the camera. */
  private readonly scrolling: readonly Container[];
  /** These depend on the window and the quality, which `key` stands for. */
  private fitted: { landscape: Landscape; compositor: Compositor; key: string } | null = null;

  constructor(
    private readonly context: RenderContext,
    private readonly cave: Cave,
    private readonly camera: Camera,
  ) {
    const layers = (this.layers = new CaveLayers(context.art));
    this.themeMap = new ThemeMap(readThemes(context.content), cave.regions);
    this.backdrop = new Backdrop(this.themeMap);
    this.particles = new Particles(context);
    this.shake = new Shake(context);
    const { plants, matter, fittings, things, flashes, surface, onRock } = layers;
    const inFog = grouped(layers.haze, layers.landmarks, this.water.depths);
    const play = grouped(
      plants,
      matter,
      fittings,
      things,
      flashes,
      this.water.body,
      this.water.ribbons,
      surface,
      this.rock,
      onRock,
    );
    const emissive = grouped(layers.glow, layers.bloom);
    const overlay = grouped(layers.scanner, layers.marks, this.debug.container);
    this.scrolling = [inFog, play, emissive, overlay];
    this.planes = {
      back: grouped(this.backdrop.container, inFog),
      play: grouped(play),
      emissive,
      front: grouped(layers.front),
      overlay,
    };
  }

  /** `drawOver` adds what belongs to the player's own view, such as the aim line. */
  draw(state: ViewState, drawOver: (ctx: DrawContext) => void): void {
    const { camera, layers, themeMap } = this;
    const { display, preferences } = this.context;
    const { world, explorer, time } = state;
    const { landscape, compositor } = this.fit();
    const view = this.scroll();
    this.applySettings(state.scanner);

    const ambient = themeMap.colourAt(camera.centre, (theme) => theme.ambient);
    const theme = themeMap.pickAt(camera.centre, 1 / 2);
    const ctx: DrawContext = {
      ...state,
      layers,
      settings: preferences.settings,
      themes: themeMap.all,
      theme,
      darkness: darknessOf(ambient),
    };
    const water = new WaterMap(world, view, this.water.flow);
    layers.light.clear();
    this.backdrop.draw(camera.centre, display.width, display.height, camera.baseScale, display.quality);
    landscape.draw(camera.view(SHAKE_MARGIN), time, (plants) => drawPlants(ctx, plants, this.breeze));
    landscape.expect(destinationsOf(world, explorer).slice(0, display.quality.previewedPlaces));
    this.water.draw(ctx, water, themeMap, camera.view(1));
    this.scars.draw(ctx, camera.view(1));
    drawAtmosphere(ctx, themeMap, camera.view(1), display.quality);
    lightShafts(ctx, themeMap, view);
    this.drawParticles();
    this.drawThings(ctx);
    drawOver(ctx);
    if (display.quality.shadowedLamps > 0) this.drawForeground(world, time);
    this.debug.draw(world, landscape.ring, camera.view(1));
    layers.finish();

    display.upload(this.backdrop.nextToUpload());
    const inTiles = (thing: Point): Point => toTiles(state.placeOf(thing));
    compositor.render({
      view,
      terrain: this.cave.terrain,
      blockers: blockersIn(world.things, camera.view(LIGHT_MARGIN), inTiles),
      lights: layers.light,
      water,
      ambient,
      fog: themeMap.colourAt(camera.centre, fogColourOf),
      key: {
        colour: themeMap.colourAt(camera.centre, ({ key }) => key.colour),
        angle: themeMap.amountAt(camera.centre, ({ key }) => key.angle),
      },
      time,
      bloom: flashStrength(preferences.settings),
      scanner: preferences.settings.scanner ? 0 : state.scanner,
    });
  }

  /** Returns what the window shows, shake included. */
  private scroll(): Area {
    const { camera, shake } = this;
    const still = camera.view();
    const view = {
      ...still,
      left: still.left - shake.offset.x / TILE,
      top: still.top - shake.offset.y / TILE,
    };
    for (const container of this.scrolling) {
      container.scale.set(camera.scale);
      container.position.set(-view.left * TILE * camera.scale, -view.top * TILE * camera.scale);
    }
    return view;
  }

  private applySettings(scanner: number): void {
    const { layers } = this;
    const { settings } = this.context.preferences;
    for (const { container } of [this.backdrop, layers.plants, layers.landmarks])
      container.tint = backgroundTint(settings);
    layers.flashes.container.alpha = flashStrength(settings);
    layers.scanner.container.alpha = scanner;
    layers.glow.maxGlowRadius = this.context.display.quality.maxHaloRadius;
  }

  private fit(): NonNullable<CavePicture['fitted']> {
    const { display } = this.context;
    const key = [display.width, display.height, display.resolution, display.quality.shadowedLamps > 0].join();
    if (this.fitted?.key === key) return this.fitted;
    this.release();
    const widest = this.camera.view(SHAKE_MARGIN, hasFraming(this.cave) ? MAX_ZOOM_OUT : 1);
    const shown = TILE * this.camera.baseScale * display.resolution;
    const pixelsPerTile = Math.min(MAX_RESOLUTION, Math.ceil(shown / RESOLUTION_STEP) * RESOLUTION_STEP);
    const landscape = new Landscape(this.cave, this.themeMap, widest, pixelsPerTile);
    const compositor = new (display.quality.shadowedLamps > 0 ? DeferredCompositor : PlainCompositor)(
      display,
      this.planes,
      widest,
    );
    this.rock.addChild(landscape.container);
    return (this.fitted = { landscape, compositor, key });
  }

  private drawParticles(): void {
    const { matter, glow, light } = this.layers;
    const flash = (x: number, y: number, radius: number, colour: number, alpha = 1): void =>
      light.lamp({ x, y }, (FLASH.range * radius) / TILE, colour, FLASH.strength * alpha);
    this.particles.draw({ matter, glow, light: { glow: flash } });
  }

  private drawThings(ctx: DrawContext): void {
    const { world } = ctx;
    const [reach, view] = [this.camera.view(LIGHT_MARGIN), this.camera.view(1)];
    // The helmet would hide a small load.
    const isHeldInFront = (thing: ReadonlyThing): boolean =>
      thing.body?.isSmall === true && isCarried(world, thing);
    for (const thing of world.things) {
      const spec = world.content.things.get(thing.id);
      // A rope or a cable may cross the screen from an end that is far off it.
      const isNear =
        thing.joint !== null || isInside(reach, thing, Math.max(thing.halfWidth, thing.halfHeight));
      if (isNear && !thing.suit && !isHeldInFront(thing)) drawThing(ctx, thing);
      if (!spec || !isInside(reach, thing, reach.width)) continue;
      drawCables(ctx, spec, view);
      if (ctx.scanner > 0) drawWires(ctx, thing);
    }
    drawStubs(ctx);
    // Last, so that no crate or creature hides an explorer.
    if (world.outcome === 'playing') for (const explorer of explorersOf(world)) drawThing(ctx, explorer);
    for (const explorer of explorersOf(world)) {
      const load = loadOf(world, explorer);
      if (load && isHeldInFront(load)) drawThing(ctx, load);
    }
  }

  private drawForeground({ things }: ReadonlyWorld, time: number): void {
    const { art, display } = this.context;
    const view = this.camera.view(2);
    const mustShow = things.filter(
      (thing) =>
        isInside(view, thing) &&
        (thing.isSolid || kindOf(thing).behaviour !== null) &&
        !thing.shot &&
        thing.type !== 'wind',
    );
    drawForeground(
      this.layers.front,
      art,
      this.themeMap,
      this.camera,
      { x: display.width, y: display.height },
      mustShow,
      time,
    );
  }

  private release(): void {
    this.fitted?.landscape.destroy();
    this.fitted?.compositor.destroy();
  }

  destroy(): void {
    this.release();
    this.backdrop.destroy();
    for (const plane of Object.values<Container>({ ...this.planes })) plane.destroy({ children: true });
  }
}
