// What each of sound-threads.ts's threads runs. It is JavaScript because Node 20 starts a thread with no loaders.
import { parentPort } from 'node:worker_threads';
import { tsImport } from 'tsx/esm/api';

const { bakeSoundJob } = await tsImport('./sound.ts', import.meta.url);

parentPort?.on('message', (job) => {
  // An error is left uncaught, which ends the thread and hands the error to its owner.
  bakeSoundJob(job);
  parentPort?.postMessage('done', []);
});
