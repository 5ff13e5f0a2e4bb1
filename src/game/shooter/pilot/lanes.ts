/** Long-range planning: the x at which a ship should be, to avoid walls and beams that are still seconds away. */
import { clamp, type Point } from '../../core/maths.ts';
import { FIELD_WIDTH } from '../rules/field.ts';
import { EDGE_MARGIN } from '../rules/ships/flight.ts';
import { lineAt, type Hazards, type Line } from './hazards.ts';

const LANE = 8;
const LANES = FIELD_WIDTH / LANE;
/** In ticks. A hazard that is `HALF_LIFE` away has half the weight. */
const LOOK_AHEAD = 240;
const HALF_LIFE = 50;
const LINE_SAMPLE = 5;
/** Safety margins, in pixels. */
const DOT_MARGIN = 7;
const BOX_MARGIN = 22;
/** Costs are in pixels: how far the ship would fly to avoid the hazard. */
const COST_OF_DOT = 1500;
const COST_OF_WALL = 5000;
const COST_OF_TARGET_IN_THE_WAY = 250;
const COST_OF_MOVING = 0.35;

function urgency(ticks: number): number {
  return 1 / (1 + ((ticks / HALF_LIFE) * (ticks / HALF_LIFE)) / 2 + ticks / HALF_LIFE / 2);
}

/** A lane keeps only its highest cost, so that a dense stream is no worse than one certain hit. */
function mark(costs: Float64Array, left: number, right: number, cost: number): void {
  const last = Math.min(LANES - 1, Math.floor(right / LANE - 1 / 2));
  for (let lane = Math.max(0, Math.ceil(left / LANE - 1 / 2)); lane <= last; lane++)
    costs[lane] = Math.max(costs[lane], cost);
}

function markLine(costs: Float64Array, line: Line, row: number): void {
  const reach = line.reach + BOX_MARGIN;
  for (let tick = line.startsIn; tick < Math.min(LOOK_AHEAD, line.endsIn); tick += LINE_SAMPLE) {
    const { x, y, dx, dy } = lineAt(line, tick);
    const fractions = [row - reach, row + reach].map((edge) => (edge - y) / dy);
    if (Math.max(...fractions) < 0 || Math.min(...fractions) > 1) continue;
    const ends = fractions.map((fraction) => x + dx * clamp(fraction, 0, 1));
    mark(costs, Math.min(...ends) - reach, Math.max(...ends) + reach, COST_OF_WALL * urgency(tick));
  }
}

/** The x nearest to `wanted` at which the ship could wait in safety. */
export function safeLane({ dots, boxes, lines }: Hazards, ship: Point, wanted: number): number {
  const costs = new Float64Array(LANES);
  for (const { x, y, dx, dy, reach } of dots) {
    const ticks = (ship.y - y) / dy;
    if (!(dy > 0 && ticks > 0 && ticks < LOOK_AHEAD)) continue;
    const passesAt = x + dx * ticks;
    mark(costs, passesAt - reach - DOT_MARGIN, passesAt + reach + DOT_MARGIN, COST_OF_DOT * urgency(ticks));
  }
  for (const { x, y, dx, dy, halfWidth, halfHeight, isDestructible } of boxes) {
    const ticks = Math.max(0, (ship.y - y - halfHeight) / dy);
    if (dy <= 0 || y - halfHeight > ship.y || ticks > LOOK_AHEAD) continue;
    const reach = halfWidth + BOX_MARGIN;
    const cost = isDestructible ? COST_OF_TARGET_IN_THE_WAY : COST_OF_WALL;
    mark(costs, x + dx * ticks - reach, x + dx * ticks + reach, cost * urgency(ticks));
  }
  for (const line of lines) markLine(costs, line, ship.y);

  let best = { x: wanted, cost: Infinity };
  costs.forEach((danger, lane) => {
    const x = (lane + 1 / 2) * LANE;
    const cost = danger + Math.abs(x - wanted) + COST_OF_MOVING * Math.abs(x - ship.x);
    if (cost < best.cost && x > EDGE_MARGIN && x < FIELD_WIDTH - EDGE_MARGIN) best = { x, cost };
  });
  return best.x;
}
