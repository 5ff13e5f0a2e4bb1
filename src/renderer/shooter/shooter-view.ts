import { Container, Graphics } from 'pixi.js';
import { clamp, lerp, type Point } from '../../game/core/maths.ts';
import { TICK } from '../../game/core/time.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../game/shooter/rules/field.ts';
import { multiplierOf } from '../../game/shooter/rules/score.ts';
import { shipKindOf, stageOf, type ShooterEvent, type ShooterWorld } from '../../game/shooter/rules/world.ts';
import type { Audio } from '../audio/audio.ts';
import { BLACK } from '../graphics/colours.ts';
import { backgroundTint, flashStrength } from '../graphics/comfort.ts';
import { Layer } from '../graphics/layer.ts';
import { Particles } from '../graphics/particles.ts';
import type { Moment, Scene, Studio } from '../graphics/scene.ts';
import { Shake } from '../graphics/shake.ts';
import { BulletMesh } from './bullet-mesh.ts';
import { departure, hasFlownOff } from './departure.ts';
import { drawEnemy } from './draw-enemies.ts';
import { drawShip } from './draw-ships.ts';
import { drawBeam, drawPickups } from './draw-shots.ts';
import { Hulks } from './hulks.ts';
import { Popups } from './popups.ts';
import { reactionTo, type Reaction } from './reactions.ts';
import { drawScenery } from './scenery.ts';
import { readShooterArt, type ShooterArt } from './shooter-art.ts';
import type { FieldLayers, Sketch } from './sketch.ts';
import { Sky } from './sky.ts';
import { bundlesOf } from './stage-art.ts';
import { emitTrails } from './trails.ts';

/** The half-width of an enemy that makes an explosion of scale 1. */
const EXPLOSION_RADIUS = 23;
/** Sky is drawn this far past the window, so that a shake shows no edge. */
const OVERSCAN = 20;
const SIDE_SHADE = { color: 0x03040b, alpha: 0.6 };
const FIELD_EDGE = { color: 0x6fb6e8, alpha: 0.35 };
/** Far enough to reach the edge of any window. */
const BEYOND = 8000;
/** In seconds. */
const FADES_IN = 0.7;

export class ShooterView implements Scene {
  readonly popups = new Popups();
  private readonly root = new Container();
  private readonly art: ShooterArt;
  /** For each stage, the art that it needs. */
  private readonly bundles: readonly string[][];
  private readonly sky: Sky;
  private readonly layers: FieldLayers;
  private readonly shipBullets: BulletMesh;
  private readonly enemyBullets: BulletMesh;
  private readonly curtain = new Graphics().rect(-BEYOND, -BEYOND, 2 * BEYOND, 2 * BEYOND).fill(BLACK);
  private readonly particles: Particles;
  private readonly shake: Shake;
  private readonly hulks: Hulks;
  private readonly banks: number[] = [];
  private time = 0;
  private lag = 0;

  constructor(
    private readonly studio: Studio,
    private readonly audio: Pick<Audio, 'play'>,
    private readonly world: ShooterWorld,
  ) {
    const plain = (): Layer => new Layer(studio.art);
    const shining = (): Layer => new Layer(studio.art, 'add');
    this.art = readShooterArt(studio.content);
    this.bundles = world.content.stages.map((stage) => bundlesOf(stage, this.art));
    this.sky = new Sky(studio.art);
    this.particles = new Particles(studio);
    this.shake = new Shake(studio);
    this.hulks = new Hulks(this.particles, (reaction, at, size) => this.show(reaction, at, size));
    this.shipBullets = new BulletMesh(studio.art, world.shipBullets.x.length);
    this.enemyBullets = new BulletMesh(studio.art, world.enemyBullets.x.length);
    // From the back.
    this.layers = {
      scenery: plain(),
      shadows: plain(),
      ground: plain(),
      light: shining(),
      exhausts: shining(),
      hulls: plain(),
      flashes: shining(),
      matter: plain(),
      glow: shining(),
      beams: plain(),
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
    const layers = Object.values<Layer>({ ...this.layers }).map((layer) => layer.container);
    this.root.addChild(this.sky.container, ...layers, sides, this.curtain);
    this.root.addChildAt(this.shipBullets.mesh, this.root.getChildIndex(this.layers.matter.container));
    this.root.addChildAt(this.enemyBullets.mesh, this.root.getChildIndex(this.layers.hitboxes.container));
  }

  /** Whether this stage's art has come. It asks for that, and then for the next stage's. */
  get isReady(): boolean {
    const { art } = this.studio;
    const [now, next = []] = this.bundles.slice(this.world.progress.stage);
    art.keepOnly([...now, ...next]);
    const isReady = now.map((bundle) => art.request(bundle)).every(Boolean);
    if (isReady && this.world.enemies.some((enemy) => stageOf(this.world).enemies[enemy.kind].music !== null))
      for (const bundle of next) art.request(bundle);
    return isReady;
  }

  react(event: ShooterEvent): void {
    const { enemies } = stageOf(this.world);
    const isAboutEnemy = ['kill', 'part-lost', 'boss-phase', 'boss-kill'].includes(event.type);
    // An enemy's kind may be gone already, if the stage has ended since the event.
    const kind = isAboutEnemy && Object.hasOwn(enemies, event.subject) ? enemies[event.subject] : undefined;
    if (kind && event.type === 'boss-kill') this.hulks.add(kind, event);
    const size = event.type === 'boss-kill' ? 0 : (kind?.halfWidth ?? 0);
    this.show(reactionTo(event, size), event, size);
    this.popups.nameSupply(event);
    const multiplier = multiplierOf(this.world);
    if (kind && event.points > 0 && (multiplier > 1 || size > EXPLOSION_RADIUS * 1.2 || kind.title !== null))
      this.popups.add(event, event.points, multiplier);
  }

  private show({ sound, effect, shake }: Reaction, at: Point, size: number): void {
    if (effect) this.particles.emit(effect, at, size > 0 ? clamp(size / EXPLOSION_RADIUS, 1, 3.8) : 1);
    if (sound) this.audio.play(sound, { pan: clamp(at.x / FIELD_WIDTH - 0.5, -0.5, 0.5) * 1.2 });
    if (shake) this.shake.add(shake);
  }

  advance({ seconds, between }: Moment): void {
    const { world } = this;
    this.time += seconds;
    this.lag = (1 - between) * TICK;
    this.shake.advance(seconds);
    this.particles.advance(seconds);
    this.popups.advance(seconds);
    world.ships.forEach((ship, index) => {
      const wanted = ship.vx / shipKindOf(world, ship).speed;
      this.banks[index] = lerp(wanted, this.banks[index] ?? 0, Math.exp(-10 * seconds));
    });
    this.hulks.advance(seconds);
    emitTrails(this.particles, world, seconds);
  }

  /** Black between two stages. The first stage opens with none, so that its first tick can be seen. */
  private get darkness(): number {
    const { progress, tick } = this.world;
    const fadingIn = progress.stage === 0 ? 0 : 1 - ((tick - progress.startedAt) * TICK) / FADES_IN;
    return clamp(Math.max(fadingIn, 4 * departure(this.world) - 3), 0, 1);
  }

  private drawBackground(
    { world, layers, settings, time, lag }: Sketch,
    width: number,
    height: number,
  ): void {
    const place = this.art.places[stageOf(world).scenery];
    const scroll = Math.max(0, world.scroll - world.weather.scrollSpeed * lag);
    const area = { left: (FIELD_WIDTH - width) / 2, top: (FIELD_HEIGHT - height) / 2, width, height };
    this.sky.show(place.sky);
    this.sky.cover(area, scroll, this.studio.display.quality.backdropLayers);
    drawScenery(layers.scenery, place, world, { scroll, time, width });
    this.sky.container.tint = backgroundTint(settings);
    layers.scenery.container.tint = backgroundTint(settings);
  }

  /** A page a frame: this stage's or, once the ships have flown off and the tally is up, the next one's. */
  private uploadAhead(): void {
    const { display, art } = this.studio;
    const [now, next = []] = this.bundles.slice(this.world.progress.stage);
    display.upload(art.nextToUpload(hasFlownOff(this.world) ? next : now));
  }

  draw(): void {
    const { display, preferences } = this.studio;
    const { world, layers, root, art, time, lag } = this;
    if (!this.isReady) return display.clear();
    this.uploadAhead();
    const scale = Math.min(display.height / FIELD_HEIGHT, display.width / FIELD_WIDTH);
    root.scale.set(scale);
    root.x = display.width / 2 + (this.shake.offset.x - FIELD_WIDTH / 2) * scale;
    root.y = display.height / 2 + (this.shake.offset.y - FIELD_HEIGHT / 2) * scale;

    const sketch: Sketch = { world, art, layers, time, lag, settings: preferences.settings };
    this.drawBackground(sketch, display.width / scale + 2 * OVERSCAN, display.height / scale + 2 * OVERSCAN);
    this.hulks.draw(layers, art);
    for (const enemy of world.enemies) drawEnemy(sketch, enemy);
    drawPickups(sketch);
    for (const beam of world.beams) drawBeam(sketch, beam);
    this.shipBullets.draw(sketch, world.shipBullets, world.content.shipWeapons);
    this.enemyBullets.draw(sketch, world.enemyBullets, stageOf(world).weapons);
    world.ships.forEach((ship, player) => drawShip(sketch, ship, player, this.banks[player] ?? 0));
    this.particles.draw(layers);
    layers.flashes.container.alpha = flashStrength(preferences.settings);
    this.curtain.alpha = this.darkness;
    this.curtain.visible = this.curtain.alpha > 0;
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
