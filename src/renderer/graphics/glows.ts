import { Buffer, BufferUsage, Geometry, GlProgram, Mesh, Shader, type DestroyOptions } from 'pixi.js';
import { FULL_TURN } from '../../game/core/trig.ts';

/** A glow's falloff is (1 - SPREAD r²)⁸, where r is the fraction of its radius. This matches effects/glow. */
const SPREAD = 0.64;
const POWER = 8;
const MIN_ALPHA = 1 / 255;

/** Each glow is an octagon around its visible circle. */
const SIDES = 8;
const CORNERS = Array.from({ length: SIDES }, (_, corner) => ({
  x: Math.cos((FULL_TURN * corner) / SIDES) / Math.cos(Math.PI / SIDES),
  y: Math.sin((FULL_TURN * corner) / SIDES) / Math.cos(Math.PI / SIDES),
}));
const FAN = CORNERS.slice(2).flatMap((_, triangle) => [0, triangle + 1, triangle + 2]);
/** The vertex layout, in floats: position, offset from the centre in radii, and colour. */
const FIELD = { x: 0, y: 1, u: 2, v: 3, red: 4, green: 5, blue: 6, alpha: 7 };
const STRIDE = Object.keys(FIELD).length;
const BYTES = Float32Array.BYTES_PER_ELEMENT;
const INITIAL_CAPACITY = 128;

const vertex = `
  in vec2 aPosition;
  in vec2 aOffset;
  in vec4 aColour;
  out vec2 vOffset;
  out vec4 vColour;

  uniform mat3 uProjectionMatrix;
  uniform mat3 uWorldTransformMatrix;
  uniform mat3 uTransformMatrix;
  uniform vec4 uColor;

  void main() {
    vec3 projected = uProjectionMatrix * (uWorldTransformMatrix * (uTransformMatrix * vec3(aPosition, 1.0)));
    gl_Position = vec4(projected.xy, 0.0, 1.0);
    vOffset = aOffset;
    vColour = vec4(aColour.rgb, 1.0) * aColour.a * uColor;
  }
`;

const fragment = `
  in vec2 vOffset;
  in vec4 vColour;

  void main() {
    float fade = 1.0 - ${SPREAD} * dot(vOffset, vOffset);
    fade *= fade;
    fade *= fade;
    gl_FragColor = vColour * (fade * fade);
  }
`;

function fans(count: number): Uint32Array {
  return Uint32Array.from(
    { length: count * FAN.length },
    (_, index) => Math.floor(index / FAN.length) * SIDES + FAN[index % FAN.length],
  );
}

function emptyGeometry(): Geometry {
  const data = new Float32Array(INITIAL_CAPACITY * SIDES * STRIDE);
  const corners = { buffer: new Buffer({ data, usage: BufferUsage.VERTEX }), stride: STRIDE * BYTES };
  return new Geometry({
    attributes: {
      aPosition: { ...corners, format: 'float32x2', offset: FIELD.x * BYTES },
      aOffset: { ...corners, format: 'float32x2', offset: FIELD.u * BYTES },
      aColour: { ...corners, format: 'float32x4', offset: FIELD.red * BYTES },
    },
    indexBuffer: fans(INITIAL_CAPACITY),
  });
}

/**
 * Round glows, in immediate mode: they are added again on every frame. In a cave their overdraw is several times the
 * window. A shader that covers only their visible part is far cheaper than sprites on software WebGL.
 */
export class Glows extends Mesh<Geometry, Shader> {
  private readonly corners = this.geometry.getBuffer('aPosition');
  private count = 0;

  constructor() {
    const glProgram = GlProgram.from({ name: 'glows', vertex, fragment });
    super({ geometry: emptyGeometry(), shader: new Shader({ glProgram, resources: {} }), visible: false });
  }

  add(x: number, y: number, radius: number, colour: number, strength: number): void {
    if (strength <= MIN_ALPHA) return;
    const alpha = Math.min(1, strength);
    const reach = Math.sqrt((1 - (MIN_ALPHA / alpha) ** (1 / POWER)) / SPREAD);
    let base = this.count++ * SIDES * STRIDE;
    if (base === this.corners.data.length) this.grow();
    const { data } = this.corners;
    for (const corner of CORNERS) {
      data[base + FIELD.x] = x + corner.x * reach * radius;
      data[base + FIELD.y] = y + corner.y * reach * radius;
      data[base + FIELD.u] = corner.x * reach;
      data[base + FIELD.v] = corner.y * reach;
      data[base + FIELD.red] = (colour >> 16) / 0xff;
      data[base + FIELD.green] = ((colour >> 8) & 0xff) / 0xff;
      data[base + FIELD.blue] = (colour & 0xff) / 0xff;
      data[base + FIELD.alpha] = alpha;
      base += STRIDE;
    }
  }

  private grow(): void {
    const data = new Float32Array(2 * this.corners.data.length);
    data.set(this.corners.data);
    this.corners.data = data;
    this.geometry.indexBuffer.data = fans(data.length / (SIDES * STRIDE));
  }

  /** Shows the glows added since the last call. */
  finish(): void {
    // PixiJS treats an index count of 0 as "draw all".
    this.visible = this.count > 0;
    this.geometry.indexCount = this.count * FAN.length;
    if (this.visible) this.corners.update(this.count * SIDES * STRIDE * BYTES);
    this.count = 0;
  }

  override destroy(options?: DestroyOptions): void {
    const { geometry, shader } = this;
    super.destroy(options);
    geometry.destroy(true);
    shader?.destroy();
  }
}
