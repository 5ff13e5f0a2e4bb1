/** How the two explorers are told apart. */
import { PARTNER_ID } from '../../game/exile/rules/content.ts';
import type { ReadonlyThing } from '../../game/exile/rules/things/thing.ts';
import { CYAN, GREEN, ORANGE } from '../graphics/colours.ts';

export interface SuitLook {
  readonly figure: 'explorer' | 'partner';
  /** The colours of its markers, and of its aim line; and the CSS class that has the first. */
  readonly colour: number;
  readonly aim: number;
  readonly style: string;
}

const FIRST: SuitLook = { figure: 'explorer', colour: ORANGE, aim: CYAN, style: 'orange' };
const SECOND: SuitLook = { figure: 'partner', colour: GREEN, aim: GREEN, style: 'green' };

export function lookOf({ id }: ReadonlyThing): SuitLook {
  return id === PARTNER_ID ? SECOND : FIRST;
}
