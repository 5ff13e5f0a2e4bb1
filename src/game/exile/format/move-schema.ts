/** A room's solution, which the pilot follows. */
import { z } from 'zod';
import type { Area } from '../../core/area.ts';
import { MAX_PLAYERS } from '../../core/input.ts';
import type { Point } from '../../core/maths.ts';
import * as is from '../../files/schema.ts';
import { SUIT_PARTS, THING_STATES, type Condition, type Move } from '../rules/content.ts';
import { THING_TYPES, type ThingType } from '../rules/kinds/kinds.ts';
import { WEAPONS } from '../rules/weapons/ammo.ts';
import { area, point } from './values.ts';

/** In tiles: the distance from a point that counts as being at it. */
const NEAR = 0.6;

const IDS = is.oneOrMore(is.text()).default([]);

function placeCondition(within: Area, thing?: string, type?: ThingType): Condition {
  return type ? { is: 'present', type, area: within } : { is: 'within', thing: thing ?? null, area: within };
}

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
    friendly: IDS,
    armed: is.word([...WEAPONS, ...SUIT_PARTS]).optional(),
    companion: is.word(['following', 'posted']).optional(),
    relics: is.whole(1, 1000).optional(),
    hurt: is.text().optional(),
    below: is.number(0, 1).default(1),
    in: area().optional(),
    thing: is.text().optional(),
    any: is.word(THING_TYPES).optional(),
  })
  .transform((until): Condition[] => [
    ...THING_STATES.flatMap((state) => until[state].map((thing) => ({ is: state, thing }))),
    ...(until.armed ? [{ is: 'armed', gear: until.armed } as const] : []),
    ...(until.companion ? [{ is: 'companion', state: until.companion } as const] : []),
    ...(until.hurt === undefined ? [] : [{ is: 'hurt', thing: until.hurt, below: until.below } as const]),
    ...(until.relics === undefined ? [] : [{ is: 'relics', count: until.relics } as const]),
    ...(until.in ? [placeCondition(until.in, until.thing, until.any)] : []),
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
  if (does === 'meet') return [{ is: 'together' }];
  if (target === null) return [];
  if (typeof target !== 'string') {
    if (does === 'remember') return [{ is: 'marked', area: around(target) }];
    return ['fly', 'travel', 'push'].includes(does)
      ? [{ is: 'within', thing: null, area: around(target) }]
      : [];
  }
  if (does === 'grab' || does === 'unpocket') return [{ is: 'held', thing: target }];
  return [{ is: does === 'pocket' ? 'pocketed' : 'gone', thing: target }];
}

const VERBS = [
  'fly',
  'travel',
  'push',
  'shoot',
  'grab',
  'drop',
  'throw',
  'pocket',
  'unpocket',
  'remember',
  'teleport',
  'meet',
  'send',
  'recall',
  'wait',
  'take',
  'bait',
  'pelt',
  'ambush',
] as const;

export const MOVE: z.ZodType<Move> = is
  .fields({
    fly: TARGET.optional(),
    travel: point().optional(),
    push: point().optional(),
    shoot: TARGET.optional(),
    grab: is.text().optional(),
    drop: point().optional(),
    throw: TARGET.optional(),
    pocket: is.text().optional(),
    remember: point().optional(),
    teleport: is.flag().optional(),
    meet: is.flag().optional(),
    unpocket: is.text().optional(),
    send: TARGET.optional(),
    recall: is.flag().optional(),
    take: is.text().optional(),
    wait: is.flag().optional(),
    bait: is.word(THING_TYPES).optional(),
    pelt: is.word(THING_TYPES).optional(),
    ambush: is.word(THING_TYPES).optional(),
    from: point().optional(),
    player: is.oneOrMore(is.whole(1, MAX_PLAYERS)).default([1]),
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
    const using = data.bait ?? data.pelt ?? data.ambush ?? null;
    const named = data[does];
    const target = using !== null || typeof named === 'boolean' ? null : (named ?? null);
    const until = data.until ?? defaultUntil(does, target);
    if (until.length === 0) context.addIssue('needs an "until", to tell when it is done');
    return {
      players: data.player.map((player) => player - 1),
      does,
      target,
      using,
      from: data.from ?? null,
      weapon: data.with,
      boost: data.boost,
      patience: data.patience,
      until,
    };
  });
