/** The effects that both modes share. */
import { WHITE } from './colours.ts';
import type { Spray } from './particle-file.ts';
import type { Effect } from './particles.ts';

export function sparks(colour: number, count: number, speed: number): Spray {
  return {
    sprite: 'effects/spark',
    count,
    life: [0.15, 0.45],
    size: [0.7, 0.15],
    colour: [WHITE, colour],
    speed: [speed / 3, speed],
    drag: 3.5,
    streaks: true,
  };
}

export function flash(colour: number, size: number, life = 0.12): Spray {
  return {
    sprite: 'effects/flash',
    count: 1,
    life: [life, life],
    size: [size, size / 3],
    colour: [WHITE, colour],
  };
}

export function ring(colour: number, size: number, life: number): Spray {
  return {
    sprite: 'effects/ring',
    count: 1,
    life: [life, life],
    size: [size / 8, size],
    colour: [colour],
    alpha: 0.75,
  };
}

export function light(colour: number, size: number, life: number): Spray {
  return {
    sprite: 'effects/glow',
    count: 1,
    life: [life, life],
    size: [size, size * 0.7],
    colour: [colour],
    as: 'light',
  };
}

export function debris(colour: number, count: number, gravity: number): Effect {
  const chunk = {
    count: count / 2,
    life: [0.6, 1.3],
    size: [1, 0.7],
    speed: [60, 260],
    colour: [colour],
    gravity,
  } as const;
  return ['effects/debris-a', 'effects/debris-b'].map((sprite) => ({
    ...chunk,
    sprite,
    drag: 1,
    as: 'matter',
  }));
}
