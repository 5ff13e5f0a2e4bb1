import { Box } from '../../../core/grid.ts';
import { magnitude, Vector } from '../../../core/maths.ts';
import { TICK } from '../../../core/time.ts';
import type { Terrain } from '../terrain/terrain.ts';
import { OPEN, shapeOf } from '../terrain/tiles.ts';
import { canCollide, type Collider, type Rigid } from './body.ts';
import { boundsOf, GROUND_PROXY, type BroadPhase } from './broad-phase.ts';
import { Contact, RESTING_GAP } from './contact.ts';
import { Hull } from './hull.ts';
import { Manifold } from './manifold.ts';
import { PointContact } from './point-contact.ts';
import { RockManifold } from './rock-manifold.ts';
import { isTurning, sweepRadiusOf, type Turning } from './turn.ts';
import {
  boxGap,
  EPSILON,
  FACES,
  Impact,
  isInFrontOf,
  measureGaps,
  measureTileGaps,
  timeOfImpact,
  maxSeparationFace,
  type Gaps,
} from './shape.ts';

/** In tiles. Contacts are speculative: their margin is the gap that one tick may close, clamped to these bounds. */
const MIN_MARGIN = 0.03;
const MAX_MARGIN = 0.45;
/** A cut corner that slides over a level neighbour stays √2 resting gaps from it, and must not count as touching. */
const TOUCHING = 1.3 * RESTING_GAP;
/** Four times a stack of 1,000. Beyond it, dynamic bodies collide only with static ones, so no pile stalls a tick. */
const MAX_CONTACTS = 12_000;

/** `rimSpeed` is what turning adds to the speed. */
function speculativeMargin(vx: number, vy: number, rimSpeed = 0): number {
  return Math.min(MAX_MARGIN, MIN_MARGIN + (magnitude(vx, vy) + rimSpeed) * TICK);
}

function rimSpeedOf(body: Rigid): number {
  return body.turn ? Math.abs(body.turn.spin) * sweepRadiusOf(body) : 0;
}

/** Whether a face is behind a nearer one, like the corner of the next floor tile (a ghost collision). */
function isHidden(gaps: Gaps, face: number): boolean {
  const beside = Math.min(gaps[(face + FACES - 1) % FACES], gaps[(face + 1) % FACES]);
  return gaps[face] > 0 && beside <= gaps[face] * Math.SQRT1_2 + EPSILON;
}

/** Finds a tick's contacts, in an order that depends only on the bodies. */
export class NarrowPhase {
  /** The first `count` are this tick's, in the order of their first bodies. They come from the two pools. */
  readonly contacts: Contact[] = [];
  count = 0;
  private readonly uprightPool: Contact[] = [];
  private readonly pointPool: PointContact[] = [];
  private pointCount = 0;
  /** For each dynamic body, how far it can move in any direction without hitting rock or a static body. */
  readonly clearances: number[] = [];
  private readonly gaps = new Float64Array(FACES);
  private readonly rockGaps = new Float64Array(FACES);
  private readonly box = new Box();
  private readonly move = new Vector();
  private readonly impact = new Impact();
  private readonly neighbours: number[] = [];
  /** By proxy. Those of turning bodies are set at the start of the tick. */
  private readonly hulls: Hull[] = [];
  private readonly manifold = new Manifold();
  private readonly rock: RockManifold;

  constructor(
    private readonly broadPhase: BroadPhase<Collider>,
    private readonly terrain: Terrain,
    private readonly ground: Rigid,
    private readonly areHinged: (a: Rigid, b: Rigid) => boolean,
  ) {
    this.rock = new RockManifold(terrain, this.manifold);
  }

  findContacts(movers: readonly Rigid[], proxies: readonly number[]): void {
    this.count = this.pointCount = 0;
    for (let index = 0; index < movers.length; index++) {
      if (movers[index].turn) (this.hulls[proxies[index]] ??= new Hull()).setShape(movers[index]);
    }
    for (let index = 0; index < movers.length; index++) {
      const mover = movers[index];
      this.clearances[index] = speculativeMargin(mover.vx, mover.vy, rimSpeedOf(mover));
      const count = this.listNeighbours(mover, this.neighbours);
      for (let next = 0; next < count; next++)
        this.collide(mover, proxies[index], this.neighbours[next], index);
      if (isTurning(mover)) this.collideHullWithRock(mover, proxies[index], index);
      else this.collideWithRock(mover, proxies[index], index);
    }
  }

  private add(a: Rigid, proxyA: number, b: Rigid, proxyB: number, face: number): Contact {
    const contact = (this.uprightPool[this.count - this.pointCount] ??= new Contact(a, b));
    this.contacts[this.count++] = contact;
    contact.prepare(a, proxyA, b, proxyB, face);
    return contact;
  }

  private addPoints(a: Rigid, proxyA: number, b: Rigid, proxyB: number): void {
    const { touches, count } = this.manifold;
    for (let index = 0; index < count; index++) {
      const contact = (this.pointPool[this.pointCount++] ??= new PointContact(a, b));
      contact.prepareAt(a, proxyA, b, proxyB, touches[index]);
      this.contacts[this.count++] = contact;
    }
  }

  /** Writes the proxies of the bodies that `mover` may touch to `out`, sorted by serial, and returns their count. */
  private listNeighbours(mover: Rigid, out: number[]): number {
    const { broadPhase } = this;
    // Of two dynamic bodies, the one with the lower serial owns the contact. Debris owns all of its own.
    const skipsUpTo = this.count >= MAX_CONTACTS ? Infinity : mover.body.isDebris ? 0 : mover.serial;
    const candidates = broadPhase.query(boundsOf(mover, MAX_MARGIN, this.box), out);
    let count = 0;
    for (let index = 0; index < candidates; index++) {
      const proxy = out[index];
      const other = broadPhase.colliderOf(proxy);
      if (!other.isSolid || (other.serial <= skipsUpTo && other.body?.inverseMass !== 0)) continue;
      if (boxGap(mover, other) > MAX_MARGIN || !canCollide(mover, other)) continue;
      let at = count++;
      for (; at > 0 && broadPhase.colliderOf(out[at - 1]).serial > other.serial; at--) out[at] = out[at - 1];
      out[at] = proxy;
    }
    return count;
  }

  private collide(mover: Rigid, proxy: number, otherProxy: number, index: number): void {
    const { move, impact, clearances } = this;
    // It is solid, so it has a body.
    const other = this.broadPhase.colliderOf(otherProxy) as Rigid;
    if (mover.turn || other.turn) return this.collideHulls(mover, proxy, other, otherProxy, index);
    const gaps = measureGaps(mover, other, this.gaps);
    let face = maxSeparationFace(gaps);
    const gap = gaps[face];
    if (other.body.inverseMass === 0 && gap < clearances[index]) clearances[index] = gap;
    if (gap > speculativeMargin(mover.vx - other.vx, mover.vy - other.vy)) return;
    // A corner-to-corner pair counts only if it touches, or will collide in this tick.
    if (gap > 0 && !((face % 2 === 0 || gap < TOUCHING) && isInFrontOf(gaps, face))) {
      move.x = (mover.vx - other.vx) * TICK;
      move.y = (mover.vy - other.vy) * TICK;
      if (!timeOfImpact(gaps, move, impact)) return;
      face = impact.face;
    }
    this.add(mover, proxy, other, otherProxy, face).gap = gaps[face] - RESTING_GAP;
  }

  private hullOf(body: Rigid, proxy: number): Hull {
    return body.turn ? this.hulls[proxy] : (this.hulls[proxy] ??= new Hull()).setShape(body);
  }

  private collideHulls(mover: Rigid, proxy: number, other: Rigid, otherProxy: number, index: number): void {
    const isStatic = other.body.inverseMass === 0;
    const margin = speculativeMargin(
      mover.vx - other.vx,
      mover.vy - other.vy,
      rimSpeedOf(mover) + rimSpeedOf(other),
    );
    if (boxGap(mover, other) > margin || (!isStatic && this.areHinged(mover, other))) return;
    const { separation } = this.manifold.collide(
      this.hullOf(mover, proxy),
      this.hullOf(other, otherProxy),
      margin,
    );
    if (isStatic && separation < this.clearances[index]) this.clearances[index] = separation;
    this.addPoints(mover, proxy, other, otherProxy);
  }

  private collideHullWithRock(mover: Turning, proxy: number, index: number): void {
    const { rock, clearances } = this;
    rock.margin = speculativeMargin(mover.vx, mover.vy, rimSpeedOf(mover));
    const { separation } = rock.collide(mover, this.hulls[proxy], boundsOf(mover, rock.margin, this.box));
    if (separation < clearances[index]) clearances[index] = separation;
    this.addPoints(mover, proxy, this.ground, GROUND_PROXY);
  }

  /** Makes one contact per direction, with the nearest rock that way, so that tile seams have no effect. */
  private collideWithRock(mover: Rigid, proxy: number, index: number): void {
    const { terrain, rockGaps, clearances } = this;
    const margin = speculativeMargin(mover.vx, mover.vy);
    const { left, top, right, bottom } = boundsOf(mover, margin, this.box);
    let faceBits = 0;
    for (let face = 0; face < FACES; face++) rockGaps[face] = margin;
    for (let row = Math.floor(top) | 0; row <= bottom; row++) {
      for (let column = Math.floor(left) | 0; column <= right; column++) {
        const tileShape = shapeOf(terrain.tile(column, row));
        if (tileShape === OPEN) continue;
        const gaps = measureTileGaps(mover, tileShape, column, row, this.gaps);
        const face = maxSeparationFace(gaps);
        if (gaps[face] < clearances[index]) clearances[index] = gaps[face];
        if (gaps[face] >= rockGaps[face] || !isInFrontOf(gaps, face)) continue;
        rockGaps[face] = gaps[face];
        faceBits |= 1 << face;
      }
    }
    for (let face = 0; faceBits >> face !== 0; face++) {
      if ((faceBits >> face) & 1 && !isHidden(rockGaps, face))
        this.add(mover, proxy, this.ground, GROUND_PROXY, face).gap = rockGaps[face] - RESTING_GAP;
    }
  }
}
