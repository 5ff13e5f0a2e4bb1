/** What a pilot would do if nothing were shooting at it. */
import { clamp, type Point } from '../../core/maths.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, isOnField } from '../rules/field.ts';
import { isBoss, isTarget, kindOf, type Enemy, type Ship, type ShooterWorld } from '../rules/world.ts';

const HOME: Point = { x: FIELD_WIDTH / 2, y: FIELD_HEIGHT - 170 };
const SIDE_MARGIN = 40;
/** About the speed of the ship's shots, for leading a target. */
const SHOT_SPEED = 1300;
const LINED_UP_WITHIN = 40;
/** Things this wide are worth focused fire and the special weapon. */
const LARGE = 34;
/** As the pixels that the ship would fly to shoot it first. */
const WORTH = { blocksTheWay: 500, part: 160, large: 70, hidden: -900 };

export interface Intent extends Point {
  /** Whether something large is straight ahead. */
  readonly hasPrize: boolean;
}

function isHidden(world: ShooterWorld, ship: Ship, enemy: Enemy): boolean {
  return world.enemies.some((other) => {
    const isBetween = other.y > enemy.y && other.y < ship.y;
    return (
      isBetween && !isTarget(world, other) && Math.abs(other.x - enemy.x) < kindOf(world, other).halfWidth
    );
  });
}

function worthOf(world: ShooterWorld, ship: Ship, enemy: Enemy): number {
  const { halfWidth, body } = kindOf(world, enemy);
  const holdsWall = world.enemies.some(
    (part) => part.hull === enemy.id && kindOf(world, part).body === 'wall',
  );
  const reasons = [
    // The nearer row comes first.
    body === 'wall' || holdsWall ? WORTH.blocksTheWay + enemy.y : 0,
    enemy.hull === 0 ? 0 : WORTH.part,
    halfWidth > LARGE ? WORTH.large : 0,
    isHidden(world, ship, enemy) ? WORTH.hidden : 0,
  ];
  return reasons.reduce((sum, worth) => sum + worth) - Math.abs(enemy.x - ship.x);
}

function chooseTarget(world: ShooterWorld, ship: Ship): Enemy | undefined {
  const ahead = world.enemies.filter(
    (enemy) => isTarget(world, enemy) && isOnField(enemy.x, enemy.y, 0) && enemy.y < ship.y - LINED_UP_WITHIN,
  );
  const worths = ahead.map((enemy) => worthOf(world, ship, enemy));
  return ahead[worths.indexOf(Math.max(...worths))];
}

export function intend(world: ShooterWorld, ship: Ship): Intent {
  const target = chooseTarget(world, ship);
  const reachable = world.pickups.filter((pickup) => pickup.y > FIELD_HEIGHT * 0.6);
  const wanted = reachable.find((pickup) => pickup.kind !== 'gem') ?? (target ? undefined : reachable.at(0));
  if (wanted) return { x: wanted.x, y: Math.max(wanted.y, HOME.y - LINED_UP_WITHIN), hasPrize: false };
  if (!target) return { ...HOME, hasPrize: false };
  const lead = (target.vx * (ship.y - target.y)) / SHOT_SPEED;
  const isLarge = kindOf(world, target).halfWidth > LARGE || target.hull !== 0 || isBoss(world, target);
  return {
    x: clamp(target.x + lead, SIDE_MARGIN, FIELD_WIDTH - SIDE_MARGIN),
    y: HOME.y,
    hasPrize: isLarge && Math.abs(target.x - ship.x) < LINED_UP_WITHIN,
  };
}
