/** The visible hazards to a ship, extrapolated linearly. Speeds are in pixels per tick. */
import { nearestApproach, type Point } from '../../core/maths.ts';
import { TICK } from '../../core/time.ts';
import { cos, sin } from '../../core/trig.ts';
import { AIRBURST_RADIUS, AIRBURST_WARNING } from '../rules/bullets/airbursts.ts';
import { BEAM_HITBOX_FRACTION, laserOf } from '../rules/bullets/beams.ts';
import { HARMFUL_FRACTION } from '../rules/enemies/enemies.ts';
import { FIELD_HEIGHT, isOnField } from '../rules/field.ts';
import { SHIP_HITBOX } from '../rules/ships/ship-damage.ts';
import { enemyBy, isTarget, kindOf, stageOf, type Enemy, type ShooterWorld } from '../rules/world.ts';

interface Moving extends Point {
  readonly dx: number;
  readonly dy: number;
}

/** A ship is hit when its centre comes within `reach` of a dot or a line, or into a box. */
export interface Dot extends Moving {
  readonly reach: number;
}

export interface Box extends Moving {
  readonly halfWidth: number;
  readonly halfHeight: number;
  /** Whether shooting could destroy it in time. */
  readonly isDestructible: boolean;
}

/** A laser, or the path of a charge. Its warning shows which way it will sweep. */
export interface Line extends Dot {
  readonly angle: number;
  readonly length: number;
  /** Radians per tick. */
  readonly sweep: number;
  readonly startsIn: number;
  readonly endsIn: number;
}

export interface Hazards {
  readonly dots: Dot[];
  readonly boxes: Box[];
  readonly lines: Line[];
}

/** About how long a charge takes to cross the field. */
const CHARGE_TICKS = 60;
/** An airburst is shunned for this many ticks before it goes off. */
const AIRBURST_DREAD = 20;

function moving({ x, y, vx, vy }: Pick<Enemy, 'x' | 'y' | 'vx' | 'vy'>): Moving {
  return { x, y, dx: vx * TICK, dy: vy * TICK };
}

function seeEnemy(world: ShooterWorld, enemy: Enemy, hazards: Hazards): void {
  const kind = kindOf(world, enemy);
  const fraction = HARMFUL_FRACTION[kind.body];
  const isHarmless = fraction === 0 || enemy.depth === 1;
  if (isHarmless || !isOnField(enemy.x, enemy.y, Math.max(kind.halfWidth, kind.halfHeight))) return;
  const [halfWidth, halfHeight] = [kind.halfWidth * fraction, kind.halfHeight * fraction];
  const isDestructible = !kind.isLow && isTarget(world, enemyBy(world, enemy.hull) ?? enemy);
  hazards.boxes.push({ ...moving(enemy), halfWidth, halfHeight, isDestructible });
  if (enemy.warning === 0) return;
  const timing = { startsIn: enemy.warning, endsIn: enemy.warning + CHARGE_TICKS };
  const path = { angle: enemy.heading, length: 2 * FIELD_HEIGHT, sweep: 0, reach: halfWidth + halfHeight };
  hazards.lines.push({ x: enemy.x, y: enemy.y, dx: 0, dy: 0, ...path, ...timing });
}

export function see(world: ShooterWorld): Hazards {
  const hazards: Hazards = { dots: [], boxes: [], lines: [] };
  const pool = world.enemyBullets;
  const { wind } = world.weather;
  for (let index = 0; index < pool.count; index++) {
    const { radius, flight } = stageOf(world).weapons[pool.weapon[index]];
    if (!isOnField(pool.x[index], pool.y[index], radius)) continue;
    const drift = flight?.drift ?? 0;
    hazards.dots.push({
      x: pool.x[index],
      y: pool.y[index],
      dx: (pool.vx[index] + wind.x * drift) * TICK,
      dy: (pool.vy[index] + wind.y * drift) * TICK,
      reach: SHIP_HITBOX + radius,
    });
  }
  for (const enemy of world.enemies) seeEnemy(world, enemy, hazards);
  for (const beam of world.beams) {
    const { warn, burn, width, length, sweep } = laserOf(world, beam);
    const { vx = 0, vy = 0 } = enemyBy(world, beam.owner) ?? {};
    hazards.lines.push({
      ...moving({ x: beam.x, y: beam.y, vx, vy }),
      angle: beam.angle,
      length,
      sweep: sweep * beam.side * TICK,
      reach: SHIP_HITBOX + (width / 2) * BEAM_HITBOX_FRACTION,
      startsIn: Math.max(0, warn - beam.age),
      endsIn: warn + burn - beam.age,
    });
  }
  for (const { x, y, age } of world.airbursts) {
    const timing = {
      startsIn: Math.max(0, AIRBURST_WARNING - age - AIRBURST_DREAD),
      endsIn: AIRBURST_WARNING - age,
    };
    hazards.lines.push({
      x,
      y,
      dx: 0,
      dy: 0,
      angle: 0,
      length: 1,
      sweep: 0,
      reach: AIRBURST_RADIUS,
      ...timing,
    });
  }
  return hazards;
}

/** Extrapolates the hazards by `ticks`, to make up for an observation of that age. */
export function extrapolate({ dots, boxes, lines }: Hazards, ticks: number): Hazards {
  const moved = <Hazard extends Moving>(hazard: Hazard): Hazard => ({
    ...hazard,
    x: hazard.x + hazard.dx * ticks,
    y: hazard.y + hazard.dy * ticks,
  });
  return {
    dots: dots.map(moved),
    boxes: boxes.map(moved),
    lines: lines.map((line) => ({
      ...moved(line),
      angle: line.angle + line.sweep * Math.max(0, ticks - line.startsIn),
      startsIn: Math.max(0, line.startsIn - ticks),
      endsIn: line.endsIn - ticks,
    })),
  };
}

/** The closest distance between a moving hazard and a point within the next `ticks` ticks. */
export function closestPass(hazard: Moving, point: Point, ticks: number): number {
  return nearestApproach(hazard.x - point.x, hazard.y - point.y, hazard.dx * ticks, hazard.dy * ticks);
}

/** A line at a later tick: its start, and the vector from there to its end. */
export function lineAt(line: Line, tick: number): Moving {
  const angle = line.angle + line.sweep * Math.max(0, tick - line.startsIn);
  return {
    x: line.x + line.dx * tick,
    y: line.y + line.dy * tick,
    dx: cos(angle) * line.length,
    dy: sin(angle) * line.length,
  };
}

function clearanceFromLine(line: Line, tick: number, ticks: number, from: Point, to: Point): number {
  if (tick + ticks < line.startsIn || tick > line.endsIn) return Infinity;
  const before = lineAt(line, tick);
  const after = lineAt(line, tick + ticks);
  const sideOf = (ray: Moving, { x, y }: Point): number => ray.dx * (y - ray.y) - ray.dy * (x - ray.x);
  const gap = closestPass(after, to, 1);
  const along = ((to.x - after.x) * after.dx + (to.y - after.y) * after.dy) / (line.length * line.length);
  const hasCrossed = sideOf(before, from) * sideOf(after, to) < 0 && along > 0 && along < 1;
  return (hasCrossed ? 0 : gap) - line.reach;
}

/** A ship's minimum clearance while it flies between two points, for `ticks` ticks starting at `tick`. */
export function roomDuring(hazards: Hazards, tick: number, ticks: number, from: Point, to: Point): number {
  let clearance = Infinity;
  for (const { x, y, dx, dy, reach } of hazards.dots) {
    const gap = nearestApproach(
      x + dx * tick - from.x,
      y + dy * tick - from.y,
      dx * ticks - to.x + from.x,
      dy * ticks - to.y + from.y,
    );
    clearance = Math.min(clearance, gap - reach);
  }
  for (const box of hazards.boxes) {
    const across = Math.abs(box.x + box.dx * (tick + ticks) - to.x) - box.halfWidth;
    const down = Math.abs(box.y + box.dy * (tick + ticks) - to.y) - box.halfHeight;
    clearance = Math.min(clearance, Math.max(across, down) - SHIP_HITBOX);
  }
  for (const line of hazards.lines)
    clearance = Math.min(clearance, clearanceFromLine(line, tick, ticks, from, to));
  return clearance;
}
