import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { buildApp } from '../src/app.ts';
import type { AppOptions } from '../src/app.ts';
import { readSettings } from '../src/platform/settings.ts';
import { createTokens } from '../src/platform/tokens.ts';
import { openStore } from '../src/store/store.ts';
import { callerOf } from './caller.ts';
import { AUTH, createIssuer } from './issuer.ts';

/** Wednesday, mid-morning, in summer time. */
export const TODAY = '2026-07-01';

/** No test reaches a real push service. */
const pushTransport = () => Promise.reject(new Error('This test has no push service.'));

export interface FirmOptions extends AppOptions {
  now?: string;
  env?: Record<string, string>;
}

/** The real server on real SQLite in a temporary folder, with a clock that the test sets and three invented people. */
export async function openFirm({ now = `${TODAY}T09:00:00Z`, env, ...options }: FirmOptions = {}) {
  const dataDir = mkdtempSync(path.join(tmpdir(), 'pilotlight-'));
  let nowMs = Date.parse(now);
  const clock = () => nowMs;
  const issuer = createIssuer(clock);
  const settings = readSettings({ ...AUTH, DATA_DIR: dataDir, ...env });

  async function start() {
    const store = openStore({ dataDir, clock });
    const tokens = createTokens(settings.auth, clock, issuer.fetch);
    return { store, app: await buildApp({ settings, store, tokens }, { pushTransport, ...options }) };
  }
  let running = await start();
  async function stop() {
    await running.app.close();
    running.store.close();
  }

  const withToken = (token?: string) =>
    callerOf(
      () => running.app,
      async () => token,
    );

  /** Signs someone in. Their token follows the clock and any change to `roles` or `name`. */
  async function person(name: string, roles: string[]) {
    const subject = name.toLowerCase().replaceAll(' ', '-');
    const who = Object.assign(
      callerOf(
        () => running.app,
        (): Promise<string> => issuer.sign({ sub: subject, name: who.name, roles: who.roles }),
      ),
      { id: 0, subject, name, roles },
    );
    who.id = (await who.get('/api/me')).body.id;
    return who;
  }

  const admin = await person('Olive Office', ['admin']);
  return {
    dataDir,
    settings,
    issuer,
    clock,
    get app() {
      return running.app;
    },
    get store() {
      return running.store;
    },
    admin,
    erin: await person('Erin Evans', ['engineer']),
    femi: await person('Femi Falade', ['engineer']),
    stranger: withToken(),
    person,
    withToken,
    setTime(time: string | number) {
      nowMs = new Date(time).getTime();
    },
    addCustomer: (fields: object = {}) => admin.create('/api/customer', { lastName: 'Ashworth', ...fields }),
    /** Adds a job, for a new customer unless `customer_id` is given. `appuser_id` assigns it. */
    async addJob({ customer_id, ...fields }: Record<string, unknown> & { customer_id?: number } = {}) {
      const customerId = customer_id ?? (await admin.create('/api/customer', { lastName: 'Ashworth' })).id;
      return admin.create(`/api/items/${customerId}`, fields);
    },
    /** Stops the server, lets the test change the data folder, and starts it again. */
    async restart(whileStopped?: () => unknown) {
      await stop();
      await whileStopped?.();
      running = await start();
    },
    async close() {
      await stop();
      rmSync(dataDir, { recursive: true, force: true });
    },
  };
}

export type TestFirm = Awaited<ReturnType<typeof openFirm>>;
export type Person = TestFirm['admin'];
