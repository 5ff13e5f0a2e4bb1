/** The shapes of ropes and chains, as strings of beads (Verlet integration). They are only drawn. Lengths are game pixels. */
import { clamp, distance, lerp, type Point } from '../../../game/core/maths.ts';
import type { Terrain } from '../../../game/exile/rules/terrain/terrain.ts';
import type { ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { TILE } from '../units.ts';

interface Bead extends Point {
  lastX: number;
  lastY: number;
}

const BEADS = { spacing: 20, min: 4, max: 24 };
const STEP = 1 / 120;
const MAX_STEPS = 8;
const GRAVITY = 10 * TILE;
/** The fraction of its speed that a bead keeps in each step. */
const KEPT = 0.99;
const PASSES = 6;
/** A rope that is within this fraction of its length is pulled straight, which passes alone would not quite do. */
const TAUT_WITHIN = 0.012;

/** A cut rope's stub hangs for this many seconds, and has this many beads. */
const STUB_SECONDS = 120;
const STUB_BEADS = 4;

export interface Strand {
  readonly beads: Bead[];
  /** The length of one link. */
  readonly link: number;
  time: number;
}

function relax({ beads, link }: Strand, isEndFixed: boolean): void {
  for (let index = 1; index < beads.length; index++) {
    const [a, b] = [beads[index - 1], beads[index]];
    const excess = Math.max(0, 1 - link / distance(a, b));
    const share = index === 1 ? 0 : isEndFixed && index === beads.length - 1 ? 1 : 1 / 2;
    const [dx, dy] = [(b.x - a.x) * excess, (b.y - a.y) * excess];
    a.x += dx * share;
    a.y += dy * share;
    b.x -= dx * (1 - share);
    b.y -= dy * (1 - share);
  }
}

/** Its first bead is fixed, and so is its last unless `tautness` is null. */
function swing(strand: Strand, terrain: Terrain, time: number, tautness: number | null): void {
  const { beads } = strand;
  const last = beads.length - 1;
  for (
    strand.time = Math.max(strand.time, time - MAX_STEPS * STEP);
    strand.time < time;
    strand.time += STEP
  ) {
    for (let index = 1; index < (tautness === null ? last + 1 : last); index++) {
      const bead = beads[index];
      const x = bead.x + (bead.x - bead.lastX) * KEPT;
      const y = bead.y + (bead.y - bead.lastY) * KEPT + GRAVITY * STEP * STEP;
      bead.lastX = bead.x;
      bead.lastY = bead.y;
      if (!terrain.isRockAt(x / TILE, y / TILE) || terrain.isRockAt(bead.x / TILE, bead.y / TILE))
        Object.assign(bead, { x, y });
      bead.x = lerp(bead.x, lerp(beads[0].x, beads[last].x, index / last), (tautness ?? 0) / 4);
      bead.y = lerp(bead.y, lerp(beads[0].y, beads[last].y, index / last), (tautness ?? 0) / 4);
    }
    for (let pass = 0; pass < PASSES; pass++) relax(strand, tautness !== null);
  }
}

export class Ropes {
  private readonly strands = new Map<ReadonlyThing, Strand & { drawnAt: number }>();

  shapeOf(
    rope: ReadonlyThing,
    [from, to]: readonly Point[],
    length: number,
    terrain: Terrain,
    time: number,
  ): Strand {
    const count = clamp(Math.round(length / BEADS.spacing), BEADS.min, BEADS.max);
    const strand = this.strands.get(rope) ?? {
      beads: Array.from({ length: count + 1 }, (_, index) => {
        const [x, y] = [lerp(from.x, to.x, index / count), lerp(from.y, to.y, index / count)];
        return { x, y, lastX: x, lastY: y };
      }),
      link: length / count,
      time,
      drawnAt: time,
    };
    this.strands.set(rope, Object.assign(strand, { drawnAt: time }));
    Object.assign(strand.beads[0], from);
    Object.assign(strand.beads[count], to);
    swing(strand, terrain, time, clamp(1 - (1 - distance(from, to) / length) / TAUT_WITHIN, 0, 1));
    return strand;
  }

  /** What is left of the ropes that hung from a fixed point and have been cut. It also forgets those no longer drawn. */
  stubs({ destroyed, content }: ReadonlyWorld, time: number): [ReadonlyThing, Strand][] {
    return [...this.strands].filter(([rope, strand]) => {
      const isStub = rope.health <= 0 && rope.joint?.from === 0 && destroyed.includes(rope.id);
      if (time - strand.drawnAt > (isStub ? STUB_SECONDS : 1)) this.strands.delete(rope);
      if (!isStub) return false;
      strand.beads.length = Math.min(strand.beads.length, STUB_BEADS);
      swing(strand, content.terrain, time, null);
      return true;
    });
  }
}
