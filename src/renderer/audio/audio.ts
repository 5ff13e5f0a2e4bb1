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
/** Hertz: the whole mix is filtered down to this under water. */
const MUFFLED = 650;
const CLEAR = 20_000;
const MUFFLING_SECONDS = 0.08;

/** Loudness is heard on a curve, so the volume steps follow one. */
function gainOf(volume: number): number {
  return (volume / RANGES.masterVolume.most) ** 1.5;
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
  private readonly muffler: BiquadFilterNode | null = null;
  private volume = 1;

  constructor(private readonly manifest: SoundManifest) {
    // To unlock a 48 kHz device howler would replace its context, and orphan the nodes below.
    Howler.autoUnlock = false;
    Howler.autoSuspend = false;
    // Asking for the volume is what makes howler create its context.
    Howler.volume();
    this.context = Howler.usingWebAudio ? Howler.ctx : null;
    if (!this.context) return;
    this.muffler = new BiquadFilterNode(this.context, { type: 'lowpass', frequency: CLEAR });
    const limiter = new DynamicsCompressorNode(this.context, {
      threshold: -4,
      knee: 3,
      ratio: 20,
      attack: 0.001,
      release: 0.15,
    });
    Howler.masterGain.disconnect();
    Howler.masterGain.connect(this.muffler).connect(limiter).connect(this.context.destination);
    for (const [name, { loop }] of Object.entries(manifest))
      this.howls.set(name, new Howl({ src: [`effects/${name}.ogg`], loop }));
  }

  /** A browser lets sound start only after the player has pressed something. */
  unlock(): void {
    if (this.context?.state === 'suspended') this.context.resume().catch(() => {});
  }

  apply(settings: Settings): void {
    // Setting it makes howler go through every sound that it has, and this is called on every frame.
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

  /** howler would hold a sound that cannot start yet and play it late, all at once with the rest. */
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
    if (!howl || volume * this.volume < INAUDIBLE || !this.voices.makeRoom(name, priority, now)) return;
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

  /** Keeps a looping sound at a volume and a pitch. Call it on every frame. */
  sustain(name: string, volume: number, rate = 1): void {
    const howl = this.ready(name);
    if (!howl || (volume < INAUDIBLE && !this.loops.has(name))) return;
    const loop = this.loops.get(name) ?? { id: howl.play(), volume: NaN, rate: NaN };
    this.loops.set(name, loop);
    const gain = Math.min(1, volume) * this.volume;
    // Each of these has howler schedule events and timers, and most loops are steady or silent.
    if (gain !== loop.volume) howl.volume(gain, loop.id);
    if (rate !== loop.rate) howl.rate(rate, loop.id);
    loop.volume = gain;
    loop.rate = rate;
  }

  /** From 0, in air, to 1, under water. */
  muffle(share: number): void {
    this.muffler?.frequency.setTargetAtTime(
      CLEAR * (MUFFLED / CLEAR) ** share,
      this.muffler.context.currentTime,
      MUFFLING_SECONDS,
    );
  }

  /** Stops all that the world was sounding. */
  hush(): void {
    this.voices.stopAll();
    for (const [name, { id }] of this.loops) this.howls.get(name)?.stop(id);
    this.loops.clear();
    this.muffle(0);
  }
}
