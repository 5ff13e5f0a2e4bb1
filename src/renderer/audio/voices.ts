export interface Voice {
  readonly name: string;
  readonly priority: number;
  /** In seconds. */
  readonly startedAt: number;
  readonly endsAt: number;
  stop(): void;
}

const MAX_VOICES = 20;
const MAX_OF_ONE_SOUND = 4;
/** In seconds. A repeat of the same sound within this time is dropped, since it would only add loudness. */
const MIN_RETRIGGER_SECONDS = 0.045;

/** Limits how many effects play at once, with voice stealing by priority. */
export class Voices {
  private playing: Voice[] = [];

  /** Returns whether a sound may start now. Steals a voice for it if necessary. */
  tryAllocate(name: string, priority: number, now: number): boolean {
    this.playing = this.playing.filter((voice) => voice.endsAt > now);
    const sameSound = this.playing.filter((voice) => voice.name === name);
    if (sameSound.some((voice) => now - voice.startedAt < MIN_RETRIGGER_SECONDS)) return false;
    if (sameSound.length < MAX_OF_ONE_SOUND && this.playing.length < MAX_VOICES) return true;
    const candidates = sameSound.length >= MAX_OF_ONE_SOUND ? sameSound : this.playing;
    const weakest = candidates.reduce((min, voice) => (voice.priority < min.priority ? voice : min));
    if (weakest.priority > priority) return false;
    weakest.stop();
    this.playing = this.playing.filter((voice) => voice !== weakest);
    return true;
  }

  add(voice: Voice): void {
    this.playing.push(voice);
  }

  stopAll(): void {
    for (const voice of this.playing.splice(0)) voice.stop();
  }
}
