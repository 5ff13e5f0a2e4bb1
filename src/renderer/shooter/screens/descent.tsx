import type { JSX } from 'preact';
import type { ReadonlyWorld } from '../../../game/shooter/rules/world.ts';
import type { Art } from '../../graphics/art.ts';
import { Icon } from '../../ui/icon.tsx';

/** The run's stages as a list of layers above the planet, with the ship's icon at the next stage to clear. */
export function Descent({ art, world }: { art: Art; world: ReadonlyWorld }): JSX.Element {
  const { content, progress, ships } = world;
  const cleared = progress.stage + Number(progress.clearedAt !== null);
  const ship = <Icon art={art} name={`shooter/${ships[0].kind}`} />;
  return (
    <ol class="descent">
      {content.stages.map(({ name }, stage) => (
        <li class={stage < cleared ? 'cleared' : ''} aria-current={stage === cleared ? 'step' : undefined}>
          <span>{stage === cleared && ship}</span>
          {name}
        </li>
      ))}
      <li class="planet">
        <span>{cleared === content.stages.length && ship}</span>
        Farfall
      </li>
    </ol>
  );
}
