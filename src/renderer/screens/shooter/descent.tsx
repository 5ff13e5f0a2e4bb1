import type { JSX } from 'preact';
import type { ShooterWorld } from '../../../game/shooter/rules/world.ts';
import type { Art } from '../../graphics/art.ts';
import { Icon } from '../icon.tsx';

/** The stages of a run as layers over the planet, with the ship at the one that it faces. */
export function Descent({ art, world }: { art: Art; world: ShooterWorld }): JSX.Element {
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
