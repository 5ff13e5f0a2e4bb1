export interface Voice {
  readonly name: string;
  readonly priority: number;
  /** In seconds. */
  readonly startedAt: number;
  readonly endsAt: number;
  stop(): void;
}

const MOST_VOICES = 20;
const MOST_OF_ONE_SOUND = 4;
/** The same sound twice within this many seconds would only be louder. */
const SAME_MOMENT = 0.045;

/** Decides which effects get to sound. */
export class Voices {
  private playing: Voice[] = [];

  /** Returns whether a sound may start now, having stopped another for it if need be. */
  makeRoom(name: string, priority: number, now: number): boolean {
    this.playing = this.playing.filter((voice) => voice.endsAt > now);
    const alike = this.playing.filter((voice) => voice.name === name);
    if (alike.some((voice) => now - voice.startedAt < SAME_MOMENT)) return false;
    if (alike.length < MOST_OF_ONE_SOUND && this.playing.length < MOST_VOICES) return true;
    const rivals = alike.length >= MOST_OF_ONE_SOUND ? alike : this.playing;
    const weakest = rivals.reduce((least, voice) => (voice.priority < least.priority ? voice : least));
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
