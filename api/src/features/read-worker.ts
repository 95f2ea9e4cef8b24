import { workerData } from 'node:worker_threads';
import { serveTasks } from '../platform/threads.ts';
import { connect } from '../store/database.ts';
import { READ_TASKS } from './read-tasks.ts';

const db = connect(String(workerData), { readonly: true });
// The driver's 16 MB, and as much again for a sort, is too much for each thread. The system caches the file anyway.
db.$client.pragma('cache_size = -2000');

export const serve = serveTasks(READ_TASKS, db);
