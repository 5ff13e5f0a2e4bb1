/** A day is known by its seed, which is its date: 20261231. */
import { seedOfDay } from '../../game/core/time.ts';

const MONTHS = ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'];

/** By the player's own calendar. */
export function today(): number {
  const now = new Date();
  return seedOfDay(now.getFullYear(), now.getMonth() + 1, now.getDate());
}

/** "31 Dec". */
export function dateOf(day: number): string {
  return `${day % 100} ${MONTHS.at((Math.floor(day / 100) % 100) - 1) ?? ''}`;
}

/** "31 Dec 2026". */
export function fullDateOf(day: number): string {
  return `${dateOf(day)} ${Math.floor(day / 10_000)}`;
}
