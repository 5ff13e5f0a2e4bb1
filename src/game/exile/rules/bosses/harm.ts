/** What harms a boss. Weapons wear it down slowly. Its surroundings deal blows, a few of which end a phase. */
import { toTicks } from '../../../core/time.ts';
import { announce } from '../events.ts';
import { kindOf } from '../kinds/kinds.ts';
import { isBoss, massOf, type Thing } from '../things/thing.ts';
import { isCarried, specOf, type ExileWorld } from '../world.ts';
import { ceilingOf, enter, floorOf, oddsOf, phaseOf, phasesOf, type Giant } from './boss.ts';

/** The least damage, from anything but a weapon, that is a blow. */
export const BLOW = 50;
/** In kg: the lightest creature whose bite is a blow. */
export const BIG_BITER = 90;
/** The fraction of a weapon's damage that a boss takes: on its body, on a limb, and on either while it is stunned. */
const WEAR = { body: 0.12, limb: 0.08, stunned: 0.4 };
const STUN_SECONDS = 1.6;
/** A row of barrels is one blow. */
const BETWEEN_BLOWS = toTicks(2.5);
/** A phase leaves it this much health below its floor, or above nothing in the last. */
export const SLIVER = 0.01;
/** A thrown thing is a blow from this mass, in kg, and this speed, in tiles/s, for so long after the throw. */
const THROWN = { mass: 40, speed: 3, ticks: toTicks(2.5) };
/** An explosive that an explorer has let go is primed for this long. */
const PRIMED = toTicks(6);

/** The boss that a thing is, or is a limb of. */
export function giantOf(world: ExileWorld, thing: Thing): Giant | undefined {
  if (isBoss(thing)) return thing;
  if (thing.type !== 'limb') return undefined;
  const { of } = specOf(world, thing, 'limb');
  return world.things.filter(isBoss).find(({ id }) => id === of);
}

function canBeHarmed({ boss: { state } }: Giant): boolean {
  return state !== 'dormant' && state !== 'roaring' && state !== 'dying';
}

/** No hit carries over into the next phase. */
function weaken(world: ExileWorld, self: Giant, amount: number): void {
  const floor = floorOf(phaseOf(world, self)) * self.fullHealth;
  self.health = Math.max(floor === 0 ? SLIVER : floor - SLIVER, self.health - amount);
}

function takeBlow(world: ExileWorld, self: Giant, part: Thing): boolean {
  if (world.tick - self.boss.struckAt < BETWEEN_BLOWS) return false;
  const phase = phaseOf(world, self);
  const share = ceilingOf(phasesOf(world, self), self.boss.phase) - floorOf(phase);
  weaken(world, self, (share * self.fullHealth) / (phase.fight.blows + oddsOf(world, self).blows) + SLIVER);
  self.boss.struckAt = self.hurtAt = part.hurtAt = world.tick;
  enter(world, self, 'stunned', STUN_SECONDS);
  announce(world, part, { type: 'blow' });
  return true;
}

/** `part` is the boss or a limb. `shooter` is whoever fired the weapon, if it was one. Returns whether it did harm. */
export function harmBoss(world: ExileWorld, part: Thing, damage: number, shooter?: Thing): boolean {
  const self = giantOf(world, part);
  if (!self || !canBeHarmed(self) || shooter === self) return false;
  if (!shooter) return damage >= BLOW && takeBlow(world, self, part);
  if (damage <= 0) return false;
  const wear = self.boss.state === 'stunned' ? WEAR.stunned : part === self ? WEAR.body : WEAR.limb;
  weaken(world, self, damage * wear * oddsOf(world, self).wear);
  if (part !== self) part.health = Math.max(0, part.health - damage);
  part.hurtAt = world.tick;
  return true;
}

/** A tether tears off a limb that is half broken, or whose owner is stunned. */
export function tearLimb(world: ExileWorld, limb: Thing): void {
  const self = giantOf(world, limb);
  if (!self || self === limb || !canBeHarmed(self)) return;
  if (self.boss.state === 'stunned' || limb.health <= limb.fullHealth / 2) limb.health = 0;
}

/** A thing that an explorer has thrown breaks on a boss. `speed` is the thing's own, towards it. */
export function meetBoss(world: ExileWorld, self: Giant, thing: Thing, speed: number): void {
  if (!thing.body || isCarried(world, thing) || !canBeHarmed(self)) return;
  const since = world.tick - thing.body.handledAt;
  const isMissile = since < THROWN.ticks && massOf(thing) >= THROWN.mass && speed >= THROWN.speed;
  if (!(kindOf(thing).blast ? since < PRIMED : isMissile && takeBlow(world, self, self))) return;
  thing.health = 0;
  thing.hurtAt = world.tick;
}
