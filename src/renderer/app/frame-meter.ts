/** Frames averaged per reading. A number that changed every frame would be unreadable. */
const FRAMES_PER_READING = 30;

function describe(name: string, milliseconds: readonly number[]): string {
  const mean = milliseconds.reduce((sum, each) => sum + each, 0) / milliseconds.length;
  return `${name} ${mean.toFixed(1)} ms, worst ${Math.max(...milliseconds).toFixed(1)}`;
}

/** A performance overlay: frame time, script time and entity counts. */
export class FrameMeter {
  private readonly element = document.body.appendChild(document.createElement('div'));
  private readonly frames: number[] = [];
  private readonly scripts: number[] = [];

  constructor() {
    this.element.className = 'frame-meter';
  }

  /** `frame` is the time since the last frame, and `script` is this frame's script time, both in ms. */
  note(frame: number, script: number, workload: string | undefined): void {
    const { frames, scripts } = this;
    frames.push(frame);
    if (scripts.push(script) < FRAMES_PER_READING) return;
    const lines = [describe('Frame', frames.splice(0)), describe('Script', scripts.splice(0))];
    this.element.textContent = (workload ? [...lines, workload] : lines).join('\n');
  }

  clear(): void {
    this.element.textContent = '';
  }
}
