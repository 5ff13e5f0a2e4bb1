import { Geometry, GlProgram, Mesh, Shader, Texture, type DestroyOptions, type TextureSource } from 'pixi.js';

const VERTEX = `#version 300 es
  in vec2 aPosition;
  out vec2 vUV;
  uniform mat3 uProjectionMatrix;
  uniform mat3 uWorldTransformMatrix;
  uniform mat3 uTransformMatrix;
  void main() {
    vec3 projected = uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0);
    gl_Position = vec4(projected.xy, 0.0, 1.0);
    vUV = aPosition;
  }
`;
const FLOATS_IN_VEC4 = 4;

/** A fragment shader over a unit square, which the caller scales to its target. Every uniform is a `vec4`, or an array of them. */
export class ScreenPass<Uniform extends string, Sampler extends string> extends Mesh<Geometry, Shader> {
  /** The shader reads these arrays on each draw. */
  constructor(
    name: string,
    fragment: string,
    readonly uniforms: Readonly<Record<Uniform, Float32Array>>,
    samplers: readonly Sampler[],
  ) {
    const glProgram = GlProgram.from({ name, vertex: VERTEX, fragment, preferredFragmentPrecision: 'highp' });
    const described = Object.entries<Float32Array>(uniforms).map(([key, value]) => [
      key,
      { value, type: 'vec4<f32>', size: value.length / FLOATS_IN_VEC4 },
    ]);
    const textures = Object.fromEntries(samplers.map((sampler) => [sampler, Texture.WHITE.source]));
    const geometry = new Geometry({
      attributes: { aPosition: [0, 0, 1, 0, 1, 1, 0, 1] },
      indexBuffer: [0, 1, 2, 0, 2, 3],
    });
    const resources = { ...textures, values: Object.fromEntries(described) };
    super({ geometry, shader: new Shader({ glProgram, resources }) });
  }

  bind(sources: Readonly<Record<Sampler, TextureSource>>): void {
    if (this.shader) Object.assign(this.shader.resources, sources);
  }

  override destroy(options?: DestroyOptions): void {
    const { geometry, shader } = this;
    super.destroy(options);
    geometry.destroy(true);
    shader?.destroy();
  }
}

export function vec4s(count = 1): Float32Array {
  return new Float32Array(count * FLOATS_IN_VEC4);
}

/** Red, green and blue, each from 0 to 1. */
export function channelsOf(colour: number): [number, number, number] {
  return [(colour >> 16) / 0xff, ((colour >> 8) & 0xff) / 0xff, (colour & 0xff) / 0xff];
}
