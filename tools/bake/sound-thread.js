// What each of sound-threads.ts's threads runs. It is JavaScript because Node 20 starts a thread with no loaders.
import { parentPort } from 'node:worker_threads';
import { tsImport } from 'tsx/esm/api';

const { bakeSoundJob } = await tsImport('./sound.ts', import.meta.url);

parentPort?.on('message', (job) => {
  // A rejection is left unhandled, which ends the thread and hands the error to its owner.
  void bakeSoundJob(job).then(() => parentPort?.postMessage('done', []));
});
