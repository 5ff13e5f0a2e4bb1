import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createOggEncoder } from 'wasm-media-encoders';
import { named } from '../../src/game/files/schema.ts';
import type { Source } from '../../src/game/files/source.ts';
import { yamlFile } from '../../src/game/files/yaml-file.ts';
import type { SoundManifest } from '../../src/shared/assets.ts';
import { SAMPLE_RATE } from '../sound/dsp.ts';
import { EFFECT, renderEffect } from '../sound/effect.ts';
import { renderScore } from '../sound/score.ts';

export interface SoundJob {
  readonly kind: 'effects' | 'track';
  /** A YAML file, and the folder that it is baked into. */
  readonly source: string;
  readonly output: string;
}

/** On Vorbis's scale from -1 to 10. */
const QUALITY = 4;
/** In samples. The encoder shifts all that it holds after each packet, so it is fed little at a time. */
const PIECE = 2048;

/** Making an encoder takes longer than encoding an effect, so one serves for everything. */
const encoder = await createOggEncoder();

function sourceAt(path: string): Source {
  return { name: path, text: readFileSync(path, 'utf8') };
}

/** Ogg, unlike MP3, keeps the exact number of samples, so a loop stays seamless. */
function toOgg(channels: readonly Float32Array[]): Buffer {
  encoder.configure({
    sampleRate: SAMPLE_RATE,
    channels: channels.length === 1 ? 1 : 2,
    vbrQuality: QUALITY,
    oggSerialNo: 1,
  });
  const pieces: Buffer[] = [];
  for (let start = 0; start < channels[0].length; start += PIECE) {
    // The encoder reuses its buffer, so each piece is copied at once.
    pieces.push(
      Buffer.from(encoder.encode(channels.map((channel) => channel.subarray(start, start + PIECE)))),
    );
  }
  return Buffer.concat([...pieces, Buffer.from(encoder.finalize())]);
}

function bakeEffects(file: string, output: string): void {
  const effects = Object.entries(yamlFile(sourceAt(file)).read(named(EFFECT)));
  for (const [name, effect] of effects)
    writeFileSync(join(output, `${name}.ogg`), toOgg([renderEffect(effect)]));
  const manifest: SoundManifest = Object.fromEntries(
    effects.map(([name, { priority, vary, loop }]) => [name, { priority, vary, loop }]),
  );
  writeFileSync(join(output, 'manifest.json'), JSON.stringify(manifest));
}

function bakeTrack(file: string, output: string): void {
  writeFileSync(join(output, 'track.ogg'), toOgg(renderScore(sourceAt(file))));
}

export function bakeSoundJob({ kind, source, output }: SoundJob): void {
  if (kind === 'effects') bakeEffects(source, output);
  else bakeTrack(source, output);
}
