import type { AnyWorld } from '../../game/runner/run.ts';

/** Frames that each reading covers. A figure that changed every frame could not be read. */
const FRAMES_A_READING = 30;

function countsOf(world: AnyWorld): string {
  if (world.mode === 'exile') return `${world.things.length} things awake`;
  return `${world.enemyBullets.count + world.shipBullets.count} bullets, ${world.enemies.length} enemies`;
}

function describe(name: string, milliseconds: readonly number[]): string {
  const mean = milliseconds.reduce((sum, each) => sum + each, 0) / milliseconds.length;
  return `${name} ${mean.toFixed(1)} ms, worst ${Math.max(...milliseconds).toFixed(1)}`;
}

/** Shows how long frames take, and how much is in them, over the game. */
export class FrameMeter {
  private readonly element = document.body.appendChild(document.createElement('div'));
  private readonly frames: number[] = [];
  private readonly scripts: number[] = [];

  constructor() {
    this.element.className = 'frame-meter';
  }

  /** In milliseconds: since the last frame, and spent in this one's script. */
  note(frame: number, script: number, world: AnyWorld | undefined): void {
    const { frames, scripts } = this;
    frames.push(frame);
    if (scripts.push(script) < FRAMES_A_READING) return;
    const lines = [describe('Frame', frames.splice(0)), describe('Script', scripts.splice(0))];
    this.element.textContent = (world ? [...lines, countsOf(world)] : lines).join('\n');
  }

  clear(): void {
    this.element.textContent = '';
  }
}
