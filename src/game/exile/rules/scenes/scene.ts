/** A scene is a puzzle that is acted out once its conditions hold, and is solved when it ends. */
import { isInside } from '../../../core/area.ts';
import type { Point } from '../../../core/maths.ts';
import type { Room } from '../content.ts';
import type { ReadonlyThing } from '../things/thing.ts';
import { explorersOf, type ReadonlyWorld } from '../world.ts';

/** Those who have a portrait and a voice. */
export const CAST = [
  'okoro',
  'lindqvist',
  'marsh',
  'quiroga',
  'pell',
  'tuppence',
  'landlord',
  'glimmer',
] as const;
export type Character = (typeof CAST)[number];

/** What is only seen and heard. */
export const CUES = [
  'crash',
  'rumble',
  'roar',
  'sparks',
  'chime',
  'fly-past',
  'lift-off',
  'fondness',
] as const;
export type Cue = (typeof CUES)[number];

export interface Beat {
  /** In ticks from the start of the scene. */
  readonly start: number;
  readonly end: number;
  readonly who: Character | null;
  readonly says: string | null;
  /** The id of the thing that it is about. The camera shows that, and `to` and `cue` apply to it. */
  readonly thing: string | null;
  readonly to: Point | null;
  readonly cue: Cue | null;
  /** The ids of the things that go as it ends. */
  readonly removes: readonly string[];
  /** As it ends, the explorers lose their marks, and where each stands takes the place of the last waypoint. */
  readonly forgets: boolean;
  /** From its start, the explorers are not shown. */
  readonly boards: boolean;
}

export interface Script {
  /** The explorers wait, and can skip it. Otherwise play goes on around it. */
  readonly holds: boolean;
  readonly beats: readonly Beat[];
  readonly ticks: number;
}

export interface Playing {
  readonly id: string;
  readonly startedAt: number;
  /** The serial of an explorer who is too far away to take part, and plays on. 0 for none. */
  absent: number;
}

/** In tiles from its room: how near an explorer must be for a scene to hold them, and to hear one that does not. */
export const EARSHOT = { holding: 12, passing: 6 };

export function absentFrom(world: ReadonlyWorld, room: Room): number {
  const margin = room.scene?.holds ? EARSHOT.holding : EARSHOT.passing;
  return explorersOf(world).find((explorer) => !isInside(room, explorer, margin))?.serial ?? 0;
}

export function isAtScene({ scene }: ReadonlyWorld, { serial }: ReadonlyThing): boolean {
  return scene !== null && scene.absent !== serial;
}

export function sceneRoomOf({ scene, content }: ReadonlyWorld): Room | undefined {
  return scene ? content.puzzles.find(({ id }) => id === scene.id) : undefined;
}

export function isHeldByScene(world: ReadonlyWorld, explorer: ReadonlyThing): boolean {
  return isAtScene(world, explorer) && sceneRoomOf(world)?.scene?.holds === true;
}

/** The beats of the scene in play that have begun. */
export function beatsSoFar(world: ReadonlyWorld): Beat[] {
  const elapsed = world.tick - (world.scene?.startedAt ?? 0);
  return sceneRoomOf(world)?.scene?.beats.filter(({ start }) => start <= elapsed) ?? [];
}

export function currentBeats(world: ReadonlyWorld): Beat[] {
  const elapsed = world.tick - (world.scene?.startedAt ?? 0);
  return beatsSoFar(world).filter(({ end }) => elapsed < end);
}

/** Whether the scene in play has begun to move this thing. It then stays where it is put. */
export function isActing(world: ReadonlyWorld, { id }: ReadonlyThing): boolean {
  return world.scene !== null && beatsSoFar(world).some(({ thing, to }) => thing === id && to !== null);
}
