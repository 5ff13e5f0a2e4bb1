/** A room's solution, which the pilot follows. */
import { z } from 'zod';
import type { Area } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import * as is from '../../files/schema.ts';
import { SUIT_PARTS, THING_STATES, type Condition, type Move } from '../rules/content.ts';
import { WEAPONS } from '../rules/weapons/ammo.ts';
import { area, point } from './values.ts';

/** In tiles: the distance from a point that counts as being at it. */
const NEAR = 0.6;

const IDS = is.oneOrMore(is.text()).default([]);

export const CONDITIONS: z.ZodType<Condition[]> = is
  .fields({
    on: IDS,
    off: IDS,
    gone: IDS,
    held: IDS,
    pocketed: IDS,
    burning: IDS,
    frozen: IDS,
    asleep: IDS,
    taken: IDS,
    mined: IDS,
    armed: is.word([...WEAPONS, ...SUIT_PARTS]).optional(),
    companion: is.word(['following', 'posted']).optional(),
    hurt: is.text().optional(),
    below: is.number(0, 1).default(1),
    in: area().optional(),
    thing: is.text().optional(),
  })
  .transform((until): Condition[] => [
    ...THING_STATES.flatMap((state) => until[state].map((thing) => ({ is: state, thing }))),
    ...(until.armed ? [{ is: 'armed', gear: until.armed } as const] : []),
    ...(until.companion ? [{ is: 'companion', state: until.companion } as const] : []),
    ...(until.hurt === undefined ? [] : [{ is: 'hurt', thing: until.hurt, below: until.below } as const]),
    ...(until.in ? [{ is: 'within', thing: until.thing ?? null, area: until.in } as const] : []),
  ]);

const [PLACE, ID] = [point(), is.text()];
const TARGET = is.chosen<string | Point>([ID, PLACE], (value) => (Array.isArray(value) ? PLACE : ID));

function around({ x, y }: Point): Area {
  return { left: x - NEAR, top: y - NEAR, width: 2 * NEAR, height: 2 * NEAR };
}

/** A move's default `until` conditions. */
function defaultUntil(does: Move['does'], target: Move['target']): Condition[] {
  if (does === 'send' || does === 'recall')
    return [{ is: 'companion', state: does === 'send' ? 'posted' : 'following' }];
  if (target === null) return [];
  if (typeof target !== 'string') {
    if (does === 'remember') return [{ is: 'marked', area: around(target) }];
    return does === 'fly' ? [{ is: 'within', thing: null, area: around(target) }] : [];
  }
  if (does === 'grab' || does === 'unpocket') return [{ is: 'held', thing: target }];
  return [{ is: does === 'pocket' ? 'pocketed' : 'gone', thing: target }];
}

const VERBS = [
  'fly',
  'shoot',
  'grab',
  'drop',
  'throw',
  'pocket',
  'unpocket',
  'remember',
  'teleport',
  'send',
  'recall',
  'wait',
] as const;

export const MOVE: z.ZodType<Move> = is
  .fields({
    fly: TARGET.optional(),
    shoot: TARGET.optional(),
    grab: is.text().optional(),
    drop: point().optional(),
    throw: TARGET.optional(),
    pocket: is.text().optional(),
    remember: point().optional(),
    teleport: is.flag().optional(),
    unpocket: is.text().optional(),
    send: TARGET.optional(),
    recall: is.flag().optional(),
    wait: is.flag().optional(),
    from: point().optional(),
    with: is.word(WEAPONS).default('blaster'),
    boost: is.flag().default(false),
    patience: is.number(0, 60).default(0),
    until: CONDITIONS.optional(),
  })
  .transform((data, context) => {
    const verbs = VERBS.filter((verb) => data[verb] !== undefined);
    if (verbs.length !== 1) {
      context.addIssue(`should have exactly one of: ${VERBS.join(', ')}`);
      return z.NEVER;
    }
    const [does] = verbs;
    const target = does === 'teleport' || does === 'recall' || does === 'wait' ? null : (data[does] ?? null);
    const until = data.until ?? defaultUntil(does, target);
    if (until.length === 0) context.addIssue('needs an "until", to tell when it is done');
    return {
      does,
      target,
      from: data.from ?? null,
      weapon: data.with,
      boost: data.boost,
      patience: data.patience,
      until,
    };
  });
