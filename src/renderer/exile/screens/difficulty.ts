/** A cave's difficulty, as the player sees and changes it. */
import { CAVE_DIFFICULTIES, type CaveDifficulty } from '../../../game/exile/rules/explorer/mending.ts';
import type { ReadonlyWorld } from '../../../game/exile/rules/world.ts';
import { beside } from '../../ui/items.tsx';
import type { MenuItem } from '../../ui/menu.ts';
import type { Words } from '../hud/subtitle.ts';

const LEVELS: Record<CaveDifficulty, { title: string; means: string }> = {
  easy: { title: 'Easy', means: 'The suit mends fully by itself.' },
  normal: { title: 'Normal', means: 'The suit mends halfway. For the rest, find a waypoint or a fruit.' },
  hard: { title: 'Hard', means: 'Blows take more, and the suit hardly mends without a waypoint or a fruit.' },
};

export function difficultyItem(world: ReadonlyWorld, change: (difficulty: CaveDifficulty) => void): MenuItem {
  const { title, means } = LEVELS[world.difficulty];
  const adjust = (step: number): void => change(beside(CAVE_DIFFICULTIES, world.difficulty, step));
  return { label: 'Difficulty', value: title, hint: means, adjust, activate: () => adjust(1) };
}

export function newsOfDifficulty({ difficulty }: ReadonlyWorld): Words {
  return { text: `This game is on ${LEVELS[difficulty].title}. The pause menu changes that at any time` };
}
