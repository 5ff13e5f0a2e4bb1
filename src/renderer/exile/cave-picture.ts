/** Draws one frame of a cave, from the state that `ExileView` keeps. */
import { Container } from 'pixi.js';
import { isInside, type Area } from '../../game/core/area.ts';
import { distance, type Point } from '../../game/core/maths.ts';
import { targetsOf, type Cave } from '../../game/exile/rules/content.ts';
import { loadOf } from '../../game/exile/rules/explorer/carrying.ts';
import { kindOf } from '../../game/exile/rules/kinds/kinds.ts';
import { beatsSoFar } from '../../game/exile/rules/scenes/scene.ts';
import { endsOf } from '../../game/exile/rules/things/joints.ts';
import type { ReadonlyExplorer, ReadonlyThing } from '../../game/exile/rules/things/thing.ts';
import { explorersOf, isCarried, type ReadonlyWorld } from '../../game/exile/rules/world.ts';
import { backgroundTint, flashStrength } from '../graphics/accessibility.ts';
import { BLACK, mix } from '../graphics/colours.ts';
import { Particles } from '../graphics/particles.ts';
import type { RenderContext } from '../graphics/scene.ts';
import { Shake } from '../graphics/shake.ts';
import { darknessOf, drawAtmosphere } from './atmosphere.ts';
import { hasFraming } from './camera/framing.ts';
import { MAX_ZOOM_OUT, type Lens } from './camera/lens.ts';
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
import { Veils } from './things/veils.ts';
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

/** The fraction of the light that a blackout takes. */
const BLACKOUT = 0.7;

/** The part of a `DrawContext` that the view owns. */
export type ViewState = Omit<DrawContext, 'layers' | 'settings' | 'themes' | 'theme' | 'darkness'>;

/** A rope or a limb may cross the area from an end that is far outside it. */
function mayShow(world: ReadonlyWorld, thing: ReadonlyThing, area: Area): boolean {
  if (thing.boss || thing.type === 'slider') return true;
  const ends = endsOf(world, thing);
  if (!ends) return isInside(area, thing, Math.max(thing.halfWidth, thing.halfHeight));
  return isInside(area, ends[0], distance(...ends) + ends[1].halfWidth + ends[1].halfHeight);
}

export class CavePicture {
  readonly debug = new DebugOverlay();
  readonly water = new WaterView();
  readonly scars = new Scars();
  readonly breeze = new Breeze();
  readonly veils: Veils;
  readonly particles: Particles;
  readonly shake: Shake;
  private readonly layers: CaveLayers;
  private readonly themeMap: ThemeMap;
  private readonly backdrop: Backdrop;
  private readonly rock = new Container();
  private readonly planes: Planes;
  /** The containers that are in game pixels, and follow the lens. */
  private readonly scrolling: readonly Container[];
  /** Whether the camera ever zooms out, for which the landscape needs more blocks. */
  private isFramed: boolean;
  /** These depend on the window and the quality, which `key` stands for. */
  private fitted: { landscape: Landscape; compositor: Compositor; key: string } | null = null;

  constructor(
    private readonly context: RenderContext,
    private readonly cave: Cave,
    private readonly lens: Lens,
  ) {
    const layers = (this.layers = new CaveLayers(context.art));
    this.themeMap = new ThemeMap(readThemes(context.content), cave.regions);
    this.backdrop = new Backdrop(this.themeMap);
    this.isFramed = hasFraming(cave);
    this.veils = new Veils(cave);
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
    const { lens, layers, themeMap } = this;
    const { display, preferences } = this.context;
    const { world, explorer, time } = state;
    const { landscape, compositor } = this.fit(world);
    const [view, seen, { focus }] = [this.scroll(), lens.view(SHAKE_MARGIN), lens];
    this.applySettings(state);

    const darkened = (colour: number): number => mix(colour, BLACK, BLACKOUT * state.blackout);
    const ambient = darkened(themeMap.colourAt(focus, (theme) => theme.ambient));
    const theme = themeMap.pickAt(focus, 1 / 2);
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
    this.backdrop.draw(focus, display.width, display.height, lens.baseScale, display.quality);
    landscape.draw(seen, lens.windowView(SHAKE_MARGIN), time, (plants) =>
      drawPlants(ctx, plants, this.breeze),
    );
    landscape.expect(destinationsOf(world, explorer).slice(0, display.quality.previewedPlaces));
    this.water.draw(ctx, water, themeMap, lens.view(1));
    this.scars.draw(ctx, lens.view(1));
    drawAtmosphere(ctx, themeMap, lens.view(1), focus, display.quality);
    if (state.blackout < 1 / 2) lightShafts(ctx, themeMap, seen);
    this.drawParticles();
    this.drawThings(ctx);
    this.veils.draw(ctx, seen);
    drawOver(ctx);
    if (display.quality.shadowedLamps > 0) this.drawForeground(world, time);
    this.debug.draw(world, landscape.ring, lens.view(1));
    layers.finish();

    display.upload(this.backdrop.nextToUpload());
    const inTiles = (thing: Point): Point => toTiles(state.placeOf(thing));
    compositor.render({
      view,
      seen,
      pane: lens.isWhole ? null : lens.pane,
      terrain: this.cave.terrain,
      blockers: blockersIn(world.things, lens.view(LIGHT_MARGIN), inTiles),
      lights: layers.light,
      water,
      ambient,
      fog: darkened(themeMap.colourAt(focus, fogColourOf)),
      key: {
        colour: darkened(themeMap.colourAt(focus, ({ key }) => key.colour)),
        angle: themeMap.amountAt(focus, ({ key }) => key.angle),
      },
      time,
      bloom: flashStrength(preferences.settings),
      scanner: preferences.settings.scanner ? 0 : state.scanner,
    });
  }

  /** In place of `draw`, while the partner's picture fills the window. */
  prepare(world: ReadonlyWorld, explorer: ReadonlyExplorer, time: number): void {
    const { display } = this.context;
    const { landscape } = this.fit(world);
    landscape.prepare(this.lens.windowView(SHAKE_MARGIN), time);
    landscape.expect(destinationsOf(world, explorer).slice(0, display.quality.previewedPlaces));
    display.upload(this.backdrop.nextToUpload());
  }

  /** Returns what the window shows, shake included. */
  private scroll(): Area {
    const { lens, shake } = this;
    const still = lens.windowView();
    const view = {
      ...still,
      left: still.left - shake.offset.x / TILE,
      top: still.top - shake.offset.y / TILE,
    };
    for (const container of this.scrolling) {
      container.scale.set(lens.scale);
      container.position.set(-view.left * TILE * lens.scale, -view.top * TILE * lens.scale);
    }
    return view;
  }

  private applySettings({ scanner, blackout }: ViewState): void {
    const { layers } = this;
    const { settings } = this.context.preferences;
    for (const { container } of [this.backdrop, layers.plants, layers.landmarks])
      container.tint = mix(backgroundTint(settings), BLACK, BLACKOUT * blackout);
    layers.flashes.container.alpha = flashStrength(settings);
    layers.scanner.container.alpha = scanner;
    layers.glow.maxGlowRadius = this.context.display.quality.maxHaloRadius;
  }

  private fit(world: ReadonlyWorld): NonNullable<CavePicture['fitted']> {
    const { display } = this.context;
    const isFramed = (this.isFramed ||= explorersOf(world).length > 1);
    const key = [
      display.width,
      display.height,
      display.resolution,
      display.quality.shadowedLamps > 0,
      isFramed,
    ].join();
    if (this.fitted?.key === key) return this.fitted;
    this.release();
    const widest = this.lens.windowView(SHAKE_MARGIN, isFramed ? MAX_ZOOM_OUT : 1);
    const shown = TILE * this.lens.baseScale * display.resolution;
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
    const [reach, view] = [this.lens.view(LIGHT_MARGIN), this.lens.view(1)];
    // The helmet would hide a small load.
    const isHeldInFront = (thing: ReadonlyThing): boolean =>
      thing.body?.isSmall === true && isCarried(world, thing);
    const isAboard = beatsSoFar(world).some(({ boards }) => boards) || world.outcome !== 'playing';
    for (const thing of world.things) {
      const isShown = mayShow(world, thing, reach) && !thing.suit && !isHeldInFront(thing);
      const spec = isInside(reach, thing, reach.width) ? world.content.things.get(thing.id) : undefined;
      const isWired = spec !== undefined && (ctx.scanner > 0 || targetsOf(spec).length > 0);
      if (!(isShown || isWired) || this.veils.hides(thing) || (isAboard && thing.companion)) continue;
      if (isShown) drawThing(ctx, thing);
      if (!isWired) continue;
      drawCables(ctx, spec, view);
      if (ctx.scanner > 0) drawWires(ctx, thing);
    }
    drawStubs(ctx);
    // Last, so that no crate or creature hides an explorer.
    const inView = explorersOf(world).filter(
      (explorer) => explorer === ctx.explorer || isInside(reach, explorer),
    );
    if (!isAboard) for (const explorer of inView) drawThing(ctx, explorer);
    for (const explorer of inView) {
      const load = loadOf(world, explorer);
      if (load && isHeldInFront(load)) drawThing(ctx, load);
    }
  }

  private drawForeground({ things }: ReadonlyWorld, time: number): void {
    const { art, display } = this.context;
    const view = this.lens.view(2);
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
      this.lens,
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
