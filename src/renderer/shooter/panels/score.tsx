/** The panel at the top left: the score, or on the test range what is being tried. */
import type { JSX } from 'preact';
import { HIGHEST_MULTIPLIER, multiplierOf, nerveProgress } from '../../../game/shooter/rules/score.ts';
import type { Fitting } from '../../../game/shooter/rules/tow/rig.ts';
import type { ReadonlyWorld } from '../../../game/shooter/rules/world.ts';
import { MENU_BUTTONS } from '../../input/buttons.ts';
import { ButtonPrompt } from '../../ui/key-caps.tsx';
import { Meter, spaced } from '../../ui/widgets.tsx';
import { Strip } from './strip.tsx';

const NERVE_SEGMENTS = 5;

export function ScorePanel({ world, toBeat }: { world: ReadonlyWorld; toBeat: number }): JSX.Element {
  const { score, isAssisted } = world;
  const multiplier = multiplierOf(world);
  const filled = multiplier === HIGHEST_MULTIPLIER ? NERVE_SEGMENTS : nerveProgress(world) * NERVE_SEGMENTS;
  return (
    <div class="panel at-score">
      <div class="strip tall">
        <div class="figure gold">{spaced(score)}</div>
        {isAssisted && <div class="label">Assisted</div>}
        {toBeat > 0 && (
          <div class={`label ${score > toBeat ? 'gold' : ''}`}>
            {score > toBeat ? (
              'New best'
            ) : (
              <>
                Best <span class="whole">{spaced(toBeat)}</span>
              </>
            )}
          </div>
        )}
      </div>
      <Strip label="Nerve" look="nerve">
        <Meter label="Nerve" look="gold" value={Math.ceil(filled)} max={NERVE_SEGMENTS} />
        <b class={multiplier > 1 ? 'gold' : 'aside'} key={multiplier}>
          ×{multiplier}
        </b>
      </Strip>
    </div>
  );
}

export function TrialPanel({ fitting }: { fitting: Fitting }): JSX.Element {
  return (
    <div class="panel at-score">
      <div class="strip tall">
        <div class="heading small gold">{fitting.title}</div>
        <p>{fitting.about}</p>
      </div>
      <Strip label="Hangar">
        <ButtonPrompt buttons={MENU_BUTTONS.pause} />
      </Strip>
    </div>
  );
}
