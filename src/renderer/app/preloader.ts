import type { Steps } from '../../game/core/steps.ts';
import { ART_BUNDLE } from '../exile/units.ts';
import { warmUpCampaign, warmUpShaders } from '../exile/warm-up.ts';
import type { RenderContext } from '../graphics/scene.ts';
import { CAMPAIGN_SLOTS } from '../profile/saves.ts';
import type { Menu } from '../ui/menu.ts';

/** No step is begun after this much of a frame. A menu needs little of the rest. */
const BUDGET_MS = 10;

/** Uses the frames of the menus to shorten the wait for a cave. */
export class Preloader {
  private campaign: Steps | null = null;
  private hasShaders = false;

  constructor(private readonly context: RenderContext) {}

  /** Call it before drawing each frame in which no run is shown. */
  advance(menu: Menu | null): void {
    if (!this.campaign && this.isCampaignLikely(menu)) {
      this.context.art.request(ART_BUNDLE);
      this.campaign = warmUpCampaign(this.context);
    }
    const deadline = performance.now() + BUDGET_MS;
    while (this.step() && performance.now() < deadline);
  }

  private isCampaignLikely(menu: Menu | null): boolean {
    const { lastSlot } = this.context.preferences.settings;
    return (
      menu?.name === 'slots' || (menu?.name === 'title' && CAMPAIGN_SLOTS.some((name) => name === lastSlot))
    );
  }

  /** Returns false if there is nothing to do for now. */
  private step(): boolean {
    const { art, display } = this.context;
    if (display.renderer.gl.isContextLost()) return false;
    if (this.campaign?.next().done === false) return true;
    const upload = art.nextUpload([ART_BUNDLE]);
    upload?.sendStrip(display.renderer);
    if (!upload && this.campaign && !this.hasShaders && art.has(ART_BUNDLE)) {
      this.hasShaders = true;
      warmUpShaders(this.context);
    }
    return upload !== undefined;
  }
}
