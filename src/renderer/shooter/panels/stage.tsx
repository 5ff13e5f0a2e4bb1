/** The panel at the top right: the way through the stage, or the boss that bars it. */
import type { JSX } from 'preact';
import { TICKS_PER_SECOND } from '../../../game/core/time.ts';
import {
  isBoss,
  kindOf,
  stageOf,
  type ReadonlyEnemy,
  type ReadonlyWorld,
} from '../../../game/shooter/rules/world.ts';
import { Meter } from '../../ui/widgets.tsx';
import { stageProgress } from '../goals.ts';
import { Strip } from './strip.tsx';

const BOSS_SEGMENTS = 20;
const PLATING_SEGMENTS = 6;
/** The last seconds of a phase. */
const URGENT_SECONDS = 10;

function conditionsOf({ weather: { wind, gravity, handling } }: ReadonlyWorld): string[] {
  const conditions = {
    '« Wind': wind.x < 0,
    'Wind »': wind.x > 0,
    [wind.y < 0 ? 'Updraught' : 'Headwind']: wind.x === 0 && wind.y !== 0,
    Gravity: gravity.x !== 0 || gravity.y !== 0,
    Heavy: handling === 'heavy',
  };
  return Object.entries(conditions).flatMap(([name, holds]) => (holds ? [name] : []));
}

function Boss({ world, boss }: { world: ReadonlyWorld; boss: ReadonlyEnemy }): JSX.Element {
  const { title, health, phases, plating, limit } = kindOf(world, boss);
  const seconds = Math.ceil((limit - boss.phaseAge) / TICKS_PER_SECOND);
  // In half segments, rounded up so that a boss that lives never shows an empty bar.
  const left = Math.ceil((2 * BOSS_SEGMENTS * boss.health) / health) / 2;
  // A call may add to the plating of its kind.
  const plated = boss.plating / Math.max(plating, boss.plating);
  return (
    <>
      <div class="strip tall">
        <div class="heading small">{title}</div>
        <div class="boss">
          <Meter label="Boss" look="magenta" value={left} max={BOSS_SEGMENTS} />
          {phases.map(({ below }) => (
            <b style={{ left: `${100 * below}%` }} />
          ))}
        </div>
      </div>
      {limit < Infinity && (
        <Strip label="Time" look={seconds <= URGENT_SECONDS ? 'alarm' : ''}>
          <b role="timer" class={seconds <= URGENT_SECONDS ? 'urgent' : ''}>
            {seconds}
          </b>
        </Strip>
      )}
      {boss.plating > 0 && (
        <Strip label="Plating" look="plating">
          <Meter
            label="Plating"
            look=""
            value={Math.ceil(PLATING_SEGMENTS * plated)}
            max={PLATING_SEGMENTS}
          />
        </Strip>
      )}
    </>
  );
}

function Way({ world, label }: Props): JSX.Element {
  const way = stageProgress(world);
  return (
    <div class="strip tall stage-card">
      {label !== null && <div class="label">{label}</div>}
      <div class="heading small">{stageOf(world).name}</div>
      {way && (
        <div class="way" role="progressbar" aria-label="Stage" aria-valuenow={Math.floor(100 * way.flown)}>
          <i style={{ width: `${Math.floor(100 * way.flown)}%` }} />
          {way.bosses.map((fraction) => (
            <b class={fraction < way.flown ? 'cyan' : 'magenta'} style={{ left: `${100 * fraction}%` }} />
          ))}
        </div>
      )}
    </div>
  );
}

interface Props {
  readonly world: ReadonlyWorld;
  readonly label: string | null;
}

export function StagePanel({ world, label }: Props): JSX.Element {
  const boss = world.enemies.find((enemy) => isBoss(world, enemy));
  const conditions = conditionsOf(world);
  return (
    <div class="panel at-stage">
      {boss ? <Boss world={world} boss={boss} /> : <Way world={world} label={label} />}
      {conditions.length > 0 && <div class="strip heading small orange">{conditions.join(' · ')}</div>}
    </div>
  );
}
