import { tryMutant, validFiles, type Corpus } from '../mutations/trial.ts';
import { passesIfNoFaults, type Part } from './finding.ts';

/** The number of mutants for each kind of file. */
const MUTANTS = Number(process.env.FARFALL_MUTANTS ?? 20_000);
const HANGS_AFTER_MS = 10_000;
const MAX_FAULTS_SHOWN = 8;

export function mutations(kind: keyof Corpus): Part {
  return function* () {
    const corpus = validFiles();
    const counts = { played: 0, refused: 0 };
    const faults: string[] = [];
    let slowest = 0;
    for (let seed = 0; seed < MUTANTS; seed++) {
      const start = performance.now();
      try {
        counts[tryMutant(corpus, kind, seed)]++;
      } catch (error) {
        faults.push(`seed ${seed}: ${String(error)}`);
      }
      const took = performance.now() - start;
      if (took > HANGS_AFTER_MS) faults.push(`seed ${seed} hangs`);
      slowest = Math.max(slowest, took);
    }
    const shown =
      faults.length > MAX_FAULTS_SHOWN
        ? [`${faults.length} faults`, ...faults.slice(0, MAX_FAULTS_SHOWN)]
        : faults;
    const tally = `${counts.played} played, ${counts.refused} refused; the slowest took ${slowest.toFixed(0)} ms`;
    yield passesIfNoFaults(`${MUTANTS} mutants play or are refused`, shown, tally);
  };
}
