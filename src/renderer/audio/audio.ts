import { Howl, Howler } from 'howler';
import { between, createRandom } from '../../game/core/random.ts';
import type { SoundManifest } from '../../shared/assets.ts';
import { RANGES, type Settings } from '../../shared/settings.ts';
import { Captions } from './captions.ts';
import { Music } from './music.ts';
import { Voices } from './voices.ts';

export interface Placing {
  readonly volume?: number;
  /** From -1, left, to 1. */
  readonly pan?: number;
}

interface Loop {
  readonly id: number;
  volume: number;
  rate: number;
}

const INAUDIBLE = 0.01;
/** A loop's gain and rate are rounded to this many steps, or one that is eased would never stop changing. */
const LOOP_STEPS = 500;
/** Low-pass cutoff for the whole mix under water, in Hz. */
const MUFFLED_HZ = 650;
const CLEAR_HZ = 20_000;
const MUFFLING_SECONDS = 0.08;

/** Perceived loudness is not linear, so volume steps map to gain on a curve. */
function gainOf(volume: number): number {
  return (volume / RANGES.masterVolume.max) ** 1.5;
}

/** All sound goes through howler. With no audio device, every call here does nothing. */
export class Audio {
  readonly music = new Music();
  readonly captions = new Captions();
  private readonly howls = new Map<string, Howl>();
  private readonly loops = new Map<string, Loop>();
  private readonly voices = new Voices();
  private readonly random = createRandom(1, 'cosmetics');
  private readonly context: AudioContext | null;
  private readonly lowPass: BiquadFilterNode | null = null;
  private volume = 1;

  constructor(private readonly manifest: SoundManifest) {
    // To unlock a 48 kHz device howler would replace its context, and orphan the nodes below.
    Howler.autoUnlock = false;
    Howler.autoSuspend = false;
    // Reading the volume makes howler create its AudioContext.
    Howler.volume();
    this.context = Howler.usingWebAudio ? Howler.ctx : null;
    if (!this.context) return;
    this.lowPass = new BiquadFilterNode(this.context, { type: 'lowpass', frequency: CLEAR_HZ });
    const limiter = new DynamicsCompressorNode(this.context, {
      threshold: -4,
      knee: 3,
      ratio: 20,
      attack: 0.001,
      release: 0.15,
    });
    Howler.masterGain.disconnect();
    Howler.masterGain.connect(this.lowPass).connect(limiter).connect(this.context.destination);
    for (const [name, { loop }] of Object.entries(manifest))
      this.howls.set(name, new Howl({ src: [`effects/${name}.ogg`], loop }));
  }

  /** Browsers allow audio to start only after a user gesture. */
  unlock(): void {
    if (this.context?.state === 'suspended') this.context.resume().catch(() => {});
  }

  apply(settings: Settings): void {
    // This runs every frame, and setting the volume makes howler visit every sound, so set it only on change.
    const master = gainOf(settings.masterVolume);
    if (master !== Howler.volume()) Howler.volume(master);
    this.music.volume = gainOf(settings.musicVolume);
    this.volume = gainOf(settings.effectsVolume);
  }

  advance(seconds: number): void {
    this.music.advance(seconds);
    this.captions.advance(seconds);
  }

  has(name: string): boolean {
    return name in this.manifest;
  }

  playMusic(name: string | null): void {
    if (this.context) this.music.play(name);
  }

  /** Null if the sound cannot start now. howler would queue such sounds and play them late, all at once. */
  private ready(name: string): Howl | null {
    if (!this.has(name)) throw new Error(`There is no sound "${name}" in resources/sound/effects.yaml`);
    const howl = this.howls.get(name);
    return this.context?.state === 'running' && howl?.state() === 'loaded' ? howl : null;
  }

  play(name: string, { volume = 1, pan = 0 }: Placing = {}): void {
    const howl = this.ready(name);
    if (volume >= INAUDIBLE) this.captions.note(name, pan);
    const { priority, vary } = this.manifest[name];
    const now = this.context?.currentTime ?? 0;
    if (!howl || volume * this.volume < INAUDIBLE || !this.voices.tryAllocate(name, priority, now)) return;
    const id = howl.play();
    howl.volume(volume * this.volume, id);
    howl.rate(1 + between(this.random, -vary, vary), id);
    howl.stereo(pan, id);
    this.voices.add({
      name,
      priority,
      startedAt: now,
      endsAt: now + howl.duration(),
      stop: () => howl.stop(id),
    });
  }

  /** Plays a looping sound at the given volume and pitch. Call on every frame. */
  sustain(name: string, volume: number, pitch = 1): void {
    const howl = this.ready(name);
    if (!howl || (volume < INAUDIBLE && !this.loops.has(name))) return;
    const loop = this.loops.get(name) ?? { id: howl.play(), volume: NaN, rate: NaN };
    this.loops.set(name, loop);
    const gain = Math.round(Math.min(1, volume) * this.volume * LOOP_STEPS) / LOOP_STEPS;
    const rate = Math.round(pitch * LOOP_STEPS) / LOOP_STEPS;
    // Set only on change: each call makes howler schedule events and timers, and most loops are steady.
    if (gain !== loop.volume) howl.volume(gain, loop.id);
    if (rate !== loop.rate) howl.rate(rate, loop.id);
    loop.volume = gain;
    loop.rate = rate;
  }

  /** From 0, in air, to 1, under water. */
  muffle(fraction: number): void {
    this.lowPass?.frequency.setTargetAtTime(
      CLEAR_HZ * (MUFFLED_HZ / CLEAR_HZ) ** fraction,
      this.lowPass.context.currentTime,
      MUFFLING_SECONDS,
    );
  }

  /** Stops all sound effects and loops, but not the music. */
  stopEffects(): void {
    this.voices.stopAll();
    for (const [name, { id }] of this.loops) this.howls.get(name)?.stop(id);
    this.loops.clear();
    this.muffle(0);
  }
}
