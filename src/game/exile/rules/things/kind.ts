/** What a kind of thing can be. */
import type { Blast } from '../weapons/ammo.ts';

export type BehaviourName =
  | 'door'
  | 'switch'
  | 'plate'
  | 'lock'
  | 'brazier'
  | 'wind'
  | 'transporter'
  | 'exit'
  | 'waypoint'
  | 'find'
  | 'joint'
  | 'turret'
  | 'life'
  | 'companion'
  | 'furnace'
  | 'crew'
  | 'log'
  | 'target';

/** Decides a thing's debris and sounds, whether it burns (wood) and whether it melts (ice). */
export type Material = 'suit' | 'flesh' | 'wood' | 'metal' | 'stone' | 'ice' | 'none';

export interface Kind {
  /** In tiles. */
  readonly width: number;
  readonly height: number;
  /** How much of each side its corners lose. */
  readonly cut: number;
  /** In kg; Infinity is fixed in place. */
  readonly mass: number;
  /** Beside water's: under 1 floats. */
  readonly density: number;
  readonly friction: number;
  readonly bounce: number;
  /** Per second, in still air. */
  readonly drag: number;
  /** Infinity for a place or a part of the wiring, which cannot be harmed. */
  readonly health: number;
  /** A blow that is no harder than this does nothing. */
  readonly armour: number;
  readonly material: Material;
  readonly stopsBodies: boolean;
  readonly stopsShots: boolean;
  /** It blocks sight and shields against blasts, as rock does. */
  readonly isOpaque: boolean;
  /** What is small slips through a sieve. */
  readonly isSmall: boolean;
  readonly isSieve: boolean;
  /** In tiles: how far its light draws or drives off creatures. */
  readonly glow: number;
  readonly fits: 'pocket' | 'hands' | null;
  /** What a seeker makes of it. A fire is 3. */
  readonly heat: number;
  readonly side: 'crew' | 'blockade' | null;
  /** It goes off like this when it is destroyed. */
  readonly blast: Blast | null;
  readonly behaviour: BehaviourName | null;
}

export const FIXTURE: Kind = {
  width: 1,
  height: 1,
  cut: 0.05,
  mass: Infinity,
  density: 3,
  friction: 0.8,
  bounce: 0,
  drag: 0,
  health: 150,
  armour: 12,
  material: 'metal',
  stopsBodies: true,
  stopsShots: true,
  isOpaque: false,
  isSmall: false,
  isSieve: false,
  glow: 0,
  fits: null,
  heat: 0,
  side: null,
  blast: null,
  behaviour: null,
};

export const LOOSE: Kind = { ...FIXTURE, friction: 0.6, bounce: 0.1, drag: 0.01, armour: 0, fits: 'hands' };
