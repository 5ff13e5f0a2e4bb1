/** Events that the rules emit for graphics and audio. The rules never read them. */

import type { Point } from '../../core/maths.ts';
import type { AttackName } from './bosses/fight.ts';
import type { Reward } from './content.ts';
import type { Material } from './kinds/kind.ts';
import type { ThingType } from './kinds/kinds.ts';
import type { Cue } from './scenes/scene.ts';
import type { Thing } from './things/thing.ts';
import type { AmmoName } from './weapons/ammo.ts';
import type { ExileWorld } from './world.ts';

/** An event with an actor: an explorer, creature or turret that does something, or is affected. */
type ActorEvent =
  | { type: 'dry' | 'grab' | 'release' | 'throw' | 'pocket' | 'select' | 'mark' | 'waypoint' | 'rescue' }
  | { type: 'send' | 'recall' | 'reset' | 'exit' | 'alert' | 'bite' | 'eat' | 'steal' | 'charge' }
  | { type: 'befriend' | 'howl' | 'lift' | 'revive' | 'catch' }
  | { type: 'cry'; of: ThingType; isAngry: boolean }
  | { type: 'pounce'; of: ThingType }
  | { type: 'warn' | 'attack'; attack: AttackName }
  | { type: 'roar'; of: ThingType; isDying: boolean }
  | { type: 'visit'; id: string }
  | { type: 'shot'; ammo: AmmoName }
  | { type: 'wind-up'; hasGun: boolean }
  | { type: 'hurt'; damage: number }
  | { type: 'refused'; reason: 'hands-full' | 'no-room' | 'too-big' | 'pockets-full' | 'partner-inside' }
  | { type: 'find'; reward: Reward }
  | { type: 'join'; companion: ThingType }
  | { type: 'read' | 'beam-up'; id: string }
  | { type: 'lap'; id: string; ticks: number; isBest: boolean }
  | { type: 'depart' | 'arrive' };

/** An event with no actor. */
type ActorlessEvent =
  | { type: 'ignite' | 'douse' | 'freeze' | 'door' }
  | { type: 'blow' | 'sever' | 'slam' | 'tremor' | 'rouse' }
  | { type: 'throe'; material: Material; isLast: boolean }
  | { type: 'cue'; cue: Cue; of: ThingType | null }
  | { type: 'impact'; ammo: AmmoName }
  /** A shot hit a thing but did no damage. `shooter` and `target` are serials. */
  | { type: 'ricochet'; ammo: AmmoName; shooter: number; target: number }
  | { type: 'blast'; radius: number }
  | { type: 'bump'; material: Material; speed: number }
  | { type: 'splash'; speed: number }
  | { type: 'destroyed'; material: Material; size: number }
  | { type: 'switch'; isOn: boolean }
  | { type: 'solved'; id: string; isForced: boolean };

/** The `actor` is a serial. */
export type ExileEvent = Readonly<Point & ((ActorEvent & { actor: number }) | ActorlessEvent)>;

export function announce(world: ExileWorld, { x, y }: Point, event: ActorlessEvent): void {
  world.events.push(Object.assign(event, { x, y }));
}

export function announceBy(
  world: ExileWorld,
  actor: Thing,
  event: ActorEvent,
  { x, y }: Point = actor,
): void {
  world.events.push(Object.assign(event, { x, y, actor: actor.serial }));
}
