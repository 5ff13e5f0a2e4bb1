import { Buffer, BufferUsage, Geometry, GlProgram, Mesh, Shader, type DestroyOptions } from 'pixi.js';
import { FULL_TURN } from '../../game/core/trig.ts';

/** A glow fades as (1 - SPREAD r²)⁸, where r is the share of its radius. That is the curve of effects/glow. */
const SPREAD = 0.64;
const POWER = 8;
const FAINTEST = 1 / 255;

/** Each glow is an octagon around the circle in which it can be seen. */
const SIDES = 8;
const CORNERS = Array.from({ length: SIDES }, (_, corner) => ({
  x: Math.cos((FULL_TURN * corner) / SIDES) / Math.cos(Math.PI / SIDES),
  y: Math.sin((FULL_TURN * corner) / SIDES) / Math.cos(Math.PI / SIDES),
}));
const FAN = CORNERS.slice(2).flatMap((_, triangle) => [0, triangle + 1, triangle + 2]);
/** A corner's floats: its place, its offset from the middle in radii, and its colour. */
const FIELD = { x: 0, y: 1, u: 2, v: 3, red: 4, green: 5, blue: 6, alpha: 7 };
const STRIDE = Object.keys(FIELD).length;
const BYTES = Float32Array.BYTES_PER_ELEMENT;
const FIRST_CAPACITY = 128;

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
  const data = new Float32Array(FIRST_CAPACITY * SIDES * STRIDE);
  const corners = { buffer: new Buffer({ data, usage: BufferUsage.VERTEX }), stride: STRIDE * BYTES };
  return new Geometry({
    attributes: {
      aPosition: { ...corners, format: 'float32x2', offset: FIELD.x * BYTES },
      aOffset: { ...corners, format: 'float32x2', offset: FIELD.u * BYTES },
      aColour: { ...corners, format: 'float32x4', offset: FIELD.red * BYTES },
    },
    indexBuffer: fans(FIRST_CAPACITY),
  });
}

/**
 * Round glows, stated afresh on every frame. In a cave they cover the window several times over. Worked out
 * by a shader, and only as far as they can be seen, they cost far less than sprites on software WebGL.
 */
export class Glows extends Mesh<Geometry, Shader> {
  private readonly corners = this.geometry.getBuffer('aPosition');
  private count = 0;

  constructor() {
    const glProgram = GlProgram.from({ name: 'glows', vertex, fragment });
    super({ geometry: emptyGeometry(), shader: new Shader({ glProgram, resources: {} }), visible: false });
  }

  add(x: number, y: number, radius: number, colour: number, strength: number): void {
    if (strength <= FAINTEST) return;
    const alpha = Math.min(1, strength);
    const reach = Math.sqrt((1 - (FAINTEST / alpha) ** (1 / POWER)) / SPREAD);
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

  /** Shows those that have been added since the last time. */
  finish(): void {
    // PixiJS takes a count of no indices to mean all of them.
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
