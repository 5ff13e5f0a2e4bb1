import { clamp } from './maths.ts';

/** One player's input for one tick. Every field is a small integer, so serialising it is lossless. */
export interface Input {
  /** -127 to 127. */
  readonly moveX: number;
  readonly moveY: number;
  /** -127 to 127. Both 0 keeps the aim as it is. */
  readonly aimX: number;
  readonly aimY: number;
  /** Bit n is set while the mode's nth action is held. A replay has room for 16. */
  readonly held: number;
  /** Selects the mode's nth weapon, counted from 1. 0 keeps the weapon as it is. */
  readonly weapon: number;
  /** The pocket, mark, ship or fitting that an action applies to, counted from 1. 0 means the latest. */
  readonly slot: number;
  /** Bit n is set while the nth of ASSISTS is on. */
  readonly assists: number;
}

/** The names that an Input's bits and indices refer to. Append new names at the end. */
export interface Controls {
  readonly actions: readonly string[];
  readonly weapons: readonly string[];
  /** The highest `Input.slot`. */
  readonly slots: number;
}

export const NO_INPUT: Input = {
  moveX: 0,
  moveY: 0,
  aimX: 0,
  aimY: 0,
  held: 0,
  weapon: 0,
  slot: 0,
  assists: 0,
};
export const MAX_PLAYERS = 2;
export const MAX_SLOTS = 6;
const AXIS_STEPS = 127;

export function quantise(axis: number): number {
  // Adding 0 turns -0 into 0, since a byte cannot store -0.
  return Math.round(clamp(axis, -1, 1) * AXIS_STEPS) + 0;
}

/** From a quantised axis back to -1..1. */
export function axisValue(steps: number): number {
  return steps / AXIS_STEPS;
}

export function sameInput(a: Input, b: Input): boolean {
  const sameMove = a.moveX === b.moveX && a.moveY === b.moveY;
  const sameAim = a.aimX === b.aimX && a.aimY === b.aimY;
  const sameChoices = a.weapon === b.weapon && a.slot === b.slot && a.assists === b.assists;
  return sameMove && sameAim && a.held === b.held && sameChoices;
}

/** Gives each action its bit of `Input.held`. */
export function actionBits<Action extends string>(actions: readonly Action[]): Record<Action, number> {
  return Object.fromEntries(actions.map((action, index) => [action, 1 << index])) as Record<Action, number>;
}
