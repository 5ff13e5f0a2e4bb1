import { Box } from '../../core/grid.ts';
import { Vector } from '../../core/maths.ts';
import { noCounts, type Setup, type StateOf } from '../../core/mode.ts';
import { createRandom } from '../../core/random.ts';
import { BoxIndex } from './bullets/box-index.ts';
import { createPool } from './bullets/bullet-pool.ts';
import type { ShooterContent } from './content.ts';
import { spotsOf, startAt } from './practice.ts';
import { initialWeather, startOfStage } from './run-of-stages.ts';
import { createShip, lineUp } from './ships/spawning.ts';
import type { ShooterWorld } from './world.ts';

const MAX_SHIP_BULLETS = 512;
const MAX_ENEMY_BULLETS = 4096;

export function restoreWorld(content: ShooterContent, state: StateOf<ShooterWorld>): ShooterWorld {
  return {
    ...state,
    content,
    events: [],
    scratch: {
      targets: new BoxIndex(),
      box: new Box(),
      current: new Vector(),
      move: new Vector(),
      impact: new Vector(),
      muzzle: new Vector(),
    },
  };
}

export function createWorld(content: ShooterContent, setup: Setup): ShooterWorld {
  const { seed, start } = setup;
  const [stage] = content.stages;
  const ships = setup.ships.map((name) =>
    createShip(name, content.ships[name], start ? start.power - 1 : stage.power),
  );
  lineUp(ships);
  const world = restoreWorld(content, {
    mode: 'shooter',
    tick: 0,
    outcome: 'playing',
    counts: noCounts(),
    seed,
    random: createRandom(seed, 'world'),
    progress: startOfStage(0, 0),
    weather: initialWeather(stage),
    scroll: 0,
    score: 0,
    isAssisted: false,
    spentCredits: [],
    earlierKills: 0,
    nerve: 0,
    grazedAt: 0,
    nextEnemyId: 1,
    nextLoadId: 1,
    salvage: 0,
    fitted: content.fittings.flatMap(({ name }, index) => (setup.fittings?.includes(name) ? index : [])),
    ships,
    enemies: [],
    arrivals: [],
    beams: [],
    airbursts: [],
    loads: [],
    pickups: [],
    shipBullets: createPool(MAX_SHIP_BULLETS),
    enemyBullets: createPool(MAX_ENEMY_BULLETS),
  });
  const spot = start && spotsOf(stage).find(({ id }) => id === start.spot);
  if (spot) startAt(world, spot);
  return world;
}
