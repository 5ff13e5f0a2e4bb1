/** Which parts of the HUD matter at the moment. Each appears when it changes, and goes a little later. */
import { toTicks } from '../../../game/core/time.ts';
import { regionAt } from '../../../game/exile/rules/content.ts';
import { currentRoom, goalsOf } from '../../../game/exile/rules/journal.ts';
import { healthOf, type ReadonlyExplorer } from '../../../game/exile/rules/things/thing.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';

export type GaugeName = 'suit' | 'jets' | 'weapon' | 'pockets' | 'marks' | 'goal' | 'region';

const STAYS = { gauge: toTicks(2.5), words: toTicks(7) };
/** Ordinary flight and a few shots leave these fuller than this, and show no gauge. */
const WORTH_SHOWING = 0.7;

export function goalsAt(world: ReadonlyWorld, explorer: ReadonlyExplorer): string[] {
  const goal = currentRoom(world, explorer)?.goal;
  return goal ? [goal] : goalsOf(world);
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
    this.note('suit', explorer.fullHealth, healthOf(explorer) < 1);
    this.note('jets', '', jets < WORTH_SHOWING);
    this.note('weapon', weapon ?? '', charge < WORTH_SHOWING);
    this.note('pockets', pockets.map((thing) => thing?.id).join(), false);
    this.note('marks', marks.at(0)?.madeAt ?? 0, false);
    this.note('goal', goalsAt(world, explorer).join(), !this.latest.has('goal'), STAYS.words);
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
