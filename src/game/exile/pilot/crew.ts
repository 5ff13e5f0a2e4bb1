/** Puts a pilot in each explorer's seat. */
import type { Input } from '../../core/input.ts';
import type { Controller, PilotName } from '../../core/mode.ts';
import { MAIN_ROUTE } from '../rules/content.ts';
import { explorersOf, type ReadonlyWorld } from '../rules/world.ts';
import { Duet } from './duet.ts';
import { asNovice, LATE } from './novice.ts';
import { Pilot } from './pilot.ts';
import { nextPuzzle } from './route.ts';
import { Wingman } from './wingman.ts';

function seated(
  leader: Pilot,
  name: PilotName,
  experts: readonly (() => Input)[],
  beforeTick?: () => void,
): Controller {
  const seats = experts.map((expert, player) =>
    name === 'expert' ? expert : asNovice(leader.world, expert, player),
  );
  function controller(): Input[] {
    beforeTick?.();
    return seats.map((seat) => seat());
  }
  return Object.assign(controller, { setback: () => leader.setback });
}

export function controllerOf(pilot: Pilot, name: PilotName): Controller {
  return seated(pilot, name, [() => pilot.nextInput()]);
}

/** `lead` is the player whose pilot solves the puzzles, in a cave that was made for one. */
export function createPilot(world: ReadonlyWorld, name: PilotName, route = MAIN_ROUTE, lead = 0): Controller {
  const late = name === 'expert' ? 0 : LATE;
  const pilots = explorersOf(world).map(
    (explorer) => new Pilot(world, explorer, late, () => nextPuzzle(world, route)),
  );
  const leader = pilots[lead];
  if (world.content.needsTwo) {
    const duet = new Duet(world, pilots, route);
    return seated(
      pilots[0],
      name,
      pilots.map((_, player) => () => duet.inputOf(player)),
      () => duet.advance(),
    );
  }
  const crew = pilots.map((pilot) => (pilot === leader ? pilot : new Wingman(pilot, leader)));
  return seated(
    leader,
    name,
    crew.map((member) => () => member.nextInput()),
  );
}
