import { Container, Graphics } from 'pixi.js';
import { clamp, lerp, type Point } from '../../game/core/maths.ts';
import { TICK } from '../../game/core/time.ts';
import type { ShooterEvent } from '../../game/shooter/rules/events.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../game/shooter/rules/field.ts';
import { multiplierOf } from '../../game/shooter/rules/score.ts';
import { shipKindOf, stageOf, type ReadonlyWorld } from '../../game/shooter/rules/world.ts';
import type { Audio } from '../audio/audio.ts';
import { BLACK } from '../graphics/colours.ts';
import { backgroundTint, flashStrength } from '../graphics/accessibility.ts';
import { Layer } from '../graphics/layer.ts';
import { Particles } from '../graphics/particles.ts';
import type { FrameTime, Scene, RenderContext } from '../graphics/scene.ts';
import { Shake } from '../graphics/shake.ts';
import { Atmosphere } from './atmosphere.ts';
import { BulletMesh } from './bullet-mesh.ts';
import { departure } from './departure.ts';
import { drawEnemies } from './draw-enemies.ts';
import { drawLoads } from './draw-loads.ts';
import { drawShip } from './draw-ships.ts';
import { drawAirburst, drawBeam, drawPickups } from './draw-shots.ts';
import { Wrecks } from './wrecks.ts';
import { Popups } from './popups.ts';
import { reactionTo, type Reaction } from './reactions.ts';
import { drawScenery } from './scenery.ts';
import { readShooterArt, type ShooterArt } from './shooter-art.ts';
import type { FieldLayers, DrawContext } from './draw-context.ts';
import { Sky } from './sky.ts';
import { bundlesOf } from './stage-art.ts';
import { emitTrails } from './trails.ts';

/** The half-width of an enemy that makes an explosion of scale 1. */
const EXPLOSION_RADIUS = 23;
/** The sky is drawn this far past the window, so that screen shake shows no edge. */
const OVERSCAN = 20;
const SIDE_SHADE = { color: 0x120a34, alpha: 0.24 };
const FIELD_EDGE = { color: 0xbfdcff, alpha: 0.45 };
/** Far enough to reach the edge of any window. */
const BEYOND = 8000;
/** A stage's fade-in time, in seconds. */
const FADE_IN_SECONDS = 0.7;

export class ShooterView implements Scene {
  readonly popups = new Popups();
  private readonly root = new Container();
  private readonly art: ShooterArt;
  /** The art bundles that each stage needs. */
  private readonly bundles: readonly string[][];
  /** The sky and the scenery, which roll together. */
  private readonly backdrop = new Container();
  private readonly sky: Sky;
  private readonly air: Atmosphere;
  private readonly layers: FieldLayers;
  private readonly shipBullets: BulletMesh;
  private readonly enemyBullets: BulletMesh;
  private readonly fadeOverlay = new Graphics().rect(-BEYOND, -BEYOND, 2 * BEYOND, 2 * BEYOND).fill(BLACK);
  private readonly particles: Particles;
  private readonly shake: Shake;
  private readonly wrecks: Wrecks;
  private readonly banks: number[] = [];
  private time = 0;
  private lag = 0;

  constructor(
    private readonly context: RenderContext,
    private readonly audio: Pick<Audio, 'play'>,
    private readonly world: ReadonlyWorld,
  ) {
    const plain = (): Layer => new Layer(context.art);
    const additive = (): Layer => new Layer(context.art, 'add');
    this.art = readShooterArt(context.content);
    this.bundles = world.content.stages.map((stage) => bundlesOf(stage, this.art));
    this.sky = new Sky(context.art);
    this.air = new Atmosphere(world);
    this.particles = new Particles(context);
    this.shake = new Shake(context);
    this.wrecks = new Wrecks(this.particles, (reaction, at, size) => this.show(reaction, at, size));
    this.shipBullets = new BulletMesh(context.art, world.shipBullets.x.length);
    this.enemyBullets = new BulletMesh(context.art, world.enemyBullets.x.length);
    // In draw order, back to front.
    this.layers = {
      scenery: plain(),
      fog: plain(),
      deep: plain(),
      shadows: plain(),
      ground: plain(),
      light: additive(),
      exhausts: additive(),
      links: plain(),
      lines: plain(),
      hulls: plain(),
      flashes: additive(),
      matter: plain(),
      glow: additive(),
      beams: plain(),
      // Only enemy bullets may hide a ship.
      ships: plain(),
      shipFlashes: additive(),
      hitboxes: plain(),
    };
    this.layers.light.container.alpha = 0.3;
    const sides = new Graphics()
      .rect(-BEYOND, -BEYOND, BEYOND, 2 * BEYOND)
      .rect(FIELD_WIDTH, -BEYOND, BEYOND, 2 * BEYOND)
      .fill(SIDE_SHADE)
      .rect(-2, -BEYOND, 2, 2 * BEYOND)
      .rect(FIELD_WIDTH, -BEYOND, 2, 2 * BEYOND)
      .fill(FIELD_EDGE);
    const [scenery, ...layers] = Object.values<Layer>({ ...this.layers }).map((layer) => layer.container);
    this.backdrop.addChild(this.sky.container, scenery);
    this.backdrop.pivot.set(FIELD_WIDTH / 2, FIELD_HEIGHT / 2);
    this.backdrop.position.copyFrom(this.backdrop.pivot);
    this.root.addChild(this.backdrop, ...layers, sides, this.fadeOverlay);
    this.root.addChildAt(this.shipBullets.mesh, this.root.getChildIndex(this.layers.matter.container));
    this.root.addChildAt(this.enemyBullets.mesh, this.root.getChildIndex(this.layers.hitboxes.container));
  }

  /** Whether this stage's art has loaded. Also requests it, and prefetches the next stage's during the boss fight. */
  get isReady(): boolean {
    const { art } = this.context;
    const [now, next = []] = this.bundles.slice(this.world.progress.stage);
    art.keepOnly([...now, ...next]);
    const isReady = now.map((bundle) => art.request(bundle)).every(Boolean);
    if (isReady && this.world.enemies.some((enemy) => stageOf(this.world).enemies[enemy.kind].music !== null))
      for (const bundle of next) art.request(bundle);
    return isReady;
  }

  react(event: ShooterEvent): void {
    const { enemies } = stageOf(this.world);
    // An enemy's kind may be gone already, if the stage has ended since the event.
    const kind = 'enemy' in event && Object.hasOwn(enemies, event.enemy) ? enemies[event.enemy] : undefined;
    const burns =
      kind && 'points' in event && (event.type === 'boss-kill' || (event.type === 'kill' && kind.isLow));
    if (burns) this.wrecks.add(kind, event, event.heading);
    if (burns && event.type === 'kill') return;
    const size = event.type === 'boss-kill' ? 0 : (kind?.halfWidth ?? 0);
    this.show(reactionTo(event, size), event, size);
    if (event.type === 'pickup') this.popups.nameSupply(event, event.kind);
    if (event.type === 'time-out') this.popups.nameTimeOut(event);
    if (!kind || !('points' in event)) return;
    const multiplier = multiplierOf(this.world);
    if (event.points > 0 && (multiplier > 1 || size > EXPLOSION_RADIUS * 1.2 || kind.title !== null))
      this.popups.add(event, event.points, multiplier);
  }

  private show({ sound, effect, shake }: Reaction, at: Point, size: number): void {
    if (effect) this.particles.emit(effect, at, size > 0 ? clamp(size / EXPLOSION_RADIUS, 1, 3.8) : 1);
    if (sound) this.audio.play(sound, { pan: clamp(at.x / FIELD_WIDTH - 0.5, -0.5, 0.5) * 1.2 });
    if (shake) this.shake.add(shake);
  }

  advance({ seconds, between }: FrameTime): void {
    const { world } = this;
    this.time += seconds;
    this.lag = (1 - between) * TICK;
    this.shake.advance(seconds);
    this.air.advance(seconds, this.context.preferences.settings);
    this.particles.advance(seconds);
    this.popups.advance(seconds);
    world.ships.forEach((ship, index) => {
      const wanted = ship.vx / shipKindOf(world, ship).speed;
      this.banks[index] = lerp(wanted, this.banks[index] ?? 0, Math.exp(-10 * seconds));
    });
    this.wrecks.advance(seconds);
    emitTrails(this.particles, world, seconds);
  }

  /** The opacity of the fade to black between stages. The first stage has no fade-in, so its first tick is visible. */
  private get fadeAlpha(): number {
    const { progress, tick } = this.world;
    const fadingIn = progress.stage === 0 ? 0 : 1 - ((tick - progress.startedAt) * TICK) / FADE_IN_SECONDS;
    return clamp(Math.max(fadingIn, 4 * departure(this.world) - 3), 0, 1);
  }

  private drawBackground(
    { world, layers, settings, time, lag, air }: DrawContext,
    across: number,
    down: number,
  ): void {
    const isRolled = air.roll !== 0;
    const [width, height] = isRolled ? [Math.hypot(across, down), Math.hypot(across, down)] : [across, down];
    const place = this.art.places[stageOf(world).scenery];
    const scroll = Math.max(0, world.scroll - world.weather.scrollSpeed * lag);
    const area = { left: (FIELD_WIDTH - width) / 2, top: (FIELD_HEIGHT - height) / 2, width, height };
    this.sky.show(place.sky);
    this.sky.cover(area, scroll, this.context.display.quality.backdropLayers);
    drawScenery(layers.scenery, place, world, { scroll, time, width, isRolled });
    this.backdrop.rotation = air.roll;
    this.backdrop.tint = backgroundTint(settings);
    air.draw(layers, time, across);
  }

  /** Uploads one atlas page per frame to the GPU: this stage's or, once the ships have flown off, the next one's. */
  private uploadAhead(): void {
    const { display, art } = this.context;
    const [now, next = []] = this.bundles.slice(this.world.progress.stage);
    const due = art.nextUpload(now);
    if (due) due.finish(display.renderer);
    else art.nextUpload(next)?.sendStrip(display.renderer);
  }

  draw(): void {
    const { display, preferences } = this.context;
    const { world, layers, root, art, time, lag, air } = this;
    if (!this.isReady) return display.clear();
    this.uploadAhead();
    const scale = Math.min(display.height / FIELD_HEIGHT, display.width / FIELD_WIDTH);
    root.scale.set(scale);
    root.x = display.width / 2 + (this.shake.offset.x - FIELD_WIDTH / 2) * scale;
    root.y = display.height / 2 + (this.shake.offset.y - FIELD_HEIGHT / 2) * scale;

    const ctx: DrawContext = { world, art, layers, time, lag, air, settings: preferences.settings };
    this.drawBackground(ctx, display.width / scale + 2 * OVERSCAN, display.height / scale + 2 * OVERSCAN);
    this.wrecks.draw(layers, art);
    drawEnemies(ctx);
    drawLoads(ctx);
    drawPickups(ctx);
    for (const beam of world.beams) drawBeam(ctx, beam);
    for (const burst of world.airbursts) drawAirburst(ctx, burst);
    this.shipBullets.draw(ctx, world.shipBullets, world.content.shipWeapons);
    this.enemyBullets.draw(ctx, world.enemyBullets, stageOf(world).weapons);
    world.ships.forEach((ship, player) => drawShip(ctx, ship, player, this.banks[player] ?? 0));
    this.particles.draw(layers);
    for (const { container } of [layers.flashes, layers.shipFlashes])
      container.alpha = flashStrength(preferences.settings);
    this.fadeOverlay.alpha = this.fadeAlpha;
    this.fadeOverlay.visible = this.fadeOverlay.alpha > 0;
    for (const layer of Object.values<Layer>({ ...layers })) layer.finish();
    display.present(root);
  }

  destroy(): void {
    this.sky.destroy();
    this.shipBullets.destroy();
    this.enemyBullets.destroy();
    this.root.destroy({ children: true });
  }
}
