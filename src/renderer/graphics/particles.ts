import { lerp, type Point } from '../../game/core/maths.ts';
import { between, createRandom } from '../../game/core/random.ts';
import { flashStrength } from './accessibility.ts';
import { mix, WHITE } from './colours.ts';
import { GLOW_RADIUS, paint, type Layer } from './layer.ts';
import { readEffects, type Spray } from './particle-file.ts';
import type { RenderContext } from './scene.ts';

/** Sprays that start together, such as flash, fireball and smoke. A name stands for those in art/particles.yaml. */
export type Effect = readonly (Spray | string)[];

export interface ParticleLayers {
  readonly matter: Layer;
  readonly glow: Layer;
  readonly light: Pick<Layer, 'glow'>;
}

const CAPACITY = 2000;
const FLASH = 'effects/flash';
const TUMBLE = 3;
const FIELD = { x: 0, y: 1, vx: 2, vy: 3, age: 4, life: 5, scale: 6, angle: 7, spin: 8 };
const STRIDE = Object.keys(FIELD).length;

/** A fixed-size particle pool. It uses the cosmetic random stream, so it cannot affect a run. */
export class Particles {
  private readonly random = createRandom(1, 'cosmetics');
  private readonly data = new Float32Array(CAPACITY * STRIDE);
  private readonly sprays: Spray[] = [];

  private readonly named: ReturnType<typeof readEffects>;

  constructor(private readonly context: RenderContext) {
    this.named = readEffects(context.content);
  }

  /** Lower quality levels emit fewer particles. */
  private get density(): number {
    return this.context.display.quality.particles;
  }

  between(low: number, high: number): number {
    return between(this.random, low, high);
  }

  /** True about `rate` times a second, for a steady stream at any frame rate. */
  isDue(rate: number, seconds: number): boolean {
    return this.between(0, 1) < rate * seconds * this.density;
  }

  emit(effect: Effect | string, at: Point, scale = 1, direction = 0): void {
    for (const spray of [effect]
      .flat()
      .flatMap((part) => (typeof part === 'string' ? this.named[part] : part))) {
      if (spray.sprite === FLASH && !this.context.preferences.settings.flashing) continue;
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
    const brightness = flashStrength(this.context.preferences.settings);
    this.sprays.forEach((spray, index) => {
      const base = index * STRIDE;
      const progress = data[base + FIELD.age] / data[base + FIELD.life];
      if (progress < 0) return;
      // The size eases out, and the fade eases in.
      const size = lerp(spray.size[0], spray.size[1], progress * (2 - progress)) * data[base + FIELD.scale];
      const from = spray.colour?.[0] ?? WHITE;
      const colour = mix(from, spray.colour?.[1] ?? from, progress);
      const x = data[base + FIELD.x];
      const y = data[base + FIELD.y];
      const alpha = (spray.alpha ?? 1) * (spray.as === 'matter' ? 1 : brightness) * (1 - progress * progress);
      if (spray.as === 'light') layers.light.glow(x, y, size * GLOW_RADIUS, colour, alpha);
      else
        paint(
          layers[spray.as ?? 'glow'].draw(spray.sprite, x, y, data[base + FIELD.angle], size),
          colour,
          alpha,
        );
    });
  }
}
