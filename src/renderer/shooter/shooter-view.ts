import { Container, Graphics } from 'pixi.js';
import { clamp, lerp, type Point } from '../../game/core/maths.ts';
import { TICK } from '../../game/core/time.ts';
import { QUARTER_TURN } from '../../game/core/trig.ts';
import type { BulletPool } from '../../game/shooter/rules/bullet-pool.ts';
import { BULLET_LOOKS } from '../../game/shooter/rules/content.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../game/shooter/rules/field.ts';
import {
  ACTION,
  kindOf,
  nearestShip,
  stageOf,
  type Enemy,
  type Ship,
  type ShooterEvent,
  type ShooterWorld,
} from '../../game/shooter/rules/world.ts';
import type { Audio } from '../audio/audio.ts';
import { CYAN, GOLD, WHITE } from '../graphics/colours.ts';
import { backgroundTint, blink, flashStrength } from '../graphics/comfort.ts';
import { TRAIL } from '../graphics/effects.ts';
import { Layer } from '../graphics/layer.ts';
import { Particles } from '../graphics/particles.ts';
import type { Moment, Scene, Studio } from '../graphics/scene.ts';
import { Shake } from '../graphics/shake.ts';
import { drawCraft, type CraftLayers } from './craft.ts';
import { Hulks } from './hulks.ts';
import { GUST, LARGE_ENEMY, LARGE_KILL, REACTIONS, type Reaction } from './reactions.ts';
import { drawScenery } from './scenery.ts';
import { readShooterArt, type ShooterArt } from './shooter-art.ts';
import { Sky } from './sky.ts';

const BULLET_SPRITES = BULLET_LOOKS.map(({ name }) => `shooter/bullet-${name}`);
/** The half-width of an enemy that makes an explosion of scale 1. */
const EXPLOSION_RADIUS = 23;
const FLASH_TICKS = 4;
/** Sky is drawn this far past the window, so that a shake shows no edge. */
const OVERSCAN = 20;
const SIDE_SHADE = { color: 0x03040b, alpha: 0.6 };
const FIELD_EDGE = { color: 0x6fb6e8, alpha: 0.35 };
/** Far enough to reach the edge of any window. */
const BEYOND = 8000;

/** Things fade over this many pixels beside the field, so that none pops in or out over the scenery there. */
const FADE_WIDTH = 30;

function presence(x: number, halfWidth: number): number {
  const outside = Math.abs(x - FIELD_WIDTH / 2) - FIELD_WIDTH / 2 - halfWidth / 3;
  return clamp(1 - outside / FADE_WIDTH, 0, 1);
}

export class ShooterView implements Scene {
  private readonly root = new Container();
  private readonly art: ShooterArt;
  private readonly sky: Sky;
  private readonly layers: CraftLayers &
    Record<'scenery' | 'light' | 'shipBullets' | 'matter' | 'glow' | 'enemyBullets', Layer>;
  private readonly particles: Particles;
  private readonly shake: Shake;
  private readonly hulks: Hulks;
  private readonly banks: number[] = [];
  private time = 0;
  /** Seconds by which the frame is behind the latest tick. */
  private lag = 0;

  constructor(
    private readonly studio: Studio,
    private readonly audio: Audio,
    private readonly world: ShooterWorld,
  ) {
    const plain = (): Layer => new Layer(studio.art);
    const shining = (): Layer => new Layer(studio.art, 'add');
    this.art = readShooterArt(studio.content);
    this.sky = new Sky(studio.art);
    this.particles = new Particles(studio);
    this.shake = new Shake(studio);
    this.hulks = new Hulks(this.particles, (reaction, at, size) => this.show(reaction, at, size));
    // From the back.
    this.layers = {
      scenery: plain(),
      shadows: plain(),
      light: shining(),
      exhausts: shining(),
      hulls: plain(),
      flashes: shining(),
      shipBullets: plain(),
      matter: plain(),
      glow: shining(),
      enemyBullets: plain(),
    };
    this.layers.light.container.alpha = 0.3;
    const sides = new Graphics()
      .rect(-BEYOND, -BEYOND, BEYOND, 2 * BEYOND)
      .rect(FIELD_WIDTH, -BEYOND, BEYOND, 2 * BEYOND)
      .fill(SIDE_SHADE)
      .rect(-2, -BEYOND, 2, 2 * BEYOND)
      .rect(FIELD_WIDTH, -BEYOND, 2, 2 * BEYOND)
      .fill(FIELD_EDGE);
    this.root.addChild(
      this.sky.container,
      ...Object.values(this.layers).map((layer) => layer.container),
      sides,
    );
  }

  react(event: ShooterEvent): void {
    // An enemy's kind may be gone already, if the stage has ended since the event.
    const kind = Object.values(stageOf(this.world).enemies).find(({ name }) => name === event.subject);
    if (kind && event.type === 'boss-kill') this.hulks.add(kind, event);
    const size = kind && (event.type === 'kill' || event.type === 'boss-phase') ? kind.halfWidth : 0;
    const reaction = event.type === 'kill' && size > LARGE_ENEMY ? LARGE_KILL : REACTIONS[event.type];
    const ownSound = `enemy-${event.subject}`;
    const hasOwnSound = event.type === 'enemy-shot' && this.audio.has(ownSound);
    this.show(hasOwnSound ? { ...reaction, sound: ownSound } : reaction, event, size);
  }

  private show({ sound, effect, shake }: Reaction, at: Point, size: number): void {
    if (effect) this.particles.emit(effect, at, size > 0 ? clamp(size / EXPLOSION_RADIUS, 1, 3.8) : 1);
    if (sound) this.audio.play(sound, { pan: (at.x / FIELD_WIDTH - 0.5) * 1.2 });
    if (shake) this.shake.add(shake);
  }

  advance({ seconds, between }: Moment): void {
    this.time += seconds;
    this.lag = (1 - between) * TICK;
    this.shake.advance(seconds);
    this.particles.advance(seconds);
    this.world.ships.forEach((ship, index) => {
      const wanted = ship.vx / this.world.content.ships[ship.kind].speed;
      this.banks[index] = lerp(wanted, this.banks[index] ?? 0, Math.exp(-10 * seconds));
    });
    this.hulks.advance(seconds);
    this.emitTrails(seconds);
  }

  private emitTrails(seconds: number): void {
    const { particles, world } = this;
    const pool = world.shipBullets;
    for (let index = 0; index < pool.count; index++) {
      if (pool.homing[index] > 0 && particles.isDue(60, seconds))
        particles.emit(TRAIL, { x: pool.x[index], y: pool.y[index] }, 1.3);
    }
    const { wind, gravity } = world.weather;
    const push = { x: wind.x + gravity.x / 2, y: wind.y + gravity.y / 2 };
    if (!particles.isDue(Math.min(60, Math.hypot(push.x, push.y) / 2), seconds)) return;
    const at = { x: particles.between(-100, FIELD_WIDTH + 100), y: particles.between(0, FIELD_HEIGHT) };
    particles.emit(GUST, at, 1, Math.atan2(push.y, push.x));
  }

  draw(): void {
    const { display } = this.studio;
    const { world, layers, root } = this;
    const scale = Math.min(display.height / FIELD_HEIGHT, display.width / FIELD_WIDTH);
    const width = display.width / scale + 2 * OVERSCAN;
    const height = display.height / scale + 2 * OVERSCAN;
    root.scale.set(scale);
    root.x = display.width / 2 + (this.shake.offset.x - FIELD_WIDTH / 2) * scale;
    root.y = display.height / 2 + (this.shake.offset.y - FIELD_HEIGHT / 2) * scale;

    const scroll = Math.max(0, world.scroll - stageOf(world).scroll * this.lag);
    const area = { left: (FIELD_WIDTH - width) / 2, top: (FIELD_HEIGHT - height) / 2, width, height };
    const { settings } = this.studio.preferences;
    this.sky.container.tint = backgroundTint(settings);
    layers.scenery.container.tint = backgroundTint(settings);
    layers.flashes.container.alpha = flashStrength(settings);
    this.sky.cover(area, scroll, display.quality.backdropLayers);
    drawScenery(layers.scenery, this.art, world, scroll, width);
    this.hulks.draw(layers, this.art);
    for (const enemy of world.enemies) this.drawEnemy(enemy);
    this.drawPickups();
    this.drawBullets(layers.shipBullets, world.shipBullets);
    this.drawBullets(layers.enemyBullets, world.enemyBullets);
    world.ships.forEach((ship, index) => this.drawShip(ship, this.banks[index] ?? 0));
    this.particles.draw(layers);
    for (const layer of Object.values(layers)) layer.finish();
    display.present(root);
  }

  private drawShip(ship: Ship, bank: number): void {
    if (ship.hull <= 0) return;
    const x = lerp(ship.x, ship.lastX, this.lag / TICK);
    const y = lerp(ship.y, ship.lastY, this.lag / TICK);
    const shimmer = ship.immunity > 0 ? blink(this.studio.preferences.settings, this.time, 24) : 0;
    const thrust = 1.1 - ship.vy / 700;
    const pose = {
      x,
      y,
      rotation: bank * 0.07,
      bank,
      time: this.time,
      aimAt: ship,
      thrust,
      flash: shimmer * 0.5,
      alpha: 1,
    };
    drawCraft(this.layers, this.art.looks[ship.kind], pose);
    if (ship.reload > 2) this.layers.flashes.glow(x, y - 38, 34, CYAN, 0.7);
    if (ship.immunity > 0)
      this.layers.flashes.draw('effects/ring', x, y, 0, 0.8).alpha = Math.min(0.6, ship.immunity / 40);
    if (ship.held & ACTION.focus) this.layers.enemyBullets.draw('shooter/hitbox', x, y);
  }

  private drawEnemy(enemy: Enemy): void {
    const kind = kindOf(this.world, enemy);
    const look = this.art.looks[kind.look];
    const bank = look.faces === 'heading' ? 0 : clamp(enemy.vx / 320, -1, 1);
    const heading = Math.atan2(enemy.vy, enemy.vx) - QUARTER_TURN;
    const freshness = Math.max(0, 1 - (this.world.tick - enemy.hitAt) / FLASH_TICKS);
    drawCraft(this.layers, look, {
      x: enemy.x - enemy.vx * this.lag,
      y: enemy.y - enemy.vy * this.lag,
      rotation: look.faces === 'heading' ? heading : -bank * 0.3,
      bank,
      time: this.time + enemy.id,
      aimAt: nearestShip(this.world, enemy),
      thrust: 0.6 + Math.hypot(enemy.vx, enemy.vy) / 400,
      // Something that is under fire for a long time must not stay white.
      flash: freshness * (kind.halfWidth > LARGE_ENEMY ? 0.25 : 0.9),
      alpha: presence(enemy.x, kind.halfWidth),
    });
  }

  private drawPickups(): void {
    for (const pickup of this.world.pickups) {
      const x = pickup.x - pickup.vx * this.lag;
      const y = pickup.y - pickup.vy * this.lag;
      const sprite = this.layers.hulls.draw(`shooter/pickup-${pickup.kind}`, x, y);
      if (pickup.kind === 'gem') sprite.scale.x = 0.6 + 0.4 * Math.sin(this.time * 7 + y / 40);
      else sprite.scale.set(1.15 + 0.1 * Math.sin(this.time * 6));
      this.layers.exhausts.glow(
        x,
        y,
        pickup.kind === 'gem' ? 22 : 52,
        pickup.kind === 'gem' ? GOLD : WHITE,
        0.35,
      );
    }
  }

  private drawBullets(layer: Layer, pool: BulletPool): void {
    for (let index = 0; index < pool.count; index++) {
      const vx = pool.vx[index];
      const vy = pool.vy[index];
      const x = pool.x[index] - vx * this.lag;
      const y = pool.y[index] - vy * this.lag;
      layer.draw(BULLET_SPRITES[pool.look[index]], x, y, Math.atan2(vy, vx)).alpha = presence(x, 0);
    }
  }

  destroy(): void {
    this.sky.destroy();
    this.root.destroy({ children: true });
  }
}
