import type { JSX } from 'preact';
import type { Contest } from '../../game/core/mode.ts';
import { toTicks } from '../../game/core/time.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../game/shooter/rules/field.ts';
import type { Fitting } from '../../game/shooter/rules/tow/rig.ts';
import type { ReadonlyWorld } from '../../game/shooter/rules/world.ts';
import { Prompted } from '../ui/key-caps.tsx';
import { spaced } from '../ui/widgets.tsx';
import { Banner } from './banner.tsx';
import type { Pictures } from './hangar/icons.tsx';
import { ScorePanel, TrialPanel } from './panels/score.tsx';
import { ShipPanel, StoresPanel } from './panels/ship.tsx';
import { StagePanel } from './panels/stage.tsx';
import type { Popup } from './popups.ts';
import { stageLabel, stageNumber } from './stage-label.ts';
import { isInDanger } from './trails.ts';

const MESSAGE_TICKS = toTicks(7);
/** How far a popup rises, as a fraction of the field's height. */
const POPUP_RISE = 0.04;

function Points({ popup: { x, y, points, multiplier, label, spent } }: { popup: Popup }): JSX.Element {
  const style = {
    left: `${100 * Math.min(0.88, Math.max(0.12, x / FIELD_WIDTH))}%`,
    top: `${100 * (Math.max(0.1, y / FIELD_HEIGHT) - POPUP_RISE * spent)}%`,
    opacity: 0.9 * (1 - spent ** 3),
  };
  const scored =
    multiplier > 1 ? `${spaced(Math.round(points / multiplier))} ×${multiplier}` : spaced(points);
  return (
    <div class={`points ${label?.colour ?? 'gold'}`} style={style}>
      {label?.text ?? scored}
    </div>
  );
}

function Radio({ world }: { world: ReadonlyWorld }): JSX.Element | null {
  const { message } = world.progress;
  if (message === null || world.tick - message.at >= MESSAGE_TICKS) return null;
  return (
    <div class={`message at-radio ${message.isStranger ? 'stranger' : ''}`} role="status" key={message.at}>
      <div class="label">{message.voice}</div>
      <Prompted text={message.text} scheme="shooter" />
    </div>
  );
}

interface Props {
  readonly deps: Pictures;
  readonly world: ReadonlyWorld;
  readonly popups: readonly Popup[];
  /** 0 when there is no score to beat. */
  readonly toBeat?: number;
  readonly contest?: Contest;
  /** On the test range, the fitting that is being tried. */
  readonly trial?: Fitting;
}

/** The panels and radio messages are outside the field, so that they never cover the action. */
export function ShooterHud({ deps, world, popups, toBeat = 0, contest, trial }: Props): JSX.Element {
  const isPair = world.ships.length > 1;
  const stores = <StoresPanel deps={deps} world={world} isTrial={trial !== undefined} />;
  return (
    <div class={`shooter-hud ${isPair ? 'pair' : ''}`}>
      <div class={`field ${world.ships.some(isInDanger) ? 'in-danger' : ''}`}>
        <Banner world={world} number={stageNumber(world, contest)} />
        {popups.map((popup) => (
          <Points popup={popup} />
        ))}
      </div>
      <div class="side left">
        {trial ? <TrialPanel fitting={trial} /> : <ScorePanel world={world} toBeat={toBeat} />}
        {isPair && stores}
        <ShipPanel deps={deps} world={world} player={0} />
      </div>
      <div class="side right">
        <StagePanel world={world} label={stageLabel(world, contest)} />
        <Radio world={world} />
        {isPair ? <ShipPanel deps={deps} world={world} player={1} /> : stores}
      </div>
    </div>
  );
}
