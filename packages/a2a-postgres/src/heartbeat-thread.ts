// Sends the heartbeats of a replica whose event loop is blocked. It loads and connects to nothing until then.
import { parentPort, workerData } from 'node:worker_threads';
import { HEARTBEAT_MS, type HeartbeatSettings, type JobReport } from './heartbeats.ts';
import type { LaneJob, Queue } from './queue.ts';

const CHECK_MS = 1000;

const settings = workerData as HeartbeatSettings;
let jobs: LaneJob[] = [];
/** When the main thread last sent heartbeats of its own. */
let beatMs = performance.now();
let queue: Queue | undefined;

async function connect(): Promise<Queue> {
  const [{ configOf }, { Queue }] = await Promise.all([import('./config.ts'), import('./queue.ts')]);
  const opened = new Queue({ config: configOf(settings), schema: settings.schema }, undefined, true);
  try {
    await opened.start();
    return opened;
  } catch (error) {
    await opened.close();
    throw error;
  }
}

async function check(): Promise<void> {
  const lateMs = performance.now() - beatMs - HEARTBEAT_MS;
  if (jobs.length > 0 && lateMs > CHECK_MS && lateMs < settings.maxBlockMs) {
    queue ??= await connect();
    await queue.heartbeat(jobs);
  } else if (queue) {
    const idle = queue;
    queue = undefined;
    await idle.close();
  }
}

function checkLater(): void {
  // A check that fails is made up for by the next.
  setTimeout(() => void check().then(checkLater, checkLater), CHECK_MS);
}

parentPort?.on('message', (report: JobReport) => {
  if ('begun' in report) return void jobs.push(...report.begun);
  jobs = report.running;
  beatMs = performance.now();
});
checkLater();
