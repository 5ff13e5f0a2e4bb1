import { Howl } from 'howler';

const CROSS_FADE_SECONDS = 1.6;

interface Playing {
  readonly name: string;
  readonly howl: Howl;
  level: number;
}

/** Plays one track at a time, with cross-fades. Decoded tracks are large, so each is unloaded after it fades. */
export class Music {
  volume = 1;
  private wanted: string | null = null;
  private tracks: Playing[] = [];
  private isPaused = false;

  play(name: string | null): void {
    this.wanted = name;
    if (name === null || this.tracks.some((track) => track.name === name)) return;
    const howl: Howl = new Howl({
      src: [`music/${name}/track.ogg`],
      loop: true,
      volume: 0,
      onload: () => {
        howl.play();
        if (this.isPaused) howl.pause();
      },
    });
    this.tracks.push({ name, howl, level: 0 });
  }

  setPaused(isPaused: boolean): void {
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    for (const { howl } of this.tracks.filter((track) => track.howl.state() === 'loaded')) {
      if (isPaused) howl.pause();
      else howl.play();
    }
  }

  advance(seconds: number): void {
    // The old track plays on until the new one has been decoded.
    const isReady = this.tracks.every(({ name, howl }) => name !== this.wanted || howl.state() !== 'loading');
    this.tracks = this.tracks.filter((track) => {
      const isWanted = track.name === this.wanted;
      if (isReady)
        track.level = Math.min(1, track.level + ((isWanted ? 1 : -1) * seconds) / CROSS_FADE_SECONDS);
      if (track.level < 0) track.howl.unload();
      // Equal-power cross-fade, so that loudness does not dip half-way.
      else if (track.howl.state() === 'loaded') track.howl.volume(Math.sqrt(track.level) * this.volume);
      return track.level >= 0;
    });
  }
}
