/** What any file is held to, so that none can hang the game. docs/making-levels.md lists these. */
export const MOST_THINGS = 20_000;
/** Enemies, routines or weapons in one table. */
export const MOST_NAMES = 1000;
export const DEEPEST_NESTING = 64;
export const MOST_ALIASES = 100;
/** In a YAML file: keys, words and numbers, with each alias counted in full. */
export const MOST_VALUES = 600_000;

export const PAST_LIMIT = {
  things: `the file has more than the limit of ${MOST_THINGS} things`,
  nesting: `this is nested deeper than the limit of ${DEEPEST_NESTING}`,
  aliases: `the file has more than the limit of ${MOST_ALIASES} YAML aliases`,
  values: `the file has more than the limit of ${MOST_VALUES} values, with its aliases written out`,
} as const;
