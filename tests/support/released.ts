/** What release 0.1.0 stored. Each `.json` beside a file lists what that release said it held. */
import { readdirSync } from 'node:fs';
import type { Source } from '../../src/game/files/source.ts';
import type { Run } from '../../src/game/runner/run.ts';
import { writeSave } from '../../src/game/runner/save/write-save.ts';
import { fixture, fixturePath, open } from './game.ts';
import campaign from '../../src/game/runner/migrations/campaign-1.json' with { type: 'json' };

export const released = (name: string) => fixture(`release-1/${name}`);

export const CAMPAIGN_SAVES = readdirSync(fixturePath('release-1')).flatMap(
  (name) => /^(campaign-.*)\.save$/.exec(name)?.[1] ?? [],
);
export const CAVE_SAVES = [...CAMPAIGN_SAVES, 'expedition', 'own-cave'];

const WRITTEN_IDS = new Map(campaign.things.map(({ id, was }) => [was, id]));

/** With the campaign's things under their written ids. */
export function heldBy(name: string) {
  const { text } = released(`${name}.json`);
  const isCampaign = CAMPAIGN_SAVES.includes(name);
  return JSON.parse(
    text.replaceAll(/"([^"]*@[^"]*)"/g, (whole, id) =>
      isCampaign ? `"${WRITTEN_IDS.get(id) ?? id}"` : whole,
    ),
  );
}

const savedAgain = new Map<string, Source>();

/** A released save holds only progress once it is migrated. Saved again, it has a snapshot too. */
export const WAYS = [
  { way: 'as it is', read: (source: Source) => source },
  {
    way: 'after being saved again',
    read(source: Source) {
      const saved = savedAgain.get(source.name) ?? { ...source, text: writeSave(open(source)) };
      savedAgain.set(source.name, saved);
      return saved;
    },
  },
];

export function caveOf({ world }: Run) {
  if (world.mode !== 'exile') throw new Error('not a cave');
  return world;
}
