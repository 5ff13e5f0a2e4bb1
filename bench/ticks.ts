/** The expert's whole runs, played again in the page with no pilot and no view. */
import { duel } from './duel.ts';
import type { Recording } from './duels/recording.ts';
import { playthrough, STRETCH, type ModeName } from './playthroughs.ts';

interface Cost {
  readonly bytes: number;
  readonly times: object;
}

async function costOf(target: ModeName): Promise<Cost> {
  const played = playthrough(target);
  const { inputs, busiest } = played;
  const recording: Recording = { target, setup: played.open().setup, inputs, from: busiest, ticks: STRETCH };
  return (await duel('recording', JSON.stringify(recording))) as Cost;
}

export async function ticks(): Promise<object> {
  const shooter = await costOf('shooter');
  const exile = await costOf('exile');
  return {
    bytesPerTick: Math.max(shooter.bytes, exile.bytes),
    bytesPerTickByMode: { shooter: shooter.bytes, exile: exile.bytes },
    tickMilliseconds: { shooter: shooter.times, exile: exile.times },
  };
}
