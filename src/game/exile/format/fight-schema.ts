/** A room's `fight`, which is one phase of a boss. */
import type { z } from 'zod';
import * as is from '../../files/schema.ts';
import { ATTACKS, type Attack, type AttackName, type Fight } from '../rules/bosses/fight.ts';
import { WEAPONS } from '../rules/weapons/ammo.ts';

const MAX_ATTACKS = 32;
const IDS = is.oneOrMore(is.text()).default([]);

const USUAL: Record<AttackName, Pick<Attack, 'warning' | 'seconds' | 'damage' | 'speed'>> = {
  lunge: { warning: 1.2, seconds: 1.3, damage: 35, speed: 17 },
  swipe: { warning: 1.1, seconds: 2, damage: 30, speed: 26 },
  volley: { warning: 0.8, seconds: 0.9, damage: 0, speed: 0 },
  beam: { warning: 1.2, seconds: 2.2, damage: 10, speed: 18 },
  inhale: { warning: 0.9, seconds: 2.4, damage: 40, speed: 40 },
  hurl: { warning: 2, seconds: 2, damage: 35, speed: 17 },
  pull: { warning: 1.4, seconds: 0.1, damage: 0, speed: 0 },
};

const ATTACK: z.ZodType<Attack> = is
  .fields({
    does: is.word(ATTACKS),
    with: IDS,
    things: IDS,
    warning: is.number(0.4, 10).optional(),
    seconds: is.number(0.1, 20).optional(),
    rest: is.number(0, 20).default(0.6),
    damage: is.number(0, 70).optional(),
    speed: is.number(1, 60).optional(),
    ammo: is.word(WEAPONS).default('shell'),
    count: is.whole(1, 24).default(3),
  })
  .transform((attack, context) => {
    const { does } = attack;
    const reaches = does === 'hurl' || does === 'pull';
    if ((reaches || does === 'swipe') && attack.with.length === 0)
      context.addIssue(`a ${does} needs a limb; name one under "with"`);
    if (reaches !== attack.things.length > 0)
      context.addIssue(reaches ? `a ${does} needs "things" to ${does}` : `a ${does} has no use for "things"`);
    const usual = USUAL[does];
    return {
      ...attack,
      warning: attack.warning ?? usual.warning,
      seconds: attack.seconds ?? usual.seconds,
      damage: attack.damage ?? usual.damage,
      speed: attack.speed ?? usual.speed,
    };
  });

export const FIGHT: z.ZodType<Fight> = is.fields({
  boss: is.text(),
  pace: is.number(0.1, 20).default(1.5),
  speed: is.number(0, 20).default(7),
  range: is.number(0, 40).default(9),
  blows: is.whole(1, 20).default(3),
  shuts: IDS,
  dark: is.flag().default(false),
  attacks: is.list(ATTACK, MAX_ATTACKS),
});
