import type { JSX } from 'preact';
import { toTicks } from '../../game/core/time.ts';
import { MOST_AMMO, MOST_BOMBS } from '../../game/shooter/rules/pickups.ts';
import { isBoss, kindOf, stageOf, type ShooterWorld } from '../../game/shooter/rules/world.ts';
import { Prompted } from '../screens/caps.tsx';
import { Meter, Readout, spaced } from '../screens/widgets.tsx';

const MESSAGE_TICKS = toTicks(7);
const LOW_HULL = 2;
const BOSS_SEGMENTS = 40;

function conditionsOf({ weather }: ShooterWorld): string[] {
  const isActing = ({ x, y }: { x: number; y: number }): boolean => x !== 0 || y !== 0;
  const conditions = {
    Wind: isActing(weather.wind),
    Gravity: isActing(weather.gravity),
    Heavy: weather.handling === 'heavy',
  };
  return Object.entries(conditions).flatMap(([name, holds]) => (holds ? [name] : []));
}

function BossBar({ world }: { world: ShooterWorld }): JSX.Element | null {
  const boss = world.enemies.find((enemy) => isBoss(world, enemy));
  if (!boss) return null;
  const { title, health } = kindOf(world, boss);
  return (
    <div class="boss">
      <div class="label">{title}</div>
      <Meter
        label="Boss"
        look="magenta thin"
        value={Math.ceil((BOSS_SEGMENTS * boss.health) / health)}
        most={BOSS_SEGMENTS}
      />
    </div>
  );
}

/** The status bar stands beside the field, so that it never covers the action. */
export function ShooterHud({ world }: { world: ShooterWorld }): JSX.Element {
  const [ship] = world.ships;
  const kind = world.content.ships[ship.kind];
  const { message, messageAt, stage } = world.progress;
  const conditions = conditionsOf(world);
  return (
    <div class="shooter-hud">
      <div class="side left">
        <Readout label="Score">
          <div class="figure gold">{spaced(world.score)}</div>
        </Readout>
        <div class="stack">
          <Readout label="Hull">
            <Meter
              label="Hull"
              look={ship.hull <= LOW_HULL ? 'red urgent' : 'green'}
              value={ship.hull}
              most={kind.hull}
            />
          </Readout>
          <Readout label="Power">
            <Meter label="Power" look="cyan" value={ship.power + 1} most={kind.shot.length} />
          </Readout>
          <Readout label="Missiles">
            <Meter label="Missiles" look="orange" value={ship.ammo} most={MOST_AMMO} />
          </Readout>
          <Readout label="Bombs">
            <Meter label="Bombs" look="violet round" value={ship.bombs} most={MOST_BOMBS} />
          </Readout>
        </div>
      </div>
      <div class="field">
        <BossBar world={world} />
      </div>
      <div class="side right">
        <div class="stack">
          <Readout label={`Stage ${stage + 1}`}>
            <div class="heading">{stageOf(world).name}</div>
          </Readout>
          {conditions.length > 0 && <div class="heading orange">{conditions.join(' · ')}</div>}
        </div>
        {message !== '' && world.tick - messageAt < MESSAGE_TICKS && (
          <div class="message" role="status" key={messageAt}>
            <div class="label">Control</div>
            <Prompted text={message} scheme="shooter" />
          </div>
        )}
      </div>
    </div>
  );
}
