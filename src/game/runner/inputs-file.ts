/** The inputs file: JSON Lines, each replacing one player's whole held input from its tick on. */
import type { z } from 'zod';
import { ASSISTS } from '../core/assists.ts';
import {
  axisValue,
  MAX_PLAYERS,
  NO_INPUT,
  quantise,
  sameInput,
  type Controls,
  type Input,
} from '../core/input.ts';
import { rounded, type Controller, type World } from '../core/mode.ts';
import { parseJson } from '../files/envelope.ts';
import { FileError, MAX_PROBLEMS_SHOWN, type Problem } from '../files/problems.ts';
import { faultsOf, fields, number, oneOrMore, pair, whole, word } from '../files/schema.ts';
import { lineAt, type Source } from '../files/source.ts';

export interface InputChange {
  readonly tick: number;
  /** Counted from 0. */
  readonly player: number;
  readonly input: Input;
}

const LAST_TICK = 2_000_000_000;

function toBits(names: readonly string[], all: readonly string[]): number {
  return names.reduce((bits, name) => bits | (1 << all.indexOf(name)), 0);
}

function toNames(bits: number, all: readonly string[]): string[] | undefined {
  return bits === 0 ? undefined : all.filter((_, bit) => bits & (1 << bit));
}

function lineSchema(controls: Controls): z.ZodType<InputChange> {
  const direction = pair(number(-1, 1)).default([0, 0]);
  return fields({
    tick: whole(0, LAST_TICK),
    player: whole(1, MAX_PLAYERS).default(1),
    move: direction,
    aim: direction,
    hold: oneOrMore(word(controls.actions)).default([]),
    weapon: word(controls.weapons).optional(),
    slot: whole(1, controls.slots).default(0),
    assists: oneOrMore(word(ASSISTS)).default([]),
  }).transform(({ tick, player, move, aim, hold, weapon, slot, assists }) => ({
    tick,
    player: player - 1,
    input: {
      moveX: quantise(move[0]),
      moveY: quantise(move[1]),
      aimX: quantise(aim[0]),
      aimY: quantise(aim[1]),
      held: toBits(hold, controls.actions),
      weapon: weapon === undefined ? 0 : controls.weapons.indexOf(weapon) + 1,
      slot,
      assists: toBits(assists, ASSISTS),
    },
  }));
}

export function readInputs(source: Source, controls: Controls): InputChange[] {
  const schema = lineSchema(controls);
  const changes: InputChange[] = [];
  const problems: Problem[] = [];
  const latestTicks = new Map<number, number>();

  function readLine(text: string): string[] {
    const value = parseJson(text);
    if (value === undefined) return ['this line is not JSON; it should look like {"tick":0,"move":[1,0]}'];
    const result = schema.safeParse(value);
    if (!result.success) return faultsOf(result.error, 'this line').map((fault) => fault.message);
    const { tick, player } = result.data;
    const latest = latestTicks.get(player) ?? 0;
    if (tick < latest) return [`tick ${tick} comes after tick ${latest}; put the lines in order of tick`];
    latestTicks.set(player, tick);
    changes.push(result.data);
    return [];
  }

  for (const { 0: text, index } of source.text.matchAll(/\S.*/g)) {
    for (const message of readLine(text))
      problems.push({ file: source.name, line: lineAt(source.text, index), message });
    if (problems.length > MAX_PROBLEMS_SHOWN) break;
  }
  if (problems.length > 0) throw new FileError(problems);
  return changes.toSorted((a, b) => a.tick - b.tick);
}

/** Four decimals are finer than the axis quantisation, so each value round-trips exactly. */
function writeDirection(x: number, y: number): number[] | undefined {
  return x === 0 && y === 0 ? undefined : [rounded(axisValue(x)), rounded(axisValue(y))];
}

export function writeInputs(changes: readonly InputChange[], controls: Controls): string {
  const lines = changes.map(({ tick, player, input }) => ({
    tick,
    player: player === 0 ? undefined : player + 1,
    move: writeDirection(input.moveX, input.moveY),
    aim: writeDirection(input.aimX, input.aimY),
    hold: toNames(input.held, controls.actions),
    weapon: input.weapon === 0 ? undefined : controls.weapons[input.weapon - 1],
    slot: input.slot === 0 ? undefined : input.slot,
    assists: toNames(input.assists, ASSISTS),
  }));
  return lines.map((line) => `${JSON.stringify(line)}\n`).join('');
}

/** A controller that plays the changes. Their ticks are world ticks, so they also work after loading a save. */
export function playBack(changes: readonly InputChange[], world: World): Controller {
  const held = Array.from({ length: MAX_PLAYERS }, () => NO_INPUT);
  let next = 0;
  return () => {
    for (; next < changes.length && changes[next].tick <= world.tick; next++) {
      held[changes[next].player] = changes[next].input;
    }
    return held;
  };
}

/** Wraps a controller, and appends each change of its input to `changes`. */
export function recording(controller: Controller, world: World, changes: InputChange[]): Controller {
  const held: (Input | undefined)[] = [];
  return () => {
    const inputs = controller();
    inputs.forEach((input, player) => {
      // The first player's first line is always written, so that the file is never empty.
      const before = held[player] ?? (player === 0 ? undefined : NO_INPUT);
      if (!before || !sameInput(input, before)) changes.push({ tick: world.tick, player, input });
      held[player] = input;
    });
    return inputs;
  };
}
