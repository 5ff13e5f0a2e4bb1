/**
 * The Expedition's puzzle chambers. Each is a small cave, whose player and exit mark where tunnels join it.
 */
import { parse } from 'yaml';
import { z } from 'zod';
import type { ContentReader } from '../../files/source.ts';

const THING = z.looseObject({
  type: z.string(),
  at: z.tuple([z.number(), z.number()]),
  weapons: z.array(z.string()).optional(),
});

/** Only what the generator needs is validated here. The rest is validated with the generated planet. */
const CHAMBER = z.object({
  name: z.string(),
  goal: z.string(),
  map: z.string(),
  things: z.array(THING),
  solution: z.array(z.unknown()),
});

export interface Chamber extends z.infer<typeof CHAMBER> {
  readonly id: string;
  readonly width: number;
  readonly height: number;
  /** The middle of the opening in its first column, and in its last. */
  readonly entryY: number;
  readonly exitY: number;
  readonly needs: readonly string[];
}

export function chamberPath(id: string): string {
  return `exile/chambers/${id}.cave.yaml`;
}

/** Easiest first. */
export function chamberIds(content: ContentReader): string[] {
  return z.object({ chambers: z.array(z.string()) }).parse(parse(content('exile/chambers.yaml').text))
    .chambers;
}

export function readChamber(id: string, content: ContentReader): Chamber {
  const data = CHAMBER.parse(parse(content(chamberPath(id)).text));
  const rows = data.map.trim().split('\n');
  const player = data.things.find((thing) => thing.type === 'player');
  const exit = data.things.find((thing) => thing.type === 'exit');
  if (!player || !exit) throw new Error(`${chamberPath(id)} needs a player and an exit`);
  return {
    ...data,
    id,
    width: rows[0].length,
    height: rows.length,
    entryY: player.at[1],
    exitY: exit.at[1],
    needs: (player.weapons ?? []).filter((weapon) => weapon !== 'blaster'),
    things: data.things.filter((thing) => thing !== player && thing !== exit),
  };
}
