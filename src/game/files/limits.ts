/** Limits on every input file, so that none can hang the game. docs/making-levels.md lists them. */
export const MAX_THINGS = 20_000;
/** Enemies, routines or weapons in one table. */
export const MAX_NAMES = 1000;
export const MAX_NESTING = 64;
export const MAX_ALIASES = 100;
/** Keys, words and numbers in a YAML file, with aliases expanded. */
export const MAX_VALUES = 600_000;
/** Per YAML file. Lines include blanks and comments; tokens are words, spaces and punctuation marks. */
export const MAX_LINES = 700_000;
export const MAX_TOKENS = 4_000_000;

export const PAST_LIMIT = {
  lines: `the file has more than the limit of ${MAX_LINES} lines`,
  tokens: `the file has more than the limit of ${MAX_TOKENS} words, spaces and punctuation marks`,
  things: `the file has more than the limit of ${MAX_THINGS} things`,
  nesting: `this is nested deeper than the limit of ${MAX_NESTING}`,
  aliases: `the file has more than the limit of ${MAX_ALIASES} YAML aliases`,
  values: `the file has more than the limit of ${MAX_VALUES} values, with its aliases written out`,
} as const;
