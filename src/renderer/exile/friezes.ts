/** The relics show pictures, which tell a story in the order in which they are found. */
export const FRIEZES = 8;

/** The sprites for so many relics. */
export function friezesOf(relics: number): string[] {
  return Array.from({ length: Math.min(FRIEZES, relics) }, (_, index) => `cave-props/frieze-${index + 1}`);
}
