import { lerp, type Point } from '../../game/core/maths.ts';
import { between, createRandom } from '../../game/core/random.ts';
import { mix, WHITE } from './colours.ts';
import { flashStrength } from './comfort.ts';
import { paint, type Layer } from './layer.ts';
import type { Studio } from './scene.ts';

type Range = readonly [number, number];

/** One kind of particle. Lengths are game pixels and times seconds. */
export interface Spray {
  readonly sprite: string;
  readonly count: number;
  readonly life: Range;
  /** At birth and at death. */
  readonly size: Range;
  readonly colour?: number | Range;
  readonly alpha?: number;
  readonly speed?: Range;
  /** Radians to each side of the effect's direction. By default, all round. */
  readonly spread?: number;
  readonly scatter?: number;
  readonly delay?: Range;
  readonly drag?: number;
  readonly gravity?: number;
  /** `light` shows only in the light that it casts. */
  readonly as?: 'matter' | 'glow' | 'light';
  /** It points along its flight, instead of tumbling. */
  readonly streaks?: boolean;
}

/**
 * Layers of particles that start together: an explosion is flash, fireball, sparks, ring, smoke and debris.
 */
export type Effect = readonly Spray[];

export interface ParticleLayers {
  readonly matter: Layer;
  readonly glow: Layer;
  readonly light: Layer;
}

const CAPACITY = 2000;
const FLASH = 'effects/flash';
const TUMBLE = 3;
const FIELD = { x: 0, y: 1, vx: 2, vy: 3, age: 4, life: 5, scale: 6, angle: 7, spin: 8 };
const STRIDE = Object.keys(FIELD).length;

/** A fixed pool. It draws on the cosmetic random stream, so no spark can change a run. */
export class Particles {
  private readonly random = createRandom(1, 'cosmetics');
  private readonly data = new Float32Array(CAPACITY * STRIDE);
  private readonly sprays: Spray[] = [];

  constructor(private readonly studio: Studio) {}

  /** The lower qualities thin the particles out. */
  private get density(): number {
    return this.studio.display.quality.particles;
  }

  between(low: number, high: number): number {
    return between(this.random, low, high);
  }

  /** True about `rate` times a second, for a steady stream at any frame rate. */
  isDue(rate: number, seconds: number): boolean {
    return this.between(0, 1) < rate * seconds * this.density;
  }

  emit(effect: Effect, at: Point, scale = 1, direction = 0): void {
    for (const spray of effect) {
      if (spray.sprite === FLASH && !this.studio.preferences.settings.flashing) continue;
      const count = Math.ceil(spray.count * this.density);
      for (let made = 0; made < count && this.sprays.length < CAPACITY; made++)
        this.add(spray, at, scale, direction);
    }
  }

  private add(spray: Spray, at: Point, scale: number, direction: number): void {
    const { data } = this;
    const base = (this.sprays.push(spray) - 1) * STRIDE;
    const spread = spray.spread ?? Math.PI;
    const heading = direction + this.between(-spread, spread);
    const speed = this.between(...(spray.speed ?? [0, 0])) * scale;
    const scatter = (spray.scatter ?? 0) * scale;
    data[base + FIELD.x] = at.x + this.between(-scatter, scatter);
    data[base + FIELD.y] = at.y + this.between(-scatter, scatter);
    data[base + FIELD.vx] = Math.cos(heading) * speed;
    data[base + FIELD.vy] = Math.sin(heading) * speed;
    data[base + FIELD.age] = -this.between(...(spray.delay ?? [0, 0]));
    data[base + FIELD.life] = this.between(...spray.life);
    data[base + FIELD.scale] = scale;
    data[base + FIELD.angle] = heading;
    data[base + FIELD.spin] = this.between(-TUMBLE, TUMBLE);
  }

  advance(seconds: number): void {
    const { data, sprays } = this;
    for (let index = sprays.length - 1; index >= 0; index--) {
      const base = index * STRIDE;
      data[base + FIELD.age] += seconds;
      if (data[base + FIELD.age] >= data[base + FIELD.life]) this.remove(index);
      else if (data[base + FIELD.age] > 0) this.move(sprays[index], base, seconds);
    }
  }

  private remove(index: number): void {
    const last = this.sprays.length - 1;
    this.data.copyWithin(index * STRIDE, last * STRIDE, (last + 1) * STRIDE);
    this.sprays[index] = this.sprays[last];
    this.sprays.pop();
  }

  private move(spray: Spray, base: number, seconds: number): void {
    const { data } = this;
    const slowing = Math.exp(-(spray.drag ?? 0) * seconds);
    data[base + FIELD.vx] *= slowing;
    data[base + FIELD.vy] = data[base + FIELD.vy] * slowing + (spray.gravity ?? 0) * seconds;
    data[base + FIELD.x] += data[base + FIELD.vx] * seconds;
    data[base + FIELD.y] += data[base + FIELD.vy] * seconds;
    if (spray.streaks) data[base + FIELD.angle] = Math.atan2(data[base + FIELD.vy], data[base + FIELD.vx]);
    else data[base + FIELD.angle] += data[base + FIELD.spin] * seconds;
  }

  draw(layers: ParticleLayers): void {
    const { data } = this;
    const brightness = flashStrength(this.studio.preferences.settings);
    this.sprays.forEach((spray, index) => {
      const base = index * STRIDE;
      const spent = data[base + FIELD.age] / data[base + FIELD.life];
      if (spent < 0) return;
      // Growth is quick at first, and fading is slow at first.
      const size = lerp(spray.size[0], spray.size[1], spent * (2 - spent)) * data[base + FIELD.scale];
      const colour = typeof spray.colour === 'object' ? mix(...spray.colour, spent) : (spray.colour ?? WHITE);
      const layer = layers[spray.as ?? 'glow'];
      const sprite = layer.draw(
        spray.sprite,
        data[base + FIELD.x],
        data[base + FIELD.y],
        data[base + FIELD.angle],
        size,
      );
      const alpha = (spray.alpha ?? 1) * (spray.as === 'matter' ? 1 : brightness);
      paint(sprite, colour, alpha * (1 - spent * spent));
    });
  }
}
