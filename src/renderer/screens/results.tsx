import type { Run } from '../../game/runner/run.ts';
import { isHighScore, type Score } from '../../shared/records.ts';
import { nameScreen } from './scores.tsx';
import type { Flow } from './flow.ts';
import type { Menu } from './menu.ts';
import { clockTime, spaced } from './widgets.tsx';

function figuresOf({ world, setup }: Run): [string, string | number][] {
  const { counts } = world;
  const shared: [string, string | number][] = [
    ['Time', clockTime(world.tick)],
    ['Destroyed', counts.kills],
  ];
  if (world.mode === 'shooter')
    return [['Score', spaced(world.score)], ['Difficulty', setup.difficulty], ...shared];
  const finds = [...world.content.things.values()].filter((spec) => spec.type === 'find');
  const found = finds.filter((spec) => world.destroyed.includes(spec.id));
  const figures: [string, string | number][] = [
    ...shared,
    ['Hits taken', counts.hitsTaken],
    ['Rescues', counts.rescues],
  ];
  return finds.length === 0 ? figures : [...figures, ['Finds', `${found.length} of ${finds.length}`]];
}

function resultsScreen(flow: Flow, run: Run): Menu {
  const hasWon = run.world.outcome === 'won';
  const victory = run.world.mode === 'shooter' ? 'You are through' : 'You made it out';
  const again = { label: hasWon ? 'Play again' : 'Try again', activate: () => flow.restart() };
  const title = { label: 'Back to title', activate: () => flow.showTitle() };
  return {
    name: 'results',
    heading: hasWon ? victory : 'Ship lost',
    body: (
      <dl class="figures">
        {figuresOf(run).map(([name, figure]) => (
          <div>
            <dt>{name}</dt>
            <dd>{figure}</dd>
          </div>
        ))}
      </dl>
    ),
    items: hasWon ? [title, again] : [again, title],
  };
}

export function showResults(flow: Flow, run: Run): void {
  const { world, setup } = run;
  flow.open(() => resultsScreen(flow, run));
  if (world.mode !== 'shooter' || flow.savingTo !== 'shooter') return;
  const score: Score = {
    name: '',
    score: world.score,
    difficulty: setup.difficulty,
    ships: world.ships.map((ship) => ship.kind),
    stage: world.progress.stage + 1,
    hasWon: world.outcome === 'won',
    isAssisted: world.isAssisted,
  };
  if (isHighScore(flow.book.records, score)) flow.open(nameScreen(flow, score, () => {}));
}
