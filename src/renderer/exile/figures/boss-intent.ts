/** The stance that a boss is easing towards. */
import { clamp } from '../../../game/core/maths.ts';
import { attackOf, bossSpecOf, progressOf, type Boss } from '../../../game/exile/rules/bosses/boss.ts';
import { currentBeats } from '../../../game/exile/rules/scenes/scene.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { nearestExplorer, type ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import type { Intent } from './intent.ts';
import type { Alertness } from './stance.ts';

/** In radians: per tile/s of speed, and at most. */
const LEAN = { flying: 0.022, swimming: 0.11, max: 0.75, reeling: 0.14 };
const MAX_LOOK = 0.35;
/** Radians per tick. */
const TALKING = 0.45;

function alertnessOf({ state }: Readonly<Boss>, isOnStage: boolean): Alertness {
  if (state === 'stunned' || (state === 'dormant' && !isOnStage)) return 'asleep';
  return state === 'moving' || state === 'resting' || state === 'dormant' ? 'awake' : 'angry';
}

function leanOf(world: ReadonlyWorld, thing: ReadonlyThing, boss: Readonly<Boss>): number {
  const { gait, flips } = bossSpecOf(world, thing);
  if (boss.state === 'stunned' || boss.state === 'dying') return LEAN.reeling * Math.sin(world.tick / 6);
  if (flips && boss.state !== 'resting' && attackOf(world, thing)?.does === 'lunge')
    return (
      boss.facing * clamp(Math.asin(Math.sin(boss.angle)), -LEAN.max, LEAN.max) * (gait === 'walk' ? 0.3 : 1)
    );
  if (gait === 'swim') return boss.facing * clamp(thing.vy * LEAN.swimming, -LEAN.max, LEAN.max);
  return gait === 'fly' ? thing.vx * LEAN.flying : 0;
}

export function bossIntent(world: ReadonlyWorld, thing: ReadonlyThing, boss: Readonly<Boss>): Intent {
  const beats = currentBeats(world).filter((beat) => beat.thing === thing.id);
  const isRoaring =
    ['roaring', 'attacking', 'dying'].includes(boss.state) || beats.some(({ cue }) => cue === 'roar');
  const talk = beats.some(({ says }) => says !== null) ? (1 - Math.cos(world.tick * TALKING)) / 2 : 0;
  const explorer = nearestExplorer(world, thing);
  const isAhead = (explorer.x - thing.x) * boss.facing > 0;
  const look = Math.atan2(explorer.y - thing.y, Math.abs(explorer.x - thing.x));
  return {
    alertness: isRoaring ? 'angry' : alertnessOf(boss, world.scene !== null),
    facing: boss.facing,
    lean: leanOf(world, thing, boss),
    aim: 0,
    look: isAhead ? clamp(look, -MAX_LOOK, MAX_LOOK) : 0,
    footing: Number(bossSpecOf(world, thing).gait === 'walk' && thing.body?.isGrounded),
    activity: 'idle',
    gape: isRoaring ? 1 : boss.state === 'warning' ? progressOf(world, boss) : talk,
  };
}
