import type { JSX } from 'preact';
import { bossSpecOf, ceilingOf, floorOf, phasesOf } from '../../../game/exile/rules/bosses/boss.ts';
import { healthOf, type ReadonlyThing } from '../../../game/exile/rules/things/thing.ts';
import { clamp } from '../../../game/core/maths.ts';
import type { ExileView } from '../exile-view.ts';
import { Panel } from './panel.tsx';

/** One length of bar for each phase, the last on the left. */
export function BossBar({ view, giant }: { view: ExileView; giant: ReadonlyThing }): JSX.Element {
  const { world } = view;
  const phases = phasesOf(world, giant);
  const { title } = bossSpecOf(world, giant);
  const fractions = phases.map((phase, index) =>
    clamp((healthOf(giant) - floorOf(phase)) / (ceilingOf(phases, index) - floorOf(phase)), 0, 1),
  );
  return (
    <Panel
      view={view}
      class="boss-bar"
      role="meter"
      aria-label={title}
      aria-valuenow={Math.round(100 * healthOf(giant))}
    >
      <div class="label">{title}</div>
      <div class="phases">
        {fractions.toReversed().map((fraction) => (
          <i style={{ '--left': fraction }} />
        ))}
      </div>
    </Panel>
  );
}
