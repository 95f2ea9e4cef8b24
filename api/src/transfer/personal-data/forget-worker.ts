import { workerData } from 'node:worker_threads';
import { serveTasks } from '../../platform/threads.ts';
import { FORGET_TASKS } from './tasks.ts';

export const serve = serveTasks(FORGET_TASKS, String(workerData));
