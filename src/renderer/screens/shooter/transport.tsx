/** What lies over the shooter's HUD in a replay, in practice, and while a fight is held still. */
import type { JSX, TargetedMouseEvent } from 'preact';
import { lerp } from '../../../game/core/maths.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../../game/shooter/rules/field.ts';
import type { Session } from '../../app/session.ts';
import { VIEWING_BUTTONS, type Viewing } from '../../app/viewing.ts';
import { CapAmong, Prompted } from '../caps.tsx';
import { clockTime } from '../widgets.tsx';

type Control = keyof typeof VIEWING_BUTTONS;

/** Radii, in the field's pixels. */
const RING = { open: 220, closed: 50 };

function stateOf({ isPaused, replay, speed }: Viewing): string {
  if (replay.isOver) return 'The end';
  return isPaused ? `Tick ${replay.world.tick}` : `Replay ×${speed}`;
}

function Transport({ viewing }: { viewing: Viewing }): JSX.Element {
  const { replay, isPaused, stageStarts } = viewing;
  const { world, tape } = replay;
  const percent = (tick: number): string => `${100 * viewing.shareAt(tick)}%`;
  const seek = ({ offsetX, currentTarget, buttons }: TargetedMouseEvent<HTMLElement>): void => {
    if (buttons === 1) viewing.seekShare(offsetX / currentTarget.clientWidth);
  };
  const key = (does: string, ...controls: Control[]): JSX.Element => (
    <span>
      {controls.map((control) => (
        <a onClick={() => viewing.work(control)}>
          <CapAmong buttons={VIEWING_BUTTONS[control]} />
        </a>
      ))}{' '}
      {does}
    </span>
  );
  return (
    <div class="transport">
      <div class="label orange">{stateOf(viewing)}</div>
      <div
        class="track"
        role="slider"
        aria-label="Time"
        aria-valuenow={world.tick}
        aria-valuemax={tape.lastTick}
        onMouseDown={seek}
        onMouseMove={seek}
      >
        <i style={{ width: percent(world.tick) }} />
        {stageStarts.slice(1).map((tick) => (
          <b style={{ left: percent(tick) }} />
        ))}
      </div>
      <div class="label">
        {clockTime(world.tick)} / {clockTime(tape.lastTick)}
      </div>
      <div class={`keys ${isPaused || replay.isOver ? '' : 'running'}`} key={viewing.speed}>
        {key(isPaused || replay.isOver ? 'Play' : 'Pause', 'pause')}
        {key(isPaused ? 'Step' : 'Skip', 'back', 'forward')}
        {key('Speed', 'slower', 'faster')}
        {stageStarts.length > 1 && key('Stage', 'previousStage', 'nextStage')}
        {world.outcome === 'playing' && key('Take over', 'takeOver')}
      </div>
    </div>
  );
}

/** A ring about each ship, which closes in as the count runs out. */
function ShipRings({ session: { run, countIn } }: { session: Session }): JSX.Element {
  const ships = run.world.mode === 'shooter' ? run.world.ships.filter(({ hull }) => hull > 0) : [];
  return (
    <svg class="ship-rings" viewBox={`0 0 ${FIELD_WIDTH} ${FIELD_HEIGHT}`}>
      {ships.map(({ x, y }) => (
        <circle cx={x} cy={y} r={lerp(RING.closed, RING.open, countIn.left)} />
      ))}
    </svg>
  );
}

function PracticeNote({ session: { isWaitingForPlayer, isRewinding } }: { session: Session }): JSX.Element {
  const text = isWaitingForPlayer
    ? 'The ship is yours. Move or fire to go on.'
    : 'Practice. Hold {rewind} to rewind.';
  return (
    <div class={`practice ${isRewinding ? 'rewinding' : ''}`}>
      <span class={isWaitingForPlayer ? 'message' : 'aside'}>
        <Prompted text={isRewinding ? '« Rewinding' : text} scheme="shooter" />
      </span>
    </div>
  );
}

export function SessionOverlay({ session }: { session: Session }): JSX.Element {
  const { viewing, rewinder, isHeldStill, isWaitingForPlayer, run } = session;
  if (viewing) return <Transport viewing={viewing} />;
  return (
    <>
      {isHeldStill && <ShipRings session={session} />}
      {isHeldStill && !isWaitingForPlayer && <div class="get-ready heading">Ready</div>}
      {rewinder && run.tape?.isPractice && <PracticeNote session={session} />}
    </>
  );
}
