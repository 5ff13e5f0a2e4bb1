/** The dead ends off the way. Each has a prize, and something in front of it. */
import type { Point } from '../../core/maths.ts';
import { pick } from '../../core/random.ts';
import type { Reward } from '../rules/content.ts';
import { offset } from './draft.ts';
import type { Furnisher } from './furnisher.ts';
import { ruin } from './sights.ts';

export interface Den {
  readonly hasPond: boolean;
  /** Furnishes it, and returns the place for its prize. `far` is -1 or 1: the side that is further from its opening. */
  furnish(site: Furnisher, far: number): Point | null;
}

const PRIZE: Point = { x: 1, y: 2 };
/** Strong enough to need the boost, and no stronger. */
const GALE = 17;

function atTheBack(site: Furnisher, far: number): Point | null {
  return site.claim(site.onFloor(far * 7), 'floor', PRIZE);
}

export const DENS: readonly Den[] = [
  {
    hasPond: false,
    furnish(site, far) {
      const prize = atTheBack(site, far);
      for (const x of [3, -4]) site.put('turret', site.onFloor(far * x));
      site.put('barrel', site.onFloor(far * 2));
      return prize;
    },
  },
  {
    hasPond: true,
    furnish(site) {
      const prize = site.claim(offset(site.cavern.pond ?? site.cavern.centre, 0, 6), 'water', PRIZE);
      site.populate([
        ['lamprey', 1],
        ['darter', 3],
      ]);
      return prize;
    },
  },
  {
    hasPond: false,
    furnish(site, far) {
      const { centre, size } = site.cavern;
      site.draft.add('wind', offset(centre, far * 2, 0), { size: [4, size.y + 8], blows: [-far * GALE, 0] });
      site.populate([['ball', 2]]);
      return atTheBack(site, far);
    },
  },
  {
    hasPond: false,
    furnish(site, far) {
      const prize = atTheBack(site, far);
      site.put(pick(site.draft.random, ['bullhead', 'tyke'] as const), site.onFloor(far * 3));
      site.put('snapjaw', site.onFloor(far * 10));
      return prize;
    },
  },
  {
    hasPond: false,
    furnish(site, far) {
      const prize = atTheBack(site, far);
      ruin(site);
      site.populate([['sentry', 1]]);
      return prize;
    },
  },
];

/** Returns the id of the errand that fetches the prize. */
export function furnishDen(site: Furnisher, den: Den, gives: Reward): string {
  const { draft, cavern } = site;
  const far = cavern.ports[0].line[2].x > cavern.centre.x ? -1 : 1;
  const at = den.furnish(site, far) ?? cavern.centre;
  const prize = draft.name('prize');
  draft.add('find', at, { id: prize, gives });
  const solution = [{ fly: prize, boost: true }];
  return draft.errand(draft.name('den'), at, { x: 24, y: 12 }, { solved: { gone: prize }, solution });
}
