import { afterEach, describe, expect, test } from 'vitest';
import { distance } from '../../../src/game/core/maths.ts';
import { DEFAULT_SETUP } from '../../../src/game/core/mode.ts';
import { hasSeen } from '../../../src/game/exile/rules/exploring.ts';
import { KINDS } from '../../../src/game/exile/rules/kinds/kinds.ts';
import { controllerOf } from '../../../src/game/exile/pilot/crew.ts';
import { Pilot } from '../../../src/game/exile/pilot/pilot.ts';
import { allThings } from '../../../src/game/exile/rules/sleep.ts';
import { thingBy, type ExileWorld } from '../../../src/game/exile/rules/world.ts';
import { openTarget } from '../../../src/game/runner/open.ts';
import { playOn } from '../../../src/game/runner/run.ts';
import { writeSave } from '../../../src/game/runner/save/write-save.ts';
import { openIn, restoreTuning } from '../../support/campaign-edits.ts';
import { content, explorerIn, find, get, hold } from '../../support/game.ts';
import { caveOf, released, WAYS } from '../../support/released.ts';

afterEach(restoreTuning);

const saveOf = (name: string) => released(`campaign-${name}.save`);
const thingIn = (world: ExileWorld, id: string) => allThings(world).find((thing) => thing.id === id);

describe('a save that is made in mid-fight', () => {
  const original = openIn(saveOf('boss'));
  const world = caveOf(original);
  const fight = () =>
    world.content.puzzles.find(({ id }) => id.startsWith('flues-queen-') && !world.solved.includes(id));
  playOn(original, controllerOf(new Pilot(world, explorerIn(world), 0, fight), 'expert'), 600);
  hold(original, 10, { hold: ['fire'], weapon: 'blaster' });
  const save = { name: 'save', text: writeSave(original) };
  const nearby = (run: typeof original) => {
    const { things, player } = run.summary();
    return [player, things.filter(({ at }) => Math.hypot(at[0] - player.at[0], at[1] - player.at[1]) < 20)];
  };

  test('goes on exactly after a comment, a text and a hint are edited', () => {
    const reworded = (path: string) => {
      const { name, text } = content(path);
      const isCampaign = path.includes('campaign');
      return { name, text: isCampaign ? `# A note.\n${text.replaceAll('Landlord', 'Landlady')}` : text };
    };
    expect(openTarget(save, DEFAULT_SETUP, reworded).summary()).toEqual(original.summary());
  });

  test('keeps its shots and its creatures’ minds after another region is edited', () => {
    const [same, other] = [
      openIn(save),
      openIn(save, (draft) => void (draft.thing('sump-pot.key').at[0] -= 0.3)),
    ];
    expect(same.summary().things.some(({ type }) => type === 'shot')).toBe(true);
    for (const run of [same, other]) hold(run, 90, { move: [1, 0] });
    expect(nearby(other)).toEqual(nearby(same));
  });
});

describe.each(WAYS)('opened $way', ({ read }) => {
  test('what the player has not touched is where the level has moved it', () => {
    const run = openIn(read(saveOf('pockets')), (draft) => {
      draft.thing('hollows-tuppence.tuppence').at[0] -= 2;
      draft.thing('hollows-courier.key').at[0] += 0.5;
    });
    expect([get(run, 'hollows-tuppence.tuppence').at[0], get(run, 'hollows-courier.key').at[0]]).toEqual([
      214, 158,
    ]);
  });

  test('a renamed puzzle stays solved, its man stays rescued, and its hints stay read', () => {
    const run = openIn(read(saveOf('gloam')), (draft) => draft.renameRoom('sump-marsh', 'sump-cell'));
    expect(run.summary().player.solved).toContain('sump-cell');
    expect([find(run, 'sump-cell.marsh'), caveOf(run).journal.includes('sump-cell.marsh')]).toEqual([
      undefined,
      true,
    ]);
    expect(
      openIn(read(saveOf('pockets')), (draft) => draft.renameRoom('landing-doorman', 'hall')).notes.hints
        .hall,
    ).toBe(3);
  });

  test('a find that has been taken and then moved is not there to take again', () => {
    const run = openIn(
      read(saveOf('finished')),
      (draft) => void (draft.thing('gloam-crawl.prize').at[0] += 1),
    );
    expect([find(run, 'gloam-crawl.prize'), explorerIn(caveOf(run)).fullHealth]).toEqual([undefined, 150]);
  });

  test('with rock where it stood, the explorer starts at its last waypoint, with its load', () => {
    const before = caveOf(openIn(saveOf('freehold')));
    const world = caveOf(openIn(read(saveOf('freehold')), (draft) => draft.drawRock(explorerIn(before))));
    const load = thingBy(world, explorerIn(world).suit.carrying);
    expect(distance(explorerIn(world), explorerIn(before).suit.home)).toBeLessThan(1);
    expect([load?.id, load && distance(load, explorerIn(world)) < 1]).toEqual([
      expect.stringMatching(/^crate#/),
      true,
    ]);
  });

  test('places move with their region', () => {
    const before = openIn(saveOf('pockets'));
    const after = openIn(read(saveOf('pockets')), (draft) => {
      draft.files['campaign/hollows.yaml'].at[0] += draft.annex();
      draft.files['campaign/residents.yaml'].things = [];
    });
    const xsOf = (run: typeof before) =>
      [explorerIn(caveOf(run)), explorerIn(caveOf(run)).suit.marks[0], run.notes.pins[0]].map(({ x }) => x);
    expect(xsOf(after)).toEqual(xsOf(before).map((x) => expect.closeTo(x + 400, 3)));
    expect(hasSeen(caveOf(after), explorerIn(caveOf(after)))).toBe(true);
  });
});

test('a retuned kind is retuned in a save too', () => {
  Object.assign(KINDS.crate, { health: 140 });
  Object.assign(KINDS.player, { health: 120 });
  const world = caveOf(openIn(saveOf('finished')));
  expect([explorerIn(world).fullHealth, thingIn(world, 'hollows-crate')?.fullHealth]).toEqual([170, 140]);
});
