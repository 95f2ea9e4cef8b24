import { parentPort, workerData } from 'node:worker_threads';
import { clientOf } from '../client.ts';
import { timeMs } from '../measure.ts';

// A worker thread. Between "start" and "stop" it loads a list by the clock, so that a stall counts against every
// request that it delays. Then it answers with their times.

const EVERY_MS = 110;
const PAGES = 20;

const client = clientOf(workerData.port, workerData.token);
const times: Promise<number>[] = [];
let timer: NodeJS.Timeout | undefined;

// A page at a time, so that no two share an answer.
const ask = () => client.get(`/api/items?pag=true&page=${times.length % PAGES}`);

parentPort!.on('message', (message) => {
  clearInterval(timer);
  if (message === 'start') timer = setInterval(() => times.push(timeMs(ask)), EVERY_MS);
  else void Promise.all(times.splice(0)).then((all) => parentPort!.postMessage(all));
});
parentPort!.postMessage('ready');
