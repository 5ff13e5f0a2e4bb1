/** Keeps the words and the gauges from hiding what matters in the cave. */
import { grow, overlap, type Area } from '../../../game/core/area.ts';
import { toTicks } from '../../../game/core/time.ts';
import { isLoose, kindOf, type Thing } from '../../../game/exile/rules/things/thing.ts';
import type { ExileWorld } from '../../../game/exile/rules/world.ts';

/** As shares of the window, the most usual first. Each has its rule in cave-hud.css. */
const BERTHS = {
  low: { left: 0.24, top: 0.8, width: 0.52, height: 0.15 },
  high: { left: 0.24, top: 0.19, width: 0.52, height: 0.15 },
  left: { left: 0.05, top: 0.36, width: 0.25, height: 0.28 },
  right: { left: 0.7, top: 0.36, width: 0.25, height: 0.28 },
} satisfies Record<string, Area>;
export type BerthName = keyof typeof BERTHS;

/** Likewise, what each corner's display covers. */
const CORNERS = {
  'top left': { left: 0.05, top: 0.05, width: 0.2, height: 0.08 },
  'top right': { left: 0.73, top: 0.05, width: 0.22, height: 0.11 },
  'bottom left': { left: 0.05, top: 0.88, width: 0.15, height: 0.07 },
  'bottom right': { left: 0.86, top: 0.88, width: 0.09, height: 0.07 },
} satisfies Record<string, Area>;
export type Corner = keyof typeof CORNERS;

/** Words that jump cannot be read, so they keep their place for at least this long, unless they hide the explorer. */
const STAYS = toTicks(4);
/** In tiles: room for a thought bubble or a label. */
const CLEARANCE = 0.5;
const EXPLORER_WORTH = 100;

/** How much it matters that a thing can be seen. */
function worthOf(thing: Thing): number {
  if (thing.type === 'player') return EXPLORER_WORTH;
  if (thing.shot || thing.type === 'wind' || thing.type === 'waypoint') return 0;
  return Number(isLoose(thing) || thing.type === 'lamp' || kindOf(thing).behaviour !== null);
}

function hiddenBy(world: ExileWorld, view: Area, berth: Area): number {
  const covered = grow(
    {
      left: view.left + berth.left * view.width,
      top: view.top + berth.top * view.height,
      width: berth.width * view.width,
      height: berth.height * view.height,
    },
    CLEARANCE,
  );
  const isCovered = ({ x, y, halfWidth, halfHeight }: Thing): boolean =>
    overlap(covered, {
      left: x - halfWidth,
      top: y - halfHeight,
      width: 2 * halfWidth,
      height: 2 * halfHeight,
    });
  return world.things.filter(isCovered).reduce((sum, thing) => sum + worthOf(thing), 0);
}

export function isInTheWay(world: ExileWorld, view: Area, corner: Corner): boolean {
  return hiddenBy(world, view, CORNERS[corner]) > 0;
}

export class Berth {
  name: BerthName = 'low';
  private words: string | null = null;
  private movesAfter = 0;

  constructor(private readonly world: ExileWorld) {}

  /** `words` are those being shown, and `view` is in tiles. */
  update(words: string | null, view: Area): void {
    const { world } = this;
    const isNew = words !== this.words;
    this.words = words;
    if (words === null) return;
    const hidden = (name: BerthName): number => hiddenBy(world, view, BERTHS[name]);
    if (!isNew && world.tick < this.movesAfter && hidden(this.name) < EXPLORER_WORTH) return;
    const names = Object.keys(BERTHS) as BerthName[];
    const best = names.reduce(
      (kept, name) => (hidden(name) < hidden(kept) ? name : kept),
      isNew ? 'low' : this.name,
    );
    if (isNew || best !== this.name) this.movesAfter = world.tick + STAYS;
    this.name = best;
  }
}
