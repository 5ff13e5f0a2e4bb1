import { BufferImageSource, Geometry, Mesh, Shader, UniformGroup, type Texture } from 'pixi.js';
import type { Point } from '../../game/core/maths.ts';
import type { BulletPool } from '../../game/shooter/rules/bullets/bullet-pool.ts';
import type { BulletLook, Weapon } from '../../game/shooter/rules/content.ts';
import type { Art } from '../graphics/art.ts';
import { bulletProgram, CORNERS, LOOKS, ROW } from './bullet-shader.ts';
import type { Sketch } from './sketch.ts';

/** Radians a second, for the looks that tumble instead of pointing along their flight. */
const TUMBLE: Partial<Record<BulletLook, number>> = { star: 5, shell: 3 };
const SQUARE = [0, 0, 1, 0, 1, 1, 0, 1];
const TRIANGLES = [0, 1, 2, 0, 2, 3];
/** A bullet's x, y, vx and vy. */
const MOTION = 4;

function squares(count: number): Geometry {
  const corners = Float32Array.from(
    { length: count * SQUARE.length },
    (_, index) => SQUARE[index % SQUARE.length],
  );
  const indexBuffer = Uint32Array.from(
    { length: count * TRIANGLES.length },
    (_, index) => Math.floor(index / TRIANGLES.length) * CORNERS + TRIANGLES[index % TRIANGLES.length],
  );
  return new Geometry({ attributes: { aPosition: corners }, indexBuffer });
}

function dataTexture(resource: Float32Array | Uint8Array, rows: number): BufferImageSource {
  return new BufferImageSource({
    resource,
    width: ROW,
    height: rows,
    format: resource instanceof Float32Array ? 'rgba32float' : 'r8unorm',
    scaleMode: 'nearest',
    alphaMode: 'no-premultiply-alpha',
  });
}

function describeLooks(sprites: readonly Texture[]): UniformGroup {
  const boxes = sprites.flatMap(({ width, height, defaultAnchor = { x: 0, y: 0 } }) => [
    -defaultAnchor.x * width,
    -defaultAnchor.y * height,
    width,
    height,
  ]);
  const frames = sprites.flatMap(({ uvs }) => [uvs.x0, uvs.y0, uvs.x2 - uvs.x0, uvs.y2 - uvs.y0]);
  const size = LOOKS.length;
  return new UniformGroup({
    uBoxes: { type: 'vec4<f32>', size, value: new Float32Array(boxes) },
    uFrames: { type: 'vec4<f32>', size, value: new Float32Array(frames) },
    uTumbles: { type: 'f32', size, value: Float32Array.from(LOOKS, (look) => TUMBLE[look] ?? 0) },
  });
}

/**
 * A whole pool of bullets in one draw call, with no sprite for any of them. The pool is copied into two textures,
 * from which the shader fetches the bullet of each square. That is instancing by hand: software WebGL makes a
 * draw of its own of each true instance, at twelve times the cost.
 */
export class BulletMesh {
  readonly mesh: Mesh<Geometry, Shader>;
  private readonly motions: Float32Array;
  private readonly looks: Uint8Array;
  private readonly textures: Record<'uMotions' | 'uLooks', BufferImageSource>;
  private readonly clock = new UniformGroup({
    uTime: { type: 'f32', value: 0 },
    uLag: { type: 'f32', value: 0 },
  });
  /** For each of the weapons last drawn: its look, and the share of the wind that carries its bullets. */
  private arsenal = { weapons: [] as readonly Weapon[], looks: new Uint8Array(), drifts: new Float64Array() };

  /** `capacity` is that of the pools that it will draw. */
  constructor(art: Art, capacity: number) {
    const rows = Math.ceil(capacity / ROW);
    this.motions = new Float32Array(rows * ROW * MOTION);
    this.looks = new Uint8Array(rows * ROW);
    this.textures = { uMotions: dataTexture(this.motions, rows), uLooks: dataTexture(this.looks, rows) };
    // They are of one folder, and so of one atlas.
    const sprites = LOOKS.map((look) => art.get(`shooter/bullet-${look}`));
    const shader = new Shader({
      glProgram: bulletProgram(),
      resources: {
        ...this.textures,
        uAtlas: sprites[0].source,
        shapes: describeLooks(sprites),
        clock: this.clock,
      },
    });
    this.mesh = new Mesh({ geometry: squares(capacity), shader });
  }

  draw(
    { world, time, lag }: Pick<Sketch, 'world' | 'time' | 'lag'>,
    pool: BulletPool,
    weapons: readonly Weapon[],
  ): void {
    // PixiJS takes no indices to mean all. One draws nothing, yet has the shader compiled before the first shot.
    this.mesh.geometry.indexCount = Math.max(1, pool.count * TRIANGLES.length);
    if (pool.count === 0) return;
    if (weapons !== this.arsenal.weapons) this.learn(weapons);
    this.copy(pool, world.weather.wind);
    this.textures.uMotions.update();
    this.textures.uLooks.update();
    this.clock.uniforms.uTime = time;
    this.clock.uniforms.uLag = lag;
  }

  private learn(weapons: readonly Weapon[]): void {
    this.arsenal = {
      weapons,
      looks: Uint8Array.from(weapons, ({ look }) => LOOKS.indexOf(look)),
      drifts: Float64Array.from(weapons, ({ flight }) => flight?.drift ?? 0),
    };
  }

  private copy({ count, x, y, vx, vy, weapon }: BulletPool, { x: windX, y: windY }: Point): void {
    const { motions, looks } = this;
    const { looks: lookOf, drifts } = this.arsenal;
    for (let index = 0; index < count; index++) {
      const drift = drifts[weapon[index]];
      const base = index * MOTION;
      motions[base] = x[index];
      motions[base + 1] = y[index];
      motions[base + 2] = vx[index] + windX * drift;
      motions[base + 3] = vy[index] + windY * drift;
      looks[index] = lookOf[weapon[index]];
    }
  }

  destroy(): void {
    const { geometry, shader } = this.mesh;
    this.mesh.destroy();
    geometry.destroy(true);
    shader?.destroy();
    for (const texture of Object.values(this.textures)) texture.destroy();
  }
}
