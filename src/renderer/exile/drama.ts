/** What the player sees and hears of bosses and scenes. */
import type { AttackName } from '../../game/exile/rules/bosses/fight.ts';
import { isBossType, type ThingType } from '../../game/exile/rules/kinds/kinds.ts';
import type { Material } from '../../game/exile/rules/kinds/kind.ts';
import type { Cue } from '../../game/exile/rules/scenes/scene.ts';
import { FIRE, GOLD, JADE, WHITE } from '../graphics/colours.ts';
import { debris, flash, light, ring, sparks } from '../graphics/effects.ts';
import { DEBRIS_GRAVITY, DUST, puff, PULP, type Reaction } from './reaction.ts';

/** In tiles: a boss is heard all over its arena. */
const ARENA = 120;
const ATTACK_SOUNDS: Record<AttackName, string | undefined> = {
  lunge: 'boss-rush',
  swipe: 'boss-rush',
  hurl: 'boss-rush',
  beam: 'boss-beam',
  inhale: 'boss-gale',
  volley: undefined,
  pull: undefined,
};

export const IMPACTS = {
  blow: {
    sound: 'boss-blow',
    effect: [flash(GOLD, 6, 0.25), ring(WHITE, 5, 0.5), sparks(GOLD, 44, 900), light(WHITE, 12, 0.4)],
    shake: 14,
    carries: ARENA,
  },
  sever: {
    sound: 'boss-tear',
    effect: [ring(FIRE, 2.5, 0.4), sparks(FIRE, 30, 620), ...debris(0xc8a070, 16, DEBRIS_GRAVITY)],
    shake: 7,
    carries: ARENA,
  },
  slam: {
    sound: 'boss-slam',
    effect: [
      ring(WHITE, 2.4, 0.3),
      sparks(GOLD, 18, 520),
      puff(DUST, 12, 10),
      ...debris(0x9a8f88, 14, DEBRIS_GRAVITY),
    ],
    scale: 1.4,
    shake: 10,
    carries: ARENA,
  },
  tremor: { sound: 'rumble', volume: 0.6, effect: [puff(DUST, 8, -160)], shake: 5 },
} satisfies Record<string, Reaction>;

export function reactionToAttack(stage: 'warn' | 'attack', attack: AttackName): Reaction {
  return { sound: stage === 'warn' ? `warn-${attack}` : ATTACK_SOUNDS[attack], carries: ARENA };
}

export function reactionToRoar(of: ThingType | null, isDying = false): Reaction {
  const sound = isDying ? 'boss-death' : of !== null && isBossType(of) ? `roar-${of}` : 'roar';
  return { sound, effect: [ring(WHITE, 9, 0.8), ring(WHITE, 5, 1)], shake: 12, carries: ARENA };
}

export function reactionToThroe(material: Material, isLast: boolean): Reaction {
  const size = isLast ? 3 : 1;
  const wound =
    material === 'flesh'
      ? [flash(PULP, 2, 0.2), sparks(PULP, 16 * size, 420), puff(PULP, 5 * size, 20), light(PULP, 5, 0.3)]
      : (['explosion'] as const);
  return {
    sound: isLast ? 'explosion-large' : material === 'flesh' ? 'break-flesh' : 'explosion-small',
    effect: [
      ...wound,
      ...debris(material === 'flesh' ? PULP : GOLD, 12 * size, DEBRIS_GRAVITY),
      ring(WHITE, size, 0.6),
    ],
    scale: 1.3 * size,
    shake: 7 * size,
    carries: ARENA,
  };
}

export function reactionToCue(cue: Cue, of: ThingType | null): Reaction {
  switch (cue) {
    case 'roar':
      return reactionToRoar(of);
    case 'crash':
      return {
        ...reactionToThroe('metal', true),
        effect: ['explosion', puff(DUST, 24, 10), sparks(FIRE, 50, 400)],
      };
    case 'rumble':
      return { sound: 'rumble', shake: 14, carries: ARENA };
    case 'sparks':
      return IMPACTS.slam;
    case 'chime':
      return {
        sound: 'relic',
        effect: [ring(JADE, 4, 1.2), sparks(JADE, 30, 300), light(JADE, 9, 1.5)],
        carries: ARENA,
      };
    case 'fly-past':
      return { sound: 'ship-pass', shake: 6, carries: ARENA };
    case 'lift-off':
      return { sound: 'ship-lift', effect: [puff(WHITE, 30, 0)], scale: 4, shake: 8, carries: ARENA };
    case 'fondness':
      return { sound: 'purr', effect: ['fondness', light(GOLD, 3, 0.8)] };
  }
}
