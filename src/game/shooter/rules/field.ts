/** The playing field, in its own pixels. It is the same in every window. */
export const FIELD_WIDTH = 720;
export const FIELD_HEIGHT = 960;

/** Whether a point is within `margin` of the field. A negative margin asks for well inside. */
export function isOnField(x: number, y: number, margin: number): boolean {
  return x >= -margin && x <= FIELD_WIDTH + margin && y >= -margin && y <= FIELD_HEIGHT + margin;
}
