/** Gives the subtitle's speaker a voice: a syllable of their own, repeated in the rhythm of the words. */
import type { Audio } from '../../audio/audio.ts';
import type { Words } from '../hud/subtitle.ts';

/** In seconds. */
const SYLLABLE = 0.11;
const PAUSE = 0.22;
/** A syllable stands for this many letters. */
const LETTERS = 4;

export class Voices {
  private text = '';
  private spoken = 0;
  private wait = 0;

  constructor(private readonly audio: Pick<Audio, 'play'>) {}

  advance(words: Words | null, seconds: number): void {
    const text = words?.text ?? '';
    if (text !== this.text) Object.assign(this, { text, spoken: 0, wait: 0 });
    this.wait -= seconds;
    if (!words?.who || this.wait > 0 || this.spoken >= text.length) return;
    const letters = text.slice(this.spoken, (this.spoken += LETTERS));
    this.audio.play(`voice-${words.who}`);
    this.wait = SYLLABLE + (/[.,:;!?]/.test(letters) ? PAUSE : 0);
  }
}
