import { ID, number, OPENS, word } from './fields.ts';
import { APPARATUS, define, FIXTURE, round, STURDY, TOUGH, type Base } from './kind.ts';

const CONTROL: Base = { ...FIXTURE, ...TOUGH, traits: ['control', 'exposed'] };
const RELAY: Base = { ...APPARATUS, behaviour: 'relay', traits: ['control', 'wired'] };

export const CONTROLS = {
  /** Toggles when any body or shot strikes it. A stream of shots counts once, and a blast alone not at all */
  switch: define(
    { ...FIXTURE, ...STURDY, ...round(0.6), traits: ['control', 'exposed'] },
    { tile: 27, behaviour: 'switch', fields: { opens: OPENS } },
  ),
  /** On while `needs` kg rest on it. Put its centre 0.07 above the floor */
  plate: define(
    { ...CONTROL, width: 1.8, height: 0.14, cut: 0.07 },
    {
      tile: 28,
      behaviour: 'plate',
      fields: { opens: OPENS, needs: number(1, 10_000, 30), width: number(1, 8, 1.8) },
    },
  ),
  /** On for good, once its `key` reaches it: loose, in hand or in a pocket */
  lock: define(
    { ...CONTROL, width: 0.6, height: 0.7 },
    { tile: 29, behaviour: 'lock', fields: { opens: OPENS, key: ID } },
  ),
  /** On while it burns. Flame or a fire beside it lights it, and frost puts it out */
  brazier: define(
    { ...CONTROL, width: 0.8, height: 0.7, traits: ['exposed', 'hearth'] },
    { tile: 30, behaviour: 'brazier', fields: { opens: OPENS } },
  ),
  /** On for that long after any change of a wire that leads to it */
  timer: define(RELAY, { tile: 31, fields: { opens: OPENS, seconds: number(0.1, 3600, 5) } }),
  /** On while `all` or `any` of its wires are on. The rule `once` is `all`, and then stays on */
  logic: define(RELAY, { tile: 32, fields: { opens: OPENS, rule: word(['all', 'any', 'once'], 'all') } }),
};
