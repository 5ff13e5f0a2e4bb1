import type { ContentReader } from '../../../game/files/source.ts';
import { stageLevel } from '../../../game/runner/levels.ts';
import { arcadeStages } from '../../../game/shooter/format/built-in.ts';
import { loadShooter } from '../../../game/shooter/format/load-shooter.ts';
import type { ShooterContent } from '../../../game/shooter/rules/content.ts';

let known: ShooterContent | null = null;

/** The built-in ships and stages, for menus to describe. A screen is made on every frame, so this is read once. */
export function catalogueOf(content: ContentReader): ShooterContent {
  known ??= loadShooter(stageLevel(arcadeStages(content), content).files, 'normal', content);
  return known;
}
