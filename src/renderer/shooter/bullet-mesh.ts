import { BufferImageSource, Geometry, Mesh, Shader, UniformGroup, type Texture } from 'pixi.js';
import type { Point } from '../../game/core/maths.ts';
import type { DeepReadonly } from '../../game/core/readonly.ts';
import type { BulletPool } from '../../game/shooter/rules/bullets/bullet-pool.ts';
import type { BulletLook, Weapon } from '../../game/shooter/rules/content.ts';
import type { Art } from '../graphics/art.ts';
import { bulletProgram, CORNERS, LOOKS, ROW } from './bullet-shader.ts';
import type { DrawContext } from './draw-context.ts';

/** Spin in radians per second, for the looks that tumble instead of pointing along their velocity. */
const TUMBLE: Partial<Record<BulletLook, number>> = { star: 5, shell: 3 };
const QUAD = [0, 0, 1, 0, 1, 1, 0, 1];
const TRIANGLES = [0, 1, 2, 0, 2, 3];
/** Floats per bullet: x, y, vx and vy. */
const MOTION = 4;

function quadGeometry(count: number): Geometry {
  const corners = Float32Array.from({ length: count * QUAD.length }, (_, index) => QUAD[index % QUAD.length]);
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
 * Draws a whole bullet pool in one draw call, with no sprites. The pool is copied into two data textures, from
 * which the vertex shader fetches each quad's bullet. This is manual instancing: software WebGL issues a separate
 * draw for each real instance, at twelve times the cost.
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
  /** Cached for each weapon last drawn: its look index, and the fraction of the wind applied to its bullets. */
  private weaponCache = {
    weapons: [] as readonly Weapon[],
    looks: new Uint8Array(),
    drifts: new Float64Array(),
  };

  /** `capacity` is the capacity of the pools to be drawn. */
  constructor(art: Art, capacity: number) {
    const rows = Math.ceil(capacity / ROW);
    this.motions = new Float32Array(rows * ROW * MOTION);
    this.looks = new Uint8Array(rows * ROW);
    this.textures = { uMotions: dataTexture(this.motions, rows), uLooks: dataTexture(this.looks, rows) };
    // These sprites are in one folder, so they share one atlas.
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
    this.mesh = new Mesh({ geometry: quadGeometry(capacity), shader });
  }

  draw(
    { world, time, lag }: Pick<DrawContext, 'world' | 'time' | 'lag'>,
    pool: DeepReadonly<BulletPool>,
    weapons: readonly Weapon[],
  ): void {
    // PixiJS treats an index count of 0 as "all". 1 draws nothing, but compiles the shader before the first shot.
    this.mesh.geometry.indexCount = Math.max(1, pool.count * TRIANGLES.length);
    if (pool.count === 0) return;
    if (weapons !== this.weaponCache.weapons) this.cacheWeapons(weapons);
    this.copy(pool, world.weather.wind);
    this.textures.uMotions.update();
    this.textures.uLooks.update();
    this.clock.uniforms.uTime = time;
    this.clock.uniforms.uLag = lag;
  }

  private cacheWeapons(weapons: readonly Weapon[]): void {
    this.weaponCache = {
      weapons,
      looks: Uint8Array.from(weapons, ({ look }) => LOOKS.indexOf(look)),
      drifts: Float64Array.from(weapons, ({ flight }) => flight?.drift ?? 0),
    };
  }

  private copy(
    { count, x, y, vx, vy, weapon }: DeepReadonly<BulletPool>,
    { x: windX, y: windY }: Point,
  ): void {
    const { motions, looks } = this;
    const { looks: lookOf, drifts } = this.weaponCache;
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
