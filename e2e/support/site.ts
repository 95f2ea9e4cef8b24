import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { demoAccessToken } from '../../api/test/demo-sign-in.ts';
import { freePort } from '../../api/test/free-port.ts';
import { builtModule } from '../../scripts/tasks/prepare.ts';
import { startInHost } from './host.ts';
import { PEOPLE } from './people.ts';
import type { Someone } from './people.ts';
import { ROOT, startProcess } from './process.ts';
import type { ProcessOptions } from './process.ts';
import type { TestProvider } from './provider.ts';
import { restAs } from './rest.ts';

export const KILLABLE: ProcessOptions = {};

/**
 * The real server, on an empty data folder. Given `ProcessOptions` it has a process of its own, as under `npm start`,
 * and only then can it be sent a signal.
 */
export async function startServer(origin: string, settings: Record<string, string>, first?: ProcessOptions) {
  const dataDir = mkdtempSync(path.join(tmpdir(), 'pilotlight-'));
  const env = { PORT: new URL(origin).port, DATA_DIR: dataDir, ...settings };
  const launch = (own?: ProcessOptions): Promise<{ stop(signal?: NodeJS.Signals): Promise<void> }> =>
    own
      ? startProcess([builtModule('main')], {
          ...own,
          env: { ...env, ...own.env },
          ready: 'Pilotlight is at',
        })
      : startInHost('server', env);
  let running = await launch(first);
  return {
    origin,
    dataDir,
    env,
    stop: (signal?: NodeJS.Signals) => running.stop(signal),
    async start(options?: ProcessOptions) {
      running = await launch(options);
    },
    /** Runs one of the program's other commands on the same data folder. */
    command: (...args: string[]) =>
      promisify(execFile)(process.execPath, [builtModule('main'), ...args], { cwd: ROOT, env }),
    async close() {
      await running.stop('SIGKILL');
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

/** An empty firm behind `provider`, which already knows the admin, both engineers and the owner. */
export async function openSite(provider: TestProvider, settings: Record<string, string> = {}) {
  const server = await startServer(provider.appOrigin, { ...provider.settings, ...settings });
  const local = `http://127.0.0.1:${server.env.PORT}`;
  const as = (person: Someone) => restAs(local, () => provider.tokenFor(person));
  const admin = as(PEOPLE.admin);
  const ids = { admin: 0, erin: 0, femi: 0, owner: 0 };
  for (const who of ['admin', 'erin', 'femi', 'owner'] as const)
    ids[who] = (await as(PEOPLE[who]).get('/api/me')).id;

  const addCustomer = (fields: object = {}) =>
    admin.post('/api/customer', {
      title: 'Mrs',
      firstName: 'Ada',
      lastName: 'Ashworth',
      address: '1 Mill Lane',
      postcode: 'LS6 1AB',
      ...fields,
    });
  return {
    ...server,
    as,
    admin,
    ids,
    addCustomer,
    /** Today's, for a new customer unless `customer_id` is given. `appuser_id` assigns it. */
    async addJob({ customer_id, ...fields }: Record<string, unknown> & { customer_id?: number } = {}) {
      return admin.post(`/api/items/${customer_id ?? (await addCustomer()).id}`, {
        workCarriedOut: 'No hot water',
        ...fields,
      });
    },
  };
}

/** The demo firm, with no settings. Its people are in `api/src/demo/people.ts`. */
export async function openDemo() {
  const server = await startServer(`http://localhost:${await freePort()}`, {}, KILLABLE);
  const token = await demoAccessToken(server.origin, 'admin');
  return { ...server, admin: restAs(server.origin, async () => token) };
}

export type Site = Awaited<ReturnType<typeof openSite>>;
export type Demo = Awaited<ReturnType<typeof openDemo>>;
