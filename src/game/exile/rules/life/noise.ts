import type { Point } from '../../../core/maths.ts';
import type { ExileWorld } from '../world.ts';

export interface Noise extends Point {
  /** In tiles: how far keen ears hear it. */
  readonly range: number;
}

/** The range of each noise. That of the jets is at full thrust, and is more with the boost. */
export const NOISE = { blast: 35, scream: 32, shot: 25, enemyShot: 14, call: 14, bump: 12, jets: 8 };

export function makeNoise(world: ExileWorld, { x, y }: Point, range: number): void {
  world.scratch.noises.add({ x, y, range });
}
