/** Measures the real audio mix in the shooter's busiest fight, at full volume, and fails if it clips. */
import { contentOf } from '../src/cli/installation.ts';
import { serve } from '../src/cli/web-server.ts';
import { DEFAULT_SETUP } from '../src/game/core/mode.ts';
import { toTicks } from '../src/game/core/time.ts';
import { seal } from '../src/game/files/envelope.ts';
import { recording, writeInputs, type InputChange } from '../src/game/runner/inputs-file.ts';
import { openTarget } from '../src/game/runner/open.ts';
import { writeSave } from '../src/game/runner/save/write-save.ts';
import { arcadeStages } from '../src/game/shooter/format/built-in.ts';
import { DEFAULT_SETTINGS, RANGES } from '../src/shared/settings.ts';
import { launchBrowser } from './browser.ts';
import { CHECKOUT } from './checkout.ts';
import { ROOT } from './paths.ts';

const WINDOW = toTicks(12);
/** Time for the sounds to load, and for the right track to fade in. */
const LEAD_IN = toTicks(3);
const SETUP = { ...DEFAULT_SETUP, difficulty: 'extreme' } as const;
/** Events that shake the screen are weighted higher than small shots. */
const LOUD_EVENTS = [
  'kill',
  'part-lost',
  'blast',
  'shockwave',
  'bomb',
  'ship-hit',
  'boss-phase',
  'boss-kill',
];
const LOUD_WEIGHT = 10;

const content = contentOf(ROOT);

/** The expert's flight through one stage, and its noisiest stretch. */
interface Fight {
  readonly stage: string;
  readonly inputs: string;
  readonly start: number;
  readonly noise: number;
}

function findFight(stage: string): Fight {
  const run = openTarget(stage, SETUP, content);
  const changes: InputChange[] = [];
  const pilot = recording(run.pilot('expert'), run.world, changes);
  const noise = [0];
  while (run.world.outcome === 'playing') {
    run.step(pilot());
    const weights = run.world.events
      .splice(0)
      .map(({ type }) => (LOUD_EVENTS.includes(type) ? LOUD_WEIGHT : 1));
    noise.push(weights.reduce((sum, weight) => sum + weight, noise[noise.length - 1]));
  }
  const stretches = noise.slice(WINDOW).map((total, tick) => total - noise[tick]);
  const max = stretches.reduce((a, b) => Math.max(a, b));
  return { stage, inputs: writeInputs(changes, run.controls), start: stretches.indexOf(max), noise: max };
}

/** Each stage is played separately, so that late stages are covered even if the expert would not reach them. */
function busiestFight(): Fight {
  const fights = arcadeStages(content).map((_, index) => findFight(`shooter:${index + 1}`));
  return fights.reduce((a, b) => (b.noise > a.noise ? b : a));
}

/** Runs in the page: taps each channel of whatever is connected to the speakers. */
const TAP = `
  window.peak = 0;
  const connect = AudioNode.prototype.connect;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      const sides = connect.call(this, new ChannelSplitterNode(this.context, { numberOfOutputs: 2 }));
      for (const side of [0, 1]) {
        const analyser = connect.call(sides, new AnalyserNode(this.context, { fftSize: 32768 }), side);
        const samples = new Float32Array(analyser.fftSize);
        setInterval(() => {
          analyser.getFloatTimeDomainData(samples);
          for (const sample of samples) peak = Math.max(peak, Math.abs(sample));
        }, 100);
      }
    }
    return connect.call(this, target, ...rest);
  };`;

await CHECKOUT.build();
const { stage, inputs, start } = busiestFight();
const save = { name: stage, text: writeSave(openTarget(stage, SETUP, content)) };
const server = await serve(ROOT, () => ({ target: save, inputs }), 0);
const browser = await launchBrowser();
const page = await browser.newPage({ viewport: { width: 320, height: 240 } });
const LOUDEST = RANGES.masterVolume.max;
const loudest = { ...DEFAULT_SETTINGS, masterVolume: LOUDEST, musicVolume: LOUDEST, effectsVolume: LOUDEST };
await page.addInitScript(TAP);
await page.addInitScript(`indexedDB.open('farfall', 1).onupgradeneeded = ({ target }) =>
  target.result.createObjectStore('files').put(${JSON.stringify(seal('settings', loudest))}, 'settings.1.save');`);
await page.goto(server.url);
await page.waitForFunction(() => document.body.dataset.screen === 'playing');
await page.keyboard.press('KeyM');
const reach = (tick: number): Promise<unknown> =>
  page.waitForFunction((wanted) => (window.farfall.summary()?.tick ?? 0) >= wanted, tick, {
    polling: 500,
    timeout: 120_000,
  });
await reach(LEAD_IN);
await page.evaluate(
  (tick) => window.farfall.skip(tick - (window.farfall.summary()?.tick ?? 0)),
  start - LEAD_IN,
);
await reach(start + WINDOW);
const decibels = 20 * Math.log10(await page.evaluate<number>('peak'));
await browser.close();
server.close();

console.log(
  `The busiest fight, from tick ${start} of ${stage} on Extreme, peaks at ${decibels.toFixed(1)} dBFS.`,
);
if (!(decibels < 0 && decibels > -Infinity)) process.exitCode = 1;
