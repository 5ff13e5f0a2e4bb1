/** Caption text for the sounds that carry information. Other sounds only accompany something visible. */
const CAPTION_TEXT: Record<string, string | undefined> = {
  warning: 'Siren',
  radio: 'Radio',
  dry: 'Empty click',
  'laser-warn': 'Laser charging',
  'airburst-warn': 'A shell whistles',
  'charge-warn': 'Klaxon',
  'low-health': 'Suit alarm',
  alert: 'Something has seen you',
  readying: 'A gun readies',
  charge: 'Something charges',
  howl: 'A long howl',
  roar: 'Something large roars',
  'warn-lunge': 'It is about to charge',
  'warn-swipe': 'It draws back a limb',
  'warn-volley': 'It is about to fire',
  'warn-beam': 'A beam charges',
  'warn-inhale': 'It draws breath',
  'warn-hurl': 'It tears something loose',
  'warn-pull': 'It reaches for a lever',
  rumble: 'The rock rumbles',
  snarl: 'Something snarls',
  knock: 'Three knocks',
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

const DURATION_SECONDS = 2.5;
const MAX_SHOWN = 3;
/** A sound panned further than this is captioned as left or right. */
const SIDE_PAN_THRESHOLD = 0.3;

export interface Caption {
  readonly words: string;
  readonly side: 'left' | 'right' | null;
  secondsLeft: number;
}

/** Captions for recent sounds. They work at any volume, and with no audio device. */
export class Captions {
  shown: Caption[] = [];

  note(sound: string, pan: number): void {
    const words = CAPTION_TEXT[sound];
    if (words === undefined) return;
    const side = pan < 0 ? 'left' : 'right';
    const caption: Caption = {
      words,
      side: Math.abs(pan) > SIDE_PAN_THRESHOLD ? side : null,
      secondsLeft: DURATION_SECONDS,
    };
    // A repeated caption keeps its line, so that the list does not jump.
    const line = this.shown.findIndex((other) => other.words === words);
    this.shown = line < 0 ? [...this.shown, caption].slice(-MAX_SHOWN) : this.shown.with(line, caption);
  }

  advance(seconds: number): void {
    this.shown = this.shown.filter((caption) => (caption.secondsLeft -= seconds) > 0);
  }
}
