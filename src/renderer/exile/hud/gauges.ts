/** Which parts of the HUD matter at the moment. Each appears when it changes, and goes a little later. */
import { toTicks } from '../../../game/core/time.ts';
import { regionAt } from '../../../game/exile/rules/content.ts';
import { isRoused, unrestOf } from '../../../game/exile/rules/expedition/clamour.ts';
import { rescuesLeft } from '../../../game/exile/rules/expedition/expedition.ts';
import { currentRoom, goalsOf } from '../../../game/exile/rules/journal.ts';
import { isHeldByScene } from '../../../game/exile/rules/scenes/scene.ts';
import { healthOf, type ReadonlyExplorer } from '../../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { nearestGoalsOf } from './goals.ts';

export type GaugeName =
  'suit' | 'jets' | 'weapon' | 'pockets' | 'marks' | 'rescues' | 'unrest' | 'perks' | 'goal' | 'region';

export const UNREST_SEGMENTS = 14;

const STAYS = { gauge: toTicks(2.5), words: toTicks(7) };
/** Ordinary flight and a few shots leave these fuller than this, and show no gauge. */
const WORTH_SHOWING = 0.7;

/** The room's own goal, or else the nearest of the cave's. The journal has them all. */
export function goalsAt(world: ReadonlyWorld, explorer: ReadonlyExplorer): string[] {
  const goal = currentRoom(world, explorer)?.goal;
  if (goal) return [goal];
  const nearest = nearestGoalsOf(world, explorer);
  const more = goalsOf(world).length - nearest.length;
  return more > 0 ? [...nearest, `and ${more} more: {map}`] : nearest;
}

export class Gauges {
  private readonly latest = new Map<GaugeName, { value: string | number; until: number }>();

  constructor(
    private readonly world: ReadonlyWorld,
    private readonly explorer: ReadonlyExplorer,
  ) {}

  matters(name: GaugeName): boolean {
    return this.world.tick < (this.latest.get(name)?.until ?? 0);
  }

  update(): void {
    const { world, explorer } = this;
    const { jets, charge, weapon, pockets, marks } = explorer.suit;
    // A suit may stay a little damaged for a long time.
    this.note('suit', `${explorer.health} ${explorer.fullHealth}`, healthOf(explorer) < WORTH_SHOWING);
    this.note('jets', '', jets < WORTH_SHOWING);
    this.note('weapon', weapon ?? '', charge < WORTH_SHOWING);
    this.note('pockets', pockets.map((thing) => thing?.id).join(), pockets.some(Boolean));
    this.note('marks', marks.at(0)?.madeAt ?? 0, false);
    const isNew = !this.latest.has('perks');
    this.note('rescues', rescuesLeft(world), isNew || healthOf(explorer) < WORTH_SHOWING, STAYS.words);
    this.note('unrest', Math.floor(unrestOf(world) * UNREST_SEGMENTS), isNew || isRoused(world), STAYS.words);
    this.note('perks', explorer.suit.perks.length, isNew, STAYS.words);
    const goals = currentRoom(world, explorer)?.goal ?? goalsOf(world).join();
    // A scene hides the goal, which is often new by the time that it ends.
    this.note('goal', goals, !this.latest.has('goal') || isHeldByScene(world, explorer), STAYS.words);
    this.note('region', regionAt(world.content, explorer).name, !this.latest.has('region'), STAYS.words);
  }

  private note(name: GaugeName, value: string | number, isUrgent: boolean, ticks = STAYS.gauge): void {
    const before = this.latest.get(name) ?? { value, until: 0 };
    this.latest.set(name, {
      value,
      until: isUrgent || value !== before.value ? this.world.tick + ticks : before.until,
    });
  }
}
