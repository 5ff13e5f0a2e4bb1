/** Overlays on the shooter's HUD: replay controls, practice hints and the resume countdown. */
import type { JSX, TargetedMouseEvent } from 'preact';
import { lerp } from '../../../game/core/maths.ts';
import { FIELD_HEIGHT, FIELD_WIDTH } from '../../../game/shooter/rules/field.ts';
import { ButtonPrompt, Prompted } from '../../ui/key-caps.tsx';
import { clockTime } from '../../ui/widgets.tsx';
import type { ShooterSession } from '../session.tsx';
import { REPLAY_BUTTONS, type ReplayViewer } from '../replay-viewer.ts';

type Control = keyof typeof REPLAY_BUTTONS;

/** Radii, in field pixels. */
const RING = { open: 220, closed: 50 };

function stateOf({ isPaused, isSeeking, replay, speed }: ReplayViewer): string {
  if (isSeeking) return 'Seeking…';
  if (replay.isOver) return 'The end';
  return isPaused ? `Tick ${replay.world.tick}` : `Replay ×${speed}`;
}

function Transport({ viewer }: { viewer: ReplayViewer }): JSX.Element {
  const { replay, isPaused } = viewer;
  const { world, tape, stageStarts } = replay;
  const percent = (tick: number): string => `${100 * viewer.fractionAt(tick)}%`;
  const seek = ({ offsetX, currentTarget, buttons }: TargetedMouseEvent<HTMLElement>): void => {
    if (buttons === 1) viewer.seekFraction(offsetX / currentTarget.clientWidth);
  };
  const key = (does: string, ...controls: Control[]): JSX.Element => (
    <span>
      {controls.map((control) => (
        <a onClick={() => viewer.perform(control)}>
          <ButtonPrompt buttons={REPLAY_BUTTONS[control]} />
        </a>
      ))}{' '}
      {does}
    </span>
  );
  return (
    <div class="transport">
      <div class="label orange">{stateOf(viewer)}</div>
      <div
        class="track"
        role="slider"
        aria-label="Time"
        aria-valuenow={world.tick}
        aria-valuemax={tape.lastTick}
        onMouseDown={seek}
        onMouseMove={seek}
      >
        <i class="checked" style={{ width: percent(replay.checkedTo) }} />
        <i style={{ width: percent(world.tick) }} />
        {stageStarts.slice(1).map((tick) => (
          <b style={{ left: percent(tick) }} />
        ))}
      </div>
      <div class="label">
        {clockTime(world.tick)} / {clockTime(tape.lastTick)}
      </div>
      <div class={`keys ${isPaused || replay.isOver ? '' : 'running'}`} key={viewer.speed}>
        {key(isPaused || replay.isOver ? 'Play' : 'Pause', 'pause')}
        {key(isPaused ? 'Step' : 'Skip', 'back', 'forward')}
        {key('Speed', 'slower', 'faster')}
        {stageStarts.length > 1 && key('Stage', 'previousStage', 'nextStage')}
        {world.outcome === 'playing' && key('Take over', 'takeOver')}
      </div>
    </div>
  );
}

/** A ring around each ship, which shrinks as the countdown runs out. */
function ShipRings({ session: { world, countIn } }: { session: ShooterSession }): JSX.Element {
  const ships = world.ships.filter(({ hull }) => hull > 0);
  return (
    <svg class="ship-rings" viewBox={`0 0 ${FIELD_WIDTH} ${FIELD_HEIGHT}`}>
      {ships.map(({ x, y }) => (
        <circle cx={x} cy={y} r={lerp(RING.closed, RING.open, countIn.left)} />
      ))}
    </svg>
  );
}

function PracticeNote({
  session: { isWaitingForPlayer, isRewinding },
}: {
  session: ShooterSession;
}): JSX.Element {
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

export function SessionOverlay({ session }: { session: ShooterSession }): JSX.Element {
  const { viewer, rewinder, isFrozen, isWaitingForPlayer, run } = session;
  if (viewer) return <Transport viewer={viewer} />;
  return (
    <>
      {isFrozen && <ShipRings session={session} />}
      {isFrozen && !isWaitingForPlayer && <div class="get-ready heading">Ready</div>}
      {rewinder && run.tape?.isPractice && <PracticeNote session={session} />}
    </>
  );
}
