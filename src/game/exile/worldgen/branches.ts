/** Side branches. Each has a challenge, with a find as its reward. */
import type { Area } from '../../core/area.ts';
import type { Point } from '../../core/maths.ts';
import { pick } from '../../core/random.ts';
import { boundsOf, offset, pair, type Draft } from './draft.ts';
import { turret } from './sights.ts';

/** An open cavern on the route, and the points and directions in which a branch could leave it. */
export interface Fork {
  readonly claim: Area;
  readonly mouths: readonly { readonly at: Point; readonly way: Point }[];
  readonly depth: number;
}

interface Branch {
  /** From the cavern to the middle of the den at its end. */
  readonly line: readonly Point[];
  readonly end: Point;
  readonly way: Point;
  readonly depth: number;
  readonly gives: string;
}

const BRANCHES = 9;
const FINDS = ['cell', 'plating', 'relic'];
const DEN: Point = { x: 17, y: 12 };
/** The thickness of rock between a branch and anything else. */
const CLEARANCE = 11;
/** Strong enough to need the boost, and no stronger. */
const GALE = 19;
/** A small alcove with a ledge in front. Its entrance is in column 4. */
const VAULT = ['????????', '/###\\???', '##......', '##......', '7######F'].join('\n');

function onPerch(draft: Draft, { end, gives }: Branch): void {
  draft.add('find', offset(draft.perch(offset(end, 3, 2)), 0, -0.4), { gives });
}

function guarded(draft: Draft, branch: Branch): void {
  onPerch(draft, branch);
  turret(draft, offset(branch.end, 4.5, 1.5), branch.depth);
  turret(draft, draft.perch(offset(branch.end, -4, -1)), branch.depth);
}

function windswept(draft: Draft, branch: Branch): void {
  const { line, way } = branch;
  const size = way.x === 0 ? [12, 5] : [5, 12];
  onPerch(draft, branch);
  draft.add('wind', line[line.length - 2], { size, blows: [-way.x * GALE, -way.y * GALE] });
}

function flooded(draft: Draft, branch: Branch): void {
  const { left, top, width, height } = boundsOf(branch.line.slice(1), CLEARANCE);
  const surface = branch.line[1].y - 1;
  onPerch(draft, branch);
  draft.carve.push({ water: [left, surface, width, top + height - surface] });
  turret(draft, draft.perch(offset(branch.end, -4, 1)), 1);
}

/** The tools that open the vault are on its roof: a barrel for rubble, or a fire and a crate for thicket or ice. */
function sealed(draft: Draft, { end, gives }: Branch): void {
  const barrier = pick(draft.random, ['rubble', 'thicket', 'ice']);
  const tools =
    barrier === 'rubble'
      ? [{ type: 'barrel', at: [2.5, 0.55], returns: true }]
      : [
          { type: 'brazier', at: [1.5, 0.5], burning: true },
          { type: 'crate', at: [3.55, 0.6], returns: true },
        ];
  const things = [{ type: 'find', at: [2.6, 3], gives }, { type: barrier, at: [4.3, 3] }, ...tools];
  draft.rooms.push({ at: pair(offset(end, -4, -3)), mirror: draft.roll(0, 1) === 0, map: VAULT, things });
}

function wander(draft: Draft, from: Point, way: Point): Point[] {
  const line = [from];
  for (let legs = draft.roll(3, 4); legs > 0; legs--) {
    const along = draft.roll(6, 9);
    const aside = draft.roll(-5, 5);
    line.push(offset(line[line.length - 1], way.x * along + way.y * aside, way.y * along + way.x * aside));
  }
  return line;
}

export function addBranches(draft: Draft, forks: readonly Fork[]): void {
  const challenges = draft.shuffled([guarded, windswept, sealed]);
  let made = 0;
  for (const { claim, mouths, depth } of draft.shuffled(forks)) {
    const { at, way } = pick(draft.random, mouths);
    const line = wander(draft, at, way);
    const bounds = boundsOf(line.slice(1), CLEARANCE);
    if (made === BRANCHES || !draft.isFree(bounds, claim)) continue;
    const branch = { line, end: line[line.length - 1], way, depth, gives: FINDS[made % FINDS.length] };
    draft.claim(bounds);
    draft.tunnel(line, 1.9, 0.5);
    draft.cavern(branch.end, DEN.x, DEN.y);
    (way.y > 0 ? flooded : challenges[(made + Math.floor(made / FINDS.length)) % challenges.length])(
      draft,
      branch,
    );
    made++;
  }
}
