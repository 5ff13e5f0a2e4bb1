import type { ComponentChild, JSX } from 'preact';
import { toTicks } from '../../game/core/time.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../game/shooter/rules/field.ts';
import { MAX_AMMO, MAX_BOMBS } from '../../game/shooter/rules/ships/pickups.ts';
import { HIGHEST_MULTIPLIER, multiplierOf, nerveProgress } from '../../game/shooter/rules/score.ts';
import {
  isBoss,
  kindOf,
  shipKindOf,
  stageOf,
  type Ship,
  type ReadonlyWorld,
} from '../../game/shooter/rules/world.ts';
import { Prompted } from '../ui/key-caps.tsx';
import { Meter, Readout, spaced } from '../ui/widgets.tsx';
import { Banner } from './banner.tsx';
import { isWholeRun, stageProgress } from './goals.ts';
import type { Popup } from './popups.ts';
import { isInDanger } from './trails.ts';

const MESSAGE_TICKS = toTicks(7);
const BOSS_SEGMENTS = 40;
const NERVE_SEGMENTS = 5;
/** How far a popup rises, as a fraction of the field's height. */
const POPUP_RISE = 0.04;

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

function BossBar({ world }: { world: ReadonlyWorld }): JSX.Element | null {
  const boss = world.enemies.find((enemy) => isBoss(world, enemy));
  if (!boss) return null;
  const { title, health, phases } = kindOf(world, boss);
  return (
    <div class="boss">
      <div class="label">{title}</div>
      <Meter
        label="Boss"
        look="magenta thin"
        value={Math.ceil((BOSS_SEGMENTS * boss.health) / health)}
        max={BOSS_SEGMENTS}
      />
      {phases.map(({ below }) => (
        <b style={{ left: `${100 * below}%` }} />
      ))}
    </div>
  );
}

function ShipStatus({
  world,
  ship,
  player,
}: {
  world: ReadonlyWorld;
  ship: Ship;
  player: number;
}): JSX.Element {
  const { hull, shot, special } = shipKindOf(world, ship);
  const hullLabel = world.ships.length > 1 ? `Hull ${player + 1}` : 'Hull';
  // Two players may use different devices, but prompts can show only one, so leave them out.
  const withButton = (name: string, action: string): ComponentChild =>
    world.ships.length > 1 ? name : <Prompted text={`${name} {${action}}`} scheme="shooter" />;
  return (
    <div class={`stack ${world.ships.length > 1 ? 'tight' : ''}`}>
      <Readout label={ship.hull > 0 ? hullLabel : 'Lost'}>
        <Meter
          label={hullLabel}
          look={isInDanger(ship) ? 'red urgent' : 'green'}
          value={ship.hull}
          max={hull}
        />
      </Readout>
      {player === 0 && (
        <Readout label="Power">
          <Meter label="Power" look="cyan" value={ship.power + 1} max={shot.length} />
        </Readout>
      )}
      <Readout label={withButton(special.name, 'special')}>
        <Meter label={special.name} look="orange" value={ship.ammo} max={MAX_AMMO} />
      </Readout>
      <Readout label={withButton('Bombs', 'bomb')}>
        <Meter
          label="Bombs"
          look={`violet round ${isInDanger(ship) ? 'urgent' : ''}`}
          value={ship.bombs}
          max={MAX_BOMBS}
        />
      </Readout>
    </div>
  );
}

function Score({ world }: { world: ReadonlyWorld }): JSX.Element {
  const multiplier = multiplierOf(world);
  const filled = multiplier === HIGHEST_MULTIPLIER ? NERVE_SEGMENTS : nerveProgress(world) * NERVE_SEGMENTS;
  return (
    <div class="stack tight">
      <Readout label={world.isAssisted ? 'Assisted' : 'Score'}>
        <div class="figure gold">{spaced(world.score)}</div>
      </Readout>
      <div class="nerve">
        <div class="label">Nerve</div>
        <div class={`figure ${multiplier > 1 ? 'gold' : 'aside'}`} key={multiplier}>
          ×{multiplier}
        </div>
        <Meter label="Nerve" look="gold thin" value={Math.ceil(filled)} max={NERVE_SEGMENTS} />
      </div>
    </div>
  );
}

function StageCard({ world }: { world: ReadonlyWorld }): JSX.Element {
  const { content, progress } = world;
  const way = stageProgress(world);
  return (
    <Readout label={isWholeRun(world) ? `Stage ${progress.stage + 1}/${content.stages.length}` : 'Stage'}>
      <div class="heading small">{stageOf(world).name}</div>
      {way && (
        <div class="way" role="progressbar" aria-label="Stage" aria-valuenow={Math.floor(100 * way.flown)}>
          <i style={{ width: `${Math.floor(100 * way.flown)}%` }} />
          {way.bosses.map((fraction) => (
            <b class={fraction < way.flown ? 'cyan' : 'magenta'} style={{ left: `${100 * fraction}%` }} />
          ))}
        </div>
      )}
    </Readout>
  );
}

function Best({ score, toBeat }: { score: number; toBeat: number }): JSX.Element {
  const isBeaten = score > toBeat;
  return (
    <Readout label={isBeaten ? 'New best' : 'Best'}>
      <div class={`heading ${isBeaten ? 'gold' : ''}`}>{spaced(Math.max(score, toBeat))}</div>
    </Readout>
  );
}

function Points({ popup: { x, y, points, multiplier, supply, spent } }: { popup: Popup }): JSX.Element {
  const style = {
    left: `${100 * Math.min(0.88, Math.max(0.12, x / FIELD_WIDTH))}%`,
    top: `${100 * (Math.max(0.1, y / FIELD_HEIGHT) - POPUP_RISE * spent)}%`,
    opacity: 0.9 * (1 - spent ** 3),
  };
  const scored =
    multiplier > 1 ? `${spaced(Math.round(points / multiplier))} ×${multiplier}` : spaced(points);
  return (
    <div class={`points ${supply?.colour ?? 'gold'}`} style={style}>
      {supply ? `+ ${supply.name}` : scored}
    </div>
  );
}

interface Props {
  readonly world: ReadonlyWorld;
  readonly popups: readonly Popup[];
  /** 0 when there is no score to beat. */
  readonly toBeat: number;
}

/** The status bars and radio messages are beside the field, so that they never cover the action. */
export function ShooterHud({ world, popups, toBeat }: Props): JSX.Element {
  const [first, second] = [world.ships[0], world.ships.at(1)];
  const { message } = world.progress;
  const isSpeaking = message !== null && world.tick - message.at < MESSAGE_TICKS;
  const conditions = conditionsOf(world);
  return (
    <div class="shooter-hud">
      <div class="side left">
        <Score world={world} />
        <ShipStatus world={world} ship={first} player={0} />
      </div>
      <div class={`field ${world.ships.some(isInDanger) ? 'in-danger' : ''}`}>
        <BossBar world={world} />
        <Banner world={world} />
        {popups.map((popup) => (
          <Points popup={popup} />
        ))}
      </div>
      <div class={`side right ${isSpeaking && second ? 'crowded' : ''}`}>
        <div class="stack tight">
          <StageCard world={world} />
          {toBeat > 0 && <Best score={world.score} toBeat={toBeat} />}
          {conditions.length > 0 && <div class="heading orange">{conditions.join(' · ')}</div>}
        </div>
        <div class="stack tight">
          {isSpeaking && (
            <div class={`message ${message.isStranger ? 'stranger' : ''}`} role="status" key={message.at}>
              <div class="label">{message.voice}</div>
              <Prompted text={message.text} scheme="shooter" />
            </div>
          )}
          {second && <ShipStatus world={world} ship={second} player={1} />}
        </div>
      </div>
    </div>
  );
}
