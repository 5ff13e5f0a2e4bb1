/** The pictures of fittings and of salvage, for the hangar, the tally and the HUD. */
import type { JSX } from 'preact';
import type { Fitting } from '../../../game/shooter/rules/tow/rig.ts';
import { Icon } from '../../ui/icon.tsx';
import { spaced } from '../../ui/widgets.tsx';
import type { Needs } from '../../play/services.ts';
import { readShooterArt } from '../shooter-art.ts';

export type Pictures = Needs<'art' | 'content'>;

/** A sprite this many times as wide as it is high is a pair, with a piece for each wing. An icon shows one of them. */
const PAIRED = 2.5;

/** A fitting that the art no longer has, as in an old replay, is left out. */
export function FittingIcon({ deps, fitting }: { deps: Pictures; fitting: Fitting }): JSX.Element | null {
  const { fittings } = readShooterArt(deps.content);
  if (!Object.hasOwn(fittings, fitting.name)) return null;
  const [{ sprite }] = fittings[fitting.name].parts;
  const { width, height } = deps.art.get(sprite);
  return (
    <span class={`fitting-icon ${width > PAIRED * height ? 'paired' : ''}`}>
      <Icon art={deps.art} name={sprite} />
    </span>
  );
}

export function Salvage({ deps, amount }: { deps: Needs<'art'>; amount: number }): JSX.Element {
  return (
    <span class="salvage">
      <Icon art={deps.art} name="shooter/salvage-3" />
      {spaced(amount)}
    </span>
  );
}
