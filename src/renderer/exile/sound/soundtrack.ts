import { grow, isInside } from '../../../game/core/area.ts';
import type { Point } from '../../../game/core/maths.ts';
import {
  distanceTo,
  regionAt,
  type CaveTrack,
  type Region,
  type Room,
} from '../../../game/exile/rules/content.ts';
import { bossInFight, phaseOf } from '../../../game/exile/rules/bosses/boss.ts';
import { isQuakingAt } from '../../../game/exile/rules/things/dripstones.ts';
import { isSolved } from '../../../game/exile/rules/puzzles.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';

/** In tiles. A place keeps its music this far past its border, so that hovering there does not switch tracks. */
const HYSTERESIS = 5;

/** Chooses a cave's music: that of a boss's phase, an earthquake or an unsolved room, or else that of the region. */
export class Soundtrack {
  private room: Room | undefined;
  private region: Region | undefined;

  constructor(private readonly world: ReadonlyWorld) {}

  /** Call this as the listener moves: the result depends on their previous positions. */
  follow(listener: Point): CaveTrack {
    this.room = this.roomHeardAt(listener);
    this.region = this.regionHeardAt(listener);
    const giant = bossInFight(this.world, listener);
    const { quake } = this.world.content;
    const urgent = giant
      ? phaseOf(this.world, giant).music
      : quake && isQuakingAt(this.world, listener)
        ? quake.music
        : null;
    return urgent ?? this.room?.music ?? this.region.music;
  }

  private roomHeardAt(listener: Point): Room | undefined {
    return this.world.content.rooms.findLast(
      (room) =>
        room.music !== null &&
        room.fight === null &&
        !isSolved(this.world, room.id) &&
        isInside(room === this.room ? grow(room, HYSTERESIS) : room, listener),
    );
  }

  private regionHeardAt(listener: Point): Region {
    const nearest = regionAt(this.world.content, listener);
    const { region = nearest } = this;
    // Each tile past the border is a tile further from one region and a tile nearer to the other.
    const pastBorder = (distanceTo(region, listener) - distanceTo(nearest, listener)) / 2;
    return pastBorder > HYSTERESIS ? nearest : region;
  }
}
