/** Target selection: where a pilot would go if nothing were shooting at it. */
import { clamp, type Point } from '../../core/maths.ts';
import { isSubmerged } from '../rules/enemies/enemy-state.ts';
import { FIELD_HEIGHT, FIELD_WIDTH, isOnField } from '../rules/field.ts';
import { isBoss, isTarget, kindOf, type Enemy, type Ship, type ShooterWorld } from '../rules/world.ts';

const HOME: Point = { x: FIELD_WIDTH / 2, y: FIELD_HEIGHT - 170 };
const SIDE_MARGIN = 40;
/** About the speed of the ship's shots, for leading a target. */
const SHOT_SPEED = 1300;
const LINED_UP_WITHIN = 40;
/** Enemies with a half-width above this are worth focused fire and the special weapon. */
const LARGE = 34;
/** Target priorities, in pixels: how far the ship would fly to shoot such an enemy first. */
const PRIORITY = { blocksTheWay: 500, part: 160, large: 70, hidden: -900, plated: -200 };

export interface Intent extends Point {
  /** Whether something large is straight ahead. */
  readonly hasLargeTarget: boolean;
}

function isHidden(world: ShooterWorld, ship: Ship, enemy: Enemy): boolean {
  return world.enemies.some((other) => {
    const isBetween = other.y > enemy.y && other.y < ship.y;
    return (
      isBetween &&
      kindOf(world, other).isArmoured &&
      Math.abs(other.x - enemy.x) < kindOf(world, other).halfWidth
    );
  });
}

function priorityOf(world: ShooterWorld, ship: Ship, enemy: Enemy): number {
  const { halfWidth, body } = kindOf(world, enemy);
  const holdsWall = world.enemies.some(
    (part) => part.hull === enemy.id && kindOf(world, part).body === 'wall',
  );
  const reasons = [
    // The nearer row comes first.
    body === 'wall' || holdsWall ? PRIORITY.blocksTheWay + enemy.y : 0,
    enemy.hull === 0 ? 0 : PRIORITY.part,
    halfWidth > LARGE ? PRIORITY.large : 0,
    enemy.plating > 0 ? PRIORITY.plated : 0,
    isHidden(world, ship, enemy) ? PRIORITY.hidden : 0,
  ];
  return reasons.reduce((sum, priority) => sum + priority) - Math.abs(enemy.x - ship.x);
}

function chooseTarget(world: ShooterWorld, ship: Ship): Enemy | undefined {
  const ahead = world.enemies.filter(
    (enemy) =>
      isTarget(world, enemy) &&
      !isSubmerged(enemy) &&
      isOnField(enemy.x, enemy.y, 0) &&
      enemy.y < ship.y - LINED_UP_WITHIN,
  );
  const priorities = ahead.map((enemy) => priorityOf(world, ship, enemy));
  return ahead[priorities.indexOf(Math.max(...priorities))];
}

export function chooseIntent(world: ShooterWorld, ship: Ship): Intent {
  const target = chooseTarget(world, ship);
  const reachable = world.pickups.filter((pickup) => pickup.y > FIELD_HEIGHT * 0.6);
  const wanted = reachable.find((pickup) => pickup.kind !== 'gem') ?? (target ? undefined : reachable.at(0));
  if (wanted) return { x: wanted.x, y: Math.max(wanted.y, HOME.y - LINED_UP_WITHIN), hasLargeTarget: false };
  if (!target) return { ...HOME, hasLargeTarget: false };
  const lead = (target.vx * (ship.y - target.y)) / SHOT_SPEED;
  const isLarge = kindOf(world, target).halfWidth > LARGE || target.hull !== 0 || isBoss(world, target);
  return {
    x: clamp(target.x + lead, SIDE_MARGIN, FIELD_WIDTH - SIDE_MARGIN),
    y: HOME.y,
    hasLargeTarget: isLarge && Math.abs(target.x - ship.x) < LINED_UP_WITHIN,
  };
}
