/** The effects that both modes share. */
import { FIRE, GOLD, SMOKE, WHITE } from './colours.ts';
import type { Effect, Spray } from './particles.ts';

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
    colour,
    alpha: 0.75,
  };
}

export function light(colour: number, size: number, life: number): Spray {
  return {
    sprite: 'effects/glow',
    count: 1,
    life: [life, life],
    size: [size, size * 0.7],
    colour,
    as: 'light',
  };
}

export function debris(colour: number, count: number, gravity: number): Effect {
  const chunk = {
    count: count / 2,
    life: [0.6, 1.3],
    size: [1, 0.7],
    speed: [60, 260],
    colour,
    gravity,
  } as const;
  return ['effects/debris-a', 'effects/debris-b'].map((sprite) => ({
    ...chunk,
    sprite,
    drag: 1,
    as: 'matter',
  }));
}

/** About 50 px in radius at a scale of 1. */
export const EXPLOSION: Effect = [
  {
    sprite: 'effects/smoke',
    count: 6,
    life: [0.6, 1.1],
    size: [0.4, 1.1],
    colour: [0x6b4a3a, SMOKE],
    alpha: 0.7,
    speed: [20, 90],
    delay: [0.05, 0.15],
    drag: 2.5,
    as: 'matter',
  },
  {
    sprite: 'effects/fireball',
    count: 5,
    life: [0.22, 0.42],
    size: [0.35, 0.85],
    colour: [WHITE, 0xc2431a],
    speed: [30, 130],
    delay: [0, 0.07],
    drag: 5,
  },
  flash(GOLD, 1.7),
  sparks(FIRE, 16, 520),
  ring(0xffd9b0, 1.2, 0.35),
  light(FIRE, 3.4, 0.45),
];

export const TRAIL: Effect = [
  {
    sprite: 'effects/smoke',
    count: 1,
    life: [0.35, 0.6],
    size: [0.1, 0.34],
    colour: [0xe8eef8, 0x77809a],
    alpha: 0.45,
    speed: [0, 16],
    as: 'matter',
  },
];
