import type { JSX } from 'preact';
import type { Reward } from '../../../game/exile/rules/content.ts';
import type { Art } from '../../graphics/art.ts';
import { Icon } from '../../ui/icon.tsx';
import { describeReward, iconOf } from '../rewards.ts';

export function RewardList({ art, rewards }: { art: Art; rewards: readonly Reward[] }): JSX.Element {
  return (
    <ul class="rewards">
      {rewards.map((reward) => (
        <li key={reward}>
          <Icon art={art} name={iconOf(reward)} />
          <span>
            <b>{describeReward(reward).title}</b> {describeReward(reward).use}
          </span>
        </li>
      ))}
    </ul>
  );
}
