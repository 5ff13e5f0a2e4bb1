import type { JSX } from 'preact';
import { clamp } from '../../../game/core/maths.ts';
import type { ReadonlyWorld } from '../../../game/shooter/rules/world.ts';
import type { Art } from '../../graphics/art.ts';
import { Icon } from '../../ui/icon.tsx';

/** Of a longer run, only so many stages are listed, round the next one. */
const MOST_LISTED = 6;

/** The run's stages as a list of layers above the planet, with the ship's icon at the next stage to clear. */
export function Descent({ art, world }: { art: Art; world: ReadonlyWorld }): JSX.Element {
  const { content, progress, ships } = world;
  const cleared = progress.stage + Number(progress.clearedAt !== null);
  const first = clamp(cleared - MOST_LISTED / 2, 0, Math.max(0, content.stages.length - MOST_LISTED));
  const listed = [...content.stages.entries()].slice(first, first + MOST_LISTED);
  const ship = <Icon art={art} name={`shooter/${ships[0].kind}`} />;
  return (
    <ol class="descent">
      {listed.map(([stage, { name }]) => (
        <li class={stage < cleared ? 'cleared' : ''} aria-current={stage === cleared ? 'step' : undefined}>
          <span>{stage === cleared && ship}</span>
          {name}
        </li>
      ))}
      {first + MOST_LISTED >= content.stages.length && (
        <li class="planet">
          <span>{cleared === content.stages.length && ship}</span>
          Farfall
        </li>
      )}
    </ol>
  );
}
