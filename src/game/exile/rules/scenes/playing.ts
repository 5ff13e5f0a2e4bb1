/** Acts out the scene in play. Its only state is when it began. */
import { isInside } from '../../../core/area.ts';
import type { Point } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import type { Room } from '../content.ts';
import { announce } from '../events.ts';
import { passThrough } from '../explorer/teamwork.ts';
import { goToPartner } from '../explorer/teleport.ts';
import { solve } from '../puzzles.ts';
import { rescueCrew } from '../things/places.ts';
import { warp } from '../things/spawn.ts';
import { isFixture, isLoose, type Explorer, type Thing } from '../things/thing.ts';
import { ACTION, explorersOf, nearestExplorer, type ExileWorld } from '../world.ts';
import {
  absentFrom,
  beatsSoFar,
  EARSHOT,
  isActing,
  isAtScene,
  sceneRoomOf,
  type Beat,
  type Playing,
  type Script,
} from './scene.ts';

/** Per second: how quickly a waiting explorer comes to rest. */
const BRAKING = 6;
const SKIP_RADIUS = 2;
/** In tiles: where a scene moves the player, a second explorer stands this far behind. */
const BEHIND = 0.9;

function audienceOf(world: ExileWorld): Explorer[] {
  return explorersOf(world).filter((explorer) => isAtScene(world, explorer));
}

/** The player's part is taken by whoever is there. */
function castOf(world: ExileWorld, id: string | null): Thing[] {
  const thing = world.things.find((each) => each.id === id);
  return thing?.suit ? audienceOf(world) : thing ? [thing] : [];
}

/** A second explorer stays on the side of the first that it is on. */
function placeFor(actor: Thing, [lead]: readonly Thing[], to: Point): Point {
  return actor === lead ? to : { x: to.x + (actor.x < to.x ? -BEHIND : BEHIND), y: to.y };
}

/** A solid actor is steered and not placed, so that it cannot enter rock. */
function moveActor(actor: Thing, to: Point, ticksLeft: number): void {
  const seconds = Math.max(1, ticksLeft) * TICK;
  actor.vx = (to.x - actor.x) / seconds;
  actor.vy = (to.y - actor.y) / seconds;
  if (isLoose(actor)) {
    actor.body.ax = actor.body.ay = 0;
    if (ticksLeft <= 0) actor.vx = actor.vy = 0;
  } else {
    actor.x += actor.vx * TICK;
    actor.y += actor.vy * TICK;
  }
}

function endBeat(world: ExileWorld, { removes, forgets }: Beat): void {
  for (const thing of world.things.filter(({ id }) => removes.includes(id))) {
    if (thing.type === 'crew') rescueCrew(world, thing, nearestExplorer(world, thing));
    else thing.hurtAt = world.tick;
    thing.health = 0;
  }
  for (const { suit, x, y } of forgets ? explorersOf(world) : []) {
    suit.marks.length = 0;
    suit.home = { x, y, madeAt: world.tick };
  }
}

/** Leaves everything as if the scene had been watched. */
function skip(world: ExileWorld, { beats }: Script, elapsed: number): void {
  for (const beat of beats.filter(({ end }) => end >= elapsed)) {
    const cast = castOf(world, beat.thing);
    for (const actor of cast) {
      const to = beat.to && placeFor(actor, cast, beat.to);
      if (to && isLoose(actor))
        warp(world, actor, world.scratch.space.findFreeSpot(actor, to, SKIP_RADIUS, isFixture) ?? actor);
      else if (to) Object.assign(actor, to, { warpedAt: world.tick });
      actor.vx = actor.vy = 0;
    }
    endBeat(world, beat);
  }
}

function holdStill(world: ExileWorld, beats: readonly Beat[]): void {
  const audience = audienceOf(world);
  const subject = castOf(world, beats.findLast(({ thing }) => thing !== null)?.thing ?? null).at(0);
  if (audience.length > 1) passThrough(world, audience[0], audience[1]);
  for (const explorer of audience) {
    if (subject && !subject.suit && !subject.companion)
      Object.assign(explorer.suit.aim, { x: subject.x < explorer.x ? -1 : 1, y: 0 });
    // A level knows the player by the first explorer's id.
    if (isActing(world, explorersOf(world)[0])) continue;
    explorer.vx /= 1 + BRAKING * TICK;
    explorer.vy /= 1 + BRAKING * TICK;
    explorer.body.ay = 0;
  }
}

function perform(world: ExileWorld, { holds }: Script, elapsed: number): void {
  const beats = beatsSoFar(world);
  for (const beat of beats) {
    const cast = castOf(world, beat.thing);
    const isLatestMove = beat === beats.findLast(({ thing, to }) => thing === beat.thing && to !== null);
    if (beat.to && isLatestMove)
      for (const actor of cast) moveActor(actor, placeFor(actor, cast, beat.to), beat.end - elapsed);
    if (beat.start === elapsed && beat.cue)
      announce(world, cast.at(0) ?? audienceOf(world)[0], {
        type: 'cue',
        cue: beat.cue,
        of: cast.at(0)?.type ?? null,
      });
    if (beat.end === elapsed) endBeat(world, beat);
  }
  if (holds) holdStill(world, beats);
}

/** A scene that holds takes in a partner who comes to it. One that ends the game or takes the marks sends for them. */
function gatherAudience(world: ExileWorld, playing: Playing, room: Room, { holds, beats }: Script): void {
  const absentee = explorersOf(world).find(({ serial }) => serial === playing.absent);
  if (absentee && beats.some(({ boards, forgets }) => boards || forgets)) goToPartner(world, absentee);
  if (!holds) playing.absent = absentFrom(world, room);
  else if (absentee && isInside(room, absentee, EARSHOT.holding)) playing.absent = 0;
}

/** Whether the crew member whom it would rescue has already gone. */
function isTooLate({ content, destroyed }: ExileWorld, { beats }: Script): boolean {
  return beats.some(({ removes }) =>
    removes.some((id) => content.things.get(id)?.type === 'crew' && destroyed.includes(id)),
  );
}

export function playScene(world: ExileWorld): void {
  const room = sceneRoomOf(world);
  if (!world.scene || !room?.scene) return void (world.scene = null);
  const explorers = explorersOf(world);
  const elapsed = world.tick - world.scene.startedAt;
  // One that does not hold is dropped once nobody can hear it, and is played again later.
  if (!room.scene.holds && !explorers.some((explorer) => isInside(room, explorer, EARSHOT.passing)))
    return void (world.scene = null);
  gatherAudience(world, world.scene, room, room.scene);
  const isSkipped =
    isTooLate(world, room.scene) ||
    (room.scene.holds && audienceOf(world).some(({ suit }) => suit.pressed & ACTION.use));
  if (isSkipped) skip(world, room.scene, elapsed);
  else perform(world, room.scene, elapsed);
  if (!isSkipped && elapsed < room.scene.ticks) return;
  world.scene = null;
  solve(world, room, false);
}
