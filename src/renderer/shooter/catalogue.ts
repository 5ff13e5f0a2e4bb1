import type { ContentReader } from '../../game/files/source.ts';
import { stageLevel } from '../../game/runner/levels.ts';
import { arcadeStages } from '../../game/shooter/format/built-in.ts';
import { loadShooter } from '../../game/shooter/format/load-shooter.ts';
import type { ShooterContent } from '../../game/shooter/rules/content.ts';

let cached: ShooterContent | null = null;

/** The built-in ships and stages, for the menus. Cached, because screens are rebuilt on every frame. */
export function catalogueOf(content: ContentReader): ShooterContent {
  cached ??= loadShooter(stageLevel(arcadeStages(content), content).files, 'normal', content);
  return cached;
}
