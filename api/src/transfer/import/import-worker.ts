import { workerData } from 'node:worker_threads';
import { serveTasks } from '../../platform/threads.ts';
import { IMPORT_TASKS } from './tasks.ts';

export const serve = serveTasks(IMPORT_TASKS, String(workerData));
