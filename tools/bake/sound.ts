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

function sourceAt(path: string): Source {
  return { name: path, text: readFileSync(path, 'utf8') };
}

/** Ogg, unlike MP3, keeps the exact number of samples, so a loop stays seamless. */
async function toOgg(channels: readonly Float32Array[]): Promise<Buffer> {
  const encoder = await createOggEncoder();
  encoder.configure({
    sampleRate: SAMPLE_RATE,
    channels: channels.length === 1 ? 1 : 2,
    vbrQuality: QUALITY,
    oggSerialNo: 1,
  });
  const pieces: Buffer[] = [];
  for (let start = 0; start < channels[0].length; start += SAMPLE_RATE) {
    // The encoder reuses its buffer, so each piece is copied at once.
    pieces.push(
      Buffer.from(encoder.encode(channels.map((channel) => channel.subarray(start, start + SAMPLE_RATE)))),
    );
  }
  return Buffer.concat([...pieces, Buffer.from(encoder.finalize())]);
}

async function bakeEffects(file: string, output: string): Promise<void> {
  const effects = Object.entries(yamlFile(sourceAt(file)).read(named(EFFECT)));
  await Promise.all(
    effects.map(async ([name, effect]) =>
      writeFileSync(join(output, `${name}.ogg`), await toOgg([renderEffect(effect)])),
    ),
  );
  const manifest: SoundManifest = Object.fromEntries(
    effects.map(([name, { priority, vary, loop }]) => [name, { priority, vary, loop }]),
  );
  writeFileSync(join(output, 'manifest.json'), JSON.stringify(manifest));
}

async function bakeTrack(file: string, output: string): Promise<void> {
  writeFileSync(join(output, 'track.ogg'), await toOgg(renderScore(sourceAt(file))));
}

export function bakeSoundJob({ kind, source, output }: SoundJob): Promise<void> {
  return kind === 'effects' ? bakeEffects(source, output) : bakeTrack(source, output);
}
