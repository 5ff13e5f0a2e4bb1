/** The stone pattern's period in x and y, in tiles. */
export const STONE_PERIOD = 8;
