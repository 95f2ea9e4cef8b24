import { workerData } from 'node:worker_threads';
import { serveTasks } from '../platform/threads.ts';
import { connect } from '../store/database.ts';
import type { Db } from '../store/database.ts';
import { tableFinder } from '../store/table-use.ts';
import type { Answer } from './read-queue.ts';
import { READ_TASKS } from './read-tasks.ts';

let onStatement: ((statement: string) => void) | undefined;

const db = connect(String(workerData), { readonly: true, onStatement: (sql) => onStatement?.(sql) });
// The driver's 16 MB, and as much again for a sort, is too much for each thread. The system caches the file anyway.
db.$client.pragma('cache_size = -2000');
const tablesIn = tableFinder(db);

function answering(read: (db: Db, input: never) => unknown): (db: Db, input: never) => Answer {
  return (connection, input) => {
    const tables = new Set<string>();
    onStatement = (statement) => tablesIn(statement).forEach((table) => tables.add(table));
    const before = process.threadCpuUsage();
    const result = read(connection, input);
    const { user, system } = process.threadCpuUsage(before);
    return { result, tables: [...tables], cpuMs: (user + system) / 1000 };
  };
}

const tasks = Object.entries(READ_TASKS).map(([name, read]) => [name, answering(read)] as const);

export const serve = serveTasks(Object.fromEntries(tasks), db);
