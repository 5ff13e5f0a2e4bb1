/** The fields that a level can set on a thing. The loader builds its schemas from these. */

import type { Point } from '../../../core/maths.ts';

type Form =
  | { readonly is: 'number'; readonly min: number; readonly max: number }
  | { readonly is: 'word' | 'words'; readonly choices: readonly string[] }
  /** Mirroring a room flips a vector or a place. The room's offset also moves a place, and its id prefixes an id. */
  | { readonly is: 'vector'; readonly max: number }
  /** Degrees, or degrees a second. Mirroring reverses these and an arc. */
  | { readonly is: 'clockwise'; readonly max: number }
  | { readonly is: 'arc' | 'flag' | 'text' | 'id' | 'ids' | 'place' | 'size' };

/** A field with no `fallback` is required. */
export type Field<Value = unknown> = Form & { readonly fallback?: Value };

export type ValuesOf<Fields> = {
  readonly [Name in keyof Fields]: Fields[Name] extends Field<infer Value> ? Value : never;
};

export const TEXT: Field<string> = { is: 'text' };
export const ID: Field<string> = { is: 'id' };
export const PLACE: Field<Point> = { is: 'place' };
/** A range of angles in degrees, the lesser first. */
export const ARC: Field<readonly [number, number]> = { is: 'arc' };
/** Defaults to the kind's own width and height. */
export const SIZE: Field<Point> = { is: 'size' };
export const IDS: Field<readonly string[]> = { is: 'ids', fallback: [] };
/** The ids of the things that this one is wired to. */
export const OPENS: Field<readonly string[]> = IDS;

export function number(min: number, max: number, fallback?: number): Field<number> {
  return { is: 'number', min, max, fallback };
}

export function clockwise(max: number, fallback: number): Field<number> {
  return { is: 'clockwise', max, fallback };
}

export function flag(fallback: boolean): Field<boolean> {
  return { is: 'flag', fallback };
}

export function word<const Word extends string>(choices: readonly Word[], fallback?: Word): Field<Word> {
  return { is: 'word', choices, fallback };
}

export function words<Word extends string>(
  choices: readonly Word[],
  fallback: Word[],
): Field<readonly Word[]> {
  return { is: 'words', choices, fallback };
}

export function vector(max: number): Field<Point> {
  return { is: 'vector', max };
}

export function optional<Value>(field: Field<Value>): Field<Value | null> {
  return { ...field, fallback: null };
}
