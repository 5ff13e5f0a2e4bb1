/** The sounds that tell the player something. The rest only go with what can be seen. */
const WORDS: Record<string, string | undefined> = {
  warning: 'Siren',
  radio: 'Radio',
  dry: 'Empty click',
  'laser-warn': 'Laser charging',
  'charge-warn': 'Klaxon',
  'low-health': 'Suit alarm',
  alert: 'Something has seen you',
  readying: 'A gun readies',
  charge: 'Something charges',
  steal: 'Something is stolen',
  'fire-shell': 'Shell fired',
  'fire-seeker': 'Missile launched',
  'explosion-large': 'Large blast',
  door: 'Door grinds',
  'switch-on': 'Switch on',
  'switch-off': 'Switch off',
  tick: 'Timer ticks',
  ignite: 'Something catches fire',
  ricochet: 'Shot glances off',
  clang: 'Shot glances off',
};

const LASTS_SECONDS = 2.5;
const MOST_SHOWN = 3;
/** A sound that is panned further than this is said to come from that side. */
const TO_ONE_SIDE = 0.3;

export interface Caption {
  readonly words: string;
  readonly side: 'left' | 'right' | null;
  secondsLeft: number;
}

/** What has just been sounded, in words. It does not depend on the volume, or on there being a speaker. */
export class Captions {
  shown: Caption[] = [];

  note(sound: string, pan: number): void {
    const words = WORDS[sound];
    if (words === undefined) return;
    const side = pan < 0 ? 'left' : 'right';
    const caption: Caption = {
      words,
      side: Math.abs(pan) > TO_ONE_SIDE ? side : null,
      secondsLeft: LASTS_SECONDS,
    };
    // One that is heard again keeps its line, so that the list does not jump.
    const line = this.shown.findIndex((other) => other.words === words);
    this.shown = line < 0 ? [...this.shown, caption].slice(-MOST_SHOWN) : this.shown.with(line, caption);
  }

  advance(seconds: number): void {
    this.shown = this.shown.filter((caption) => (caption.secondsLeft -= seconds) > 0);
  }
}
