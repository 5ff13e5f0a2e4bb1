/** Reverberation: a feedback delay network with a Householder matrix. */
import { Filter, NOISE_FLOOR, samplesIn, type Stereo } from './dsp.ts';

/** In samples, and with no common factors, so that the echoes do not pile up on each other. */
const ROOM_DELAYS = [1039, 1289, 1499, 1709, 1949, 2179, 2423, 2699];
const DIFFUSER_DELAYS = [403, 247, 163];
const DIFFUSION = 0.6;
/** The share of each echo's highs that is kept. */
const BRIGHTNESS = 0.67;
const RUMBLE_HERTZ = 180;
const LEVEL = 0.35;

/** Smears a sound in time without colouring it. */
function diffuse(samples: Float32Array, delay: number): void {
  const line = new Float64Array(delay);
  let place = 0;
  for (let index = 0; index < samples.length; index++) {
    const input = samples[index] + NOISE_FLOOR;
    const output = line[place] - DIFFUSION * input;
    line[place] = input + DIFFUSION * output;
    samples[index] = output;
    if (++place === delay) place = 0;
  }
}

/** One line of the room: what goes in comes back `length` samples later, quieter and duller. */
class DelayLine {
  private readonly samples: Float64Array;
  private readonly gain: number;
  private place = 0;
  private echo = 0;

  constructor(length: number, seconds: number) {
    this.samples = new Float64Array(length);
    this.gain = BRIGHTNESS * 0.001 ** (length / samplesIn(seconds));
  }

  /** Sends its last echo round again, with `fed` added, and returns the next. */
  next(fed: number): number {
    const { samples, place, echo } = this;
    samples[place] = fed + echo;
    const oldest = place + 1 < samples.length ? place + 1 : 0;
    this.place = oldest;
    return (this.echo = samples[oldest] * this.gain + echo * (1 - BRIGHTNESS));
  }
}

/** Adds the room's answer to `send`, which dies away in `seconds`. `send` is used up. */
export function addReverberation([left, right]: Stereo, send: Float32Array, seconds: number): void {
  for (const delay of DIFFUSER_DELAYS) diffuse(send, delay);
  new Filter('high').tune(RUMBLE_HERTZ, 0.7).apply(send);
  circulate(
    left,
    right,
    send,
    ROOM_DELAYS.map((length) => new DelayLine(length, seconds)),
  );
}

/** The lines are written out, since a loop over them takes twice as long. */
function circulate(
  left: Float32Array,
  right: Float32Array,
  input: Float32Array,
  lines: readonly DelayLine[],
): void {
  const [a, b, c, d, e, f, g, h] = lines;
  const feedback = -2 / lines.length;
  let fed = 0;
  for (let index = 0; index < input.length; index++) {
    const leftAdded = a.next(fed) + e.next(fed);
    const leftTaken = c.next(fed) + g.next(fed);
    const rightAdded = b.next(fed) + f.next(fed);
    const rightTaken = d.next(fed) + h.next(fed);
    left[index] += LEVEL * (leftAdded - leftTaken);
    right[index] += LEVEL * (rightAdded - rightTaken);
    fed = input[index] + feedback * (leftAdded + leftTaken + rightAdded + rightTaken);
  }
}
