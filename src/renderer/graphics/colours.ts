import { lerp } from '../../game/core/maths.ts';

/** Each colour has a meaning in the game: see docs/art-and-sound.md. */
export const WHITE = 0xffffff;
export const BLACK = 0x000000;
export const CYAN = 0x5fdcff;
export const MAGENTA = 0xff3d9e;
export const ORANGE = 0xff9a3c;
export const GOLD = 0xffd35c;
export const VIOLET = 0xb583ff;
export const GREEN = 0x5ce69a;
export const JADE = 0xa8ffd8;
export const RED = 0xff4a4a;
export const FIRE = 0xffa24d;
export const FROST = 0xbfeaff;
export const SMOKE = 0x2c2a36;

export function mix(from: number, to: number, fraction: number): number {
  const channel = (shift: number): number =>
    Math.round(lerp((from >> shift) & 0xff, (to >> shift) & 0xff, fraction)) << shift;
  return channel(16) | channel(8) | channel(0);
}

export function css(colour: number, alpha = 1): string {
  return `rgb(${colour >> 16} ${(colour >> 8) & 0xff} ${colour & 0xff} / ${alpha})`;
}
