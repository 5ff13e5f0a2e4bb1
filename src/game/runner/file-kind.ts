/** A file's kind is told from its content, never its name. */
import { fileError } from '../files/problems.ts';
import type { Source } from '../files/source.ts';
import { yamlFile } from '../files/yaml-file.ts';

export type FileKind = 'save' | 'replay' | 'inputs' | 'cave' | 'stage' | 'Tiled map' | 'tileset' | 'template';

/** The first that matches decides. A level's field may start a line or, in flow style, follow `{` or `,`. */
const SIGNS: readonly (readonly [FileKind, RegExp])[] = [
  ['replay', /^\s*\{\s*"farfall"\s*:\s*"replay"/],
  ['save', /^\s*\{\s*"farfall"/],
  ['Tiled map', /^\s*(<[?!][^>]*>\s*)*<map\b/i],
  ['tileset', /^\s*(<[?!][^>]*>\s*)*<tileset\b/i],
  ['template', /^\s*(<[?!][^>]*>\s*)*<template\b/i],
  ['Tiled map', /^\s*\{.*"(layers|tilesets)"\s*:/is],
  ['tileset', /^\s*\{.*"tilecount"\s*:/is],
  ['template', /^\s*\{.*"type"\s*:\s*"template"/is],
  ['cave', /^[ \t]*["']?cave["']?[ \t]*:[ \t]*["']?\d/im],
  ['stage', /^[ \t]*["']?stage["']?[ \t]*:[ \t]*["']?\d/im],
  ['cave', /^\s*\{.*\bcave["']?\s*:/is],
  ['stage', /^\s*\{.*\bstage["']?\s*:/is],
  ['inputs', /^\s*\{.*"(tick|move|aim|hold)"/i],
  // The version is missing or misspelt; the loader will say so at the right line.
  ['cave', /^(cave|map|things):/im],
  ['stage', /^(stage|timeline):/im],
];

export function kindOf(source: Source): FileKind {
  const sign = SIGNS.find(([, pattern]) => pattern.test(source.text));
  if (sign) return sign[0];
  const cause =
    yamlFile(source).data === null
      ? 'the file is empty'
      : 'this is not a cave, a stage, a Tiled map, a save, a replay or an inputs file';
  throw fileError(source.name, 1, `${cause}; a cave starts with "cave: 1" and a stage with "stage: 1"`);
}
