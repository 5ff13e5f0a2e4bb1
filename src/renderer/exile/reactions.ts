/** What the player sees and hears for each of a cave's events. */
import type { ExileEvent } from '../../game/exile/rules/events.ts';
import type { Material } from '../../game/exile/rules/kinds/kind.ts';
import { KINDS, type ThingType } from '../../game/exile/rules/kinds/kinds.ts';
import type { ReadonlyExplorer } from '../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../game/exile/rules/world.ts';
import { CYAN, FIRE, FROST, GOLD, JADE, RED, VIOLET, WHITE } from '../graphics/colours.ts';
import { debris, flash, light, ring, sparks } from '../graphics/effects.ts';
import type { Effect } from '../graphics/particles.ts';
import {
  crewTally,
  newsOfFind,
  newsOfJoining,
  newsOfLap,
  newsOfRescue,
  remarkOnForcing,
  remarkOnSolving,
  remarkOnVisit,
} from './hud/news.ts';
import { IMPACTS, reactionToAttack, reactionToCue, reactionToRoar, reactionToThroe } from './drama.ts';
import { DEBRIS_GRAVITY, DUST, puff, PULP, type Reaction } from './reaction.ts';
import { AMMO_LOOKS, type AmmoLook } from './things/shots.ts';

const DEBRIS_COLOURS: Partial<Record<Material, number>> = {
  flesh: PULP,
  wood: 0xb9793c,
  stone: 0x9a8f88,
  ice: FROST,
};

const REFUSALS = {
  'hands-full': 'No teleporting with your hands full. {pocket} pockets a small thing, and {grab} lets go',
  'no-room': 'There is no room at that mark',
  'too-big': 'That does not fit a pocket',
  'pockets-full': 'Your pockets are full',
  'partner-inside': 'Your partner is still at work in there',
};

const TELEPORT: Effect = [
  ring(VIOLET, 1.1, 0.45),
  sparks(VIOLET, 20, 330),
  flash(VIOLET, 1.2, 0.25),
  light(VIOLET, 5, 0.6),
];

const BEAMED_UP: Effect = [
  ring(VIOLET, 1.1, 0.45),
  { ...sparks(VIOLET, 40, 260), life: [0.4, 0.8], spread: 0, scatter: 16, delay: [0.5, 3], drag: 0 },
];

/** In kg: the voices of heavier creatures are lower. */
const MIDDLING = 30;
const LARGE = 200;
const HOWL_CARRIES = 90;

function cryOf(type: ThingType, isAngry: boolean): string {
  const { mass, material } = KINDS[type];
  if (material === 'metal') return 'alert';
  if (mass >= LARGE) return isAngry ? 'roar' : 'bellow';
  return isAngry ? 'snarl' : mass >= MIDDLING ? 'yelp' : 'squeak';
}

function reactionToImpact({ colour, impact }: AmmoLook): Reaction {
  if (impact !== 'hit') return impact === null ? {} : { sound: impact };
  return { sound: 'hit', effect: [sparks(colour, 5, 220), flash(colour, 0.35), puff(DUST, 1, 10)] };
}

export function reactionTo(event: ExileEvent, world: ReadonlyWorld, explorer: ReadonlyExplorer): Reaction {
  switch (event.type) {
    case 'dry':
    case 'door':
    case 'grab':
    case 'release':
    case 'throw':
    case 'pocket':
    case 'select':
      return { sound: event.type };
    case 'catch':
      return { sound: 'grab', effect: [ring(WHITE, 0.9, 0.25)], shake: 3 };
    case 'revive':
      return {
        sound: 'power-up',
        effect: [ring(JADE, 1.8, 0.5), sparks(JADE, 24, 320), light(JADE, 5, 0.5)],
        shake: 4,
      };
    case 'shot': {
      const { colour, kick } = AMMO_LOOKS[event.ammo];
      return { sound: `fire-${event.ammo}`, effect: [light(colour, 3, 0.12)], shake: kick };
    }
    case 'impact':
      return reactionToImpact(AMMO_LOOKS[event.ammo]);
    case 'ricochet':
      return {
        sound: 'ricochet',
        effect: [sparks(GOLD, 9, 420), ring(WHITE, 0.5, 0.22), light(WHITE, 2, 0.12)],
      };
    case 'blast': {
      const { radius } = event;
      const sound = radius > 2 ? 'explosion-large' : 'explosion-small';
      return { sound, effect: ['explosion'], scale: radius * 0.62, shake: radius * 3.5 };
    }
    case 'bump': {
      const effect = event.speed > 4 ? [puff(DUST, 4, 10)] : undefined;
      return { sound: `bump-${event.material}`, volume: Math.min(1, event.speed / 9), effect };
    }
    case 'splash': {
      const scale = Math.min(1.3, 0.5 + event.speed / 12);
      return { sound: 'splash', volume: Math.min(1, event.speed / 7), effect: ['splash'], scale };
    }
    case 'hurt':
      return { sound: 'hurt', shake: 3 + event.damage / 4, effect: [sparks(RED, 8, 260)] };
    case 'destroyed': {
      const { material, size } = event;
      const pieces = debris(DEBRIS_COLOURS[material] ?? 0x9aa3bd, Math.min(40, 18 * size), DEBRIS_GRAVITY);
      return {
        sound: `break-${material}`,
        effect: [...pieces, puff(DUST, 6, 20)],
        scale: Math.min(1.5, 0.6 + size / 2),
      };
    }
    case 'ignite':
      return { sound: 'ignite', effect: [sparks(FIRE, 6, 160), light(FIRE, 3, 0.3)] };
    case 'douse':
      return { sound: 'douse', effect: [puff(WHITE, 5, 90)] };
    case 'freeze':
      return {
        sound: 'freeze',
        effect: [sparks(FROST, 10, 200), ring(FROST, 0.6, 0.3), puff(FROST, 4, -20)],
      };
    case 'switch':
      return { sound: event.isOn ? 'switch-on' : 'switch-off', effect: [ring(WHITE, 0.6, 0.3)] };
    case 'alert':
      return { sound: 'alert', effect: [ring(RED, 0.8, 0.4)] };
    case 'wind-up':
      return event.hasGun ? { sound: 'readying' } : {};
    case 'refused':
      return { sound: 'refused', notice: { text: REFUSALS[event.reason] } };
    case 'waypoint':
      return { sound: 'mark', volume: 0.6, effect: [ring(VIOLET, 1.4, 0.6), sparks(VIOLET, 12, 200)] };
    case 'mark':
      return { sound: 'mark', effect: [ring(VIOLET, 0.9, 0.5)] };
    case 'beam-up':
      return { sound: 'teleport', effect: BEAMED_UP, remark: crewTally(world) };
    case 'depart':
      return { effect: TELEPORT };
    case 'arrive':
      return { sound: 'teleport', effect: TELEPORT };
    case 'exit':
      return { sound: 'teleport', effect: TELEPORT, scale: 2 };
    case 'rescue':
      return { sound: 'rescue', notice: newsOfRescue(world) };
    case 'lift':
      return {
        sound: 'explosion-large',
        shake: 16,
        effect: [ring(JADE, 14, 1.1), ring(WHITE, 7, 0.8), sparks(JADE, 50, 620), light(JADE, 18, 1.4)],
      };
    case 'rouse':
      return { sound: 'howl', shake: 9, notice: { text: 'Something has woken, and it is listening' } };
    case 'find':
    case 'join': {
      const words =
        event.type === 'find' ? newsOfFind(event.reward, world, explorer) : newsOfJoining(event.companion);
      return {
        sound: event.type === 'find' && event.reward === 'relic' ? 'relic' : 'power-up',
        effect: [ring(GOLD, 1.6, 0.5), sparks(GOLD, 24, 380)],
        notice: words,
      };
    }
    case 'blow':
    case 'sever':
    case 'slam':
    case 'tremor':
      return IMPACTS[event.type];
    case 'warn':
    case 'attack':
      return reactionToAttack(event.type, event.attack);
    case 'roar':
      return reactionToRoar(event.of, event.isDying);
    case 'throe':
      return reactionToThroe(event.material, event.isLast);
    case 'cue':
      return reactionToCue(event.cue, event.of);
    case 'bite':
      return { sound: 'bite', effect: [sparks(WHITE, 6, 260), ring(WHITE, 0.7, 0.2)] };
    case 'eat':
      return { sound: 'eat', effect: debris(PULP, 8, DEBRIS_GRAVITY), scale: 0.55 };
    case 'steal':
      return { sound: 'steal', effect: [ring(GOLD, 0.7, 0.3), sparks(GOLD, 6, 180)] };
    case 'charge':
      return { sound: 'charge', effect: [puff(0xb8a898, 8, 20)], shake: 4 };
    case 'cry':
      return { sound: cryOf(event.of, event.isAngry) };
    case 'pounce':
      return {
        sound: 'pounce',
        volume: Math.min(1, 0.4 + KINDS[event.of].mass / LARGE),
        shake: KINDS[event.of].mass > LARGE ? 4 : 0,
      };
    case 'howl':
      return { sound: 'howl', carries: HOWL_CARRIES, shake: 3 };
    case 'befriend':
      return { sound: 'purr', effect: ['fondness', light(GOLD, 3, 0.8)] };
    case 'visit':
      return { sound: 'knock', remark: remarkOnVisit(event.id, world) };
    case 'send':
      return { sound: 'call-go', effect: [ring(CYAN, 0.7, 0.3)] };
    case 'recall':
      return { sound: 'call-come', effect: [ring(CYAN, 1.2, 0.4)] };
    case 'read':
      return { sound: 'read', effect: [ring(CYAN, 0.9, 0.5)] };
    case 'solved':
      return {
        sound: world.content.puzzles.some(({ id, scene }) => id === event.id && scene) ? undefined : 'solved',
        remark: event.isForced ? remarkOnForcing(world) : remarkOnSolving(event.id, world),
      };
    case 'lap':
      return {
        sound: event.isBest ? 'power-up' : 'solved',
        effect: [ring(GOLD, 2, 0.5), sparks(GOLD, event.isBest ? 24 : 8, 380)],
        notice: newsOfLap(event.id, event.ticks, world),
      };
    case 'reset': {
      const effect = [ring(GOLD, 12, 0.7), ring(WHITE, 6, 0.7), light(GOLD, 14, 0.6)];
      return { sound: 'tidy', effect, notice: { text: 'The room is put back as it was found' } };
    }
  }
}
