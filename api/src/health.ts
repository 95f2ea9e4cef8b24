import { sendProblem } from './platform/http.ts';
import type { Api } from './platform/http.ts';
import { asProblem, Problem } from './platform/problem.ts';
import type { Store } from './store/store.ts';
import { howToRestore } from './transfer/backup/how-to-restore.ts';

/** Once the database is lost, the log says how to restore it, and what fails answers 503 so that phones keep their work. */
export function reportLoss(api: Api, { loss, dataDir }: Store): void {
  loss.listeners.add(({ message }) => api.log.error(`${message}\n${howToRestore(dataDir)}`));
  api.setErrorHandler((error, request, reply) => {
    loss.hear(error);
    const isLost = !asProblem(error) && loss.check();
    sendProblem(isLost ? new Problem('database-lost') : error, request, reply);
  });
}

export function serveHealth(api: Api, store: Store): void {
  api.get(
    '/api/health',
    {
      config: { access: 'public', replyType: 'application/json' },
      schema: { summary: 'Whether the server is up, and has its database' },
    },
    () => {
      if (store.loss.check()) throw new Problem('database-lost');
      return { status: 'ok' };
    },
  );
}
