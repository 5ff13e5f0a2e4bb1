/**
 * The second pilot in a cave that was made for one. It follows the leader between puzzles, waits outside each, shoots
 * at pests and bosses, and revives the leader.
 */
import { isInside } from '../../core/area.ts';
import { NO_INPUT, type Input } from '../../core/input.ts';
import { distance, type Point } from '../../core/maths.ts';
import { bossInFight, phaseOf } from '../rules/bosses/boss.ts';
import type { Room } from '../rules/content.ts';
import { isSolved } from '../rules/puzzles.ts';
import { isHeldByScene } from '../rules/scenes/scene.ts';
import type { ReadonlyThing } from '../rules/things/thing.ts';
import { ACTION } from '../rules/world.ts';
import { press } from './hands.ts';
import { shooting, type Pilot } from './pilot.ts';

/** In tiles: between the places on the leader's trail, and from the leader when it gives up flying and teleports. */
const CRUMB_SPACING = 1.5;
const LEFT_BEHIND = 24;
/** It follows this many places back. */
const CRUMBS = 4;
/** In tiles: it keeps this far from a puzzle, so that it lures nothing there. */
const KEEPS_OFF = 4;

export class Wingman {
  /** Where the leader has been, oldest first. */
  private trail: Point[] = [];

  constructor(
    readonly pilot: Pilot,
    private readonly leader: Pilot,
  ) {}

  nextInput(): Input {
    const { world, explorer, hands } = this.pilot;
    this.extendTrail();
    if (isHeldByScene(world, explorer)) return { ...NO_INPUT, held: hands.tap(ACTION.use) };
    const giant = bossInFight(world, this.leader.explorer);
    return this.pilot.helpPartner() ?? (giant ? this.fight(giant) : this.follow());
  }

  private extendTrail(): void {
    const { x, y, warpedAt } = this.leader.explorer;
    if (warpedAt >= this.pilot.world.tick - 1) this.trail = [];
    const last = this.trail.at(-1);
    if (!last || distance(last, { x, y }) > CRUMB_SPACING)
      this.trail = [...this.trail, { x, y }].slice(-CRUMBS);
  }

  private fight(giant: ReadonlyThing): Input {
    const { world, explorer, hands, fighter } = this.pilot;
    const arena = phaseOf(world, giant);
    if (isInside(arena, explorer)) return fighter.perform(shooting(giant, 'blaster', []), arena);
    return isInside(arena, this.leader.explorer) ? hands.goToPartner() : NO_INPUT;
  }

  private isClearOfPuzzles(place: Point): boolean {
    const { world } = this.pilot;
    const isAtStake = ({ id, solution, fight, hints }: Room): boolean =>
      (solution.length > 0 || hints.length > 0) && !fight && !isSolved(world, id);
    return !world.content.rooms.some((room) => isInside(room, place, KEEPS_OFF) && isAtStake(room));
  }

  private follow(): Input {
    const { explorer, navigator, hands } = this.pilot;
    const lead = this.leader.explorer;
    const [goal] = this.trail;
    const mayFollow = this.trail.length === CRUMBS && !this.leader.route.move && this.isClearOfPuzzles(goal);
    if (!mayFollow) return this.pilot.defending({ x: 0, y: 0 });
    if (distance(explorer, goal) < LEFT_BEHIND) return this.pilot.defending(navigator.flyTo(goal, true));
    return this.isClearOfPuzzles(lead) && lead.health > 0 ? hands.goToPartner() : press({ x: 0, y: 0 });
  }
}
