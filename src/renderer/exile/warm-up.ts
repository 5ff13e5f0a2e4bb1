/** The part of opening the campaign that is the same for every save, which is done while the player chooses one. */
import { DEFAULT_SETUP } from '../../game/core/mode.ts';
import type { Steps } from '../../game/core/steps.ts';
import { createBareWorld } from '../../game/exile/rules/create.ts';
import { explorersOf } from '../../game/exile/rules/world.ts';
import { campaignCave } from '../../game/runner/levels.ts';
import type { RenderContext } from '../graphics/scene.ts';
import { ExileView } from './exile-view.ts';
import { skylineOf } from './landscape/distance/skyline.ts';
import { readThemes } from './landscape/theme-file.ts';
import { Motion } from './motion.ts';

export function* warmUpCampaign({ content, display }: RenderContext): Steps {
  const cave = yield* campaignCave(content).steps();
  for (const zone of cave.zones) {
    zone.fingerprint();
    yield;
  }
  for (const theme of Object.values(readThemes(content))) {
    display.upload(skylineOf(theme));
    yield;
  }
}

/** Draws one frame, which compiles the shaders. The caller must draw over it before it is shown. */
export function warmUpShaders(context: RenderContext): void {
  const world = createBareWorld(campaignCave(context.content).value, DEFAULT_SETUP);
  const view = new ExileView(context, new Motion(world, context.content), explorersOf(world)[0]);
  view.lens.fit(context.display.width, context.display.height);
  Object.assign(view.lens.centre, { x: view.explorer.x, y: view.explorer.y });
  view.draw([view]);
  view.destroy();
}
