import { readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { FirmSize } from '../../api/src/demo/firm/size.ts';
import { DEMO_ADMIN } from '../../api/src/demo/people.ts';
import { connect } from '../../api/src/store/database.ts';
import { databaseFile } from '../../api/src/store/store.ts';
import { users } from '../../api/src/store/tables/users.ts';
import { builtModule } from '../../scripts/tasks/prepare.ts';
import type { Someone } from '../support/people.ts';
import { startProcess } from '../support/process.ts';
import { startProvider } from '../support/provider.ts';
import { clientOf } from './client.ts';
import { copyOfFirm } from './firms.ts';

type Environment = Record<string, string>;

/** The real server in a process of its own, on a copy of an invented firm, behind a real provider. Use `await using`. */
export async function serveFirm(
  size: FirmSize,
  alter?: (dataDir: string) => void,
  settings: Environment = {},
) {
  await using opened = new AsyncDisposableStack();
  const dataDir = opened.adopt(await copyOfFirm(size), (folder) => rmSync(folder, { recursive: true }));
  alter?.(dataDir);
  const db = opened.adopt(
    connect(databaseFile(dataDir), { readonly: true }),
    ({ $client }) => void $client.close(),
  );
  const people = db.select().from(users).orderBy(users.id).all();
  const provider = opened.adopt(await startProvider({ people }), (running) => running.stop());

  const port = Number(new URL(provider.appOrigin).port);
  const peakFile = path.join(dataDir, 'peak');
  const profiling = process.env.BENCH_PROFILES
    ? ['--cpu-prof', `--cpu-prof-dir=${process.env.BENCH_PROFILES}`]
    : [];
  const start = (env: Environment) =>
    startProcess([...profiling, '--import=./e2e/bench/report-peak.ts', builtModule('main')], {
      env: { ...provider.settings, PORT: String(port), DATA_DIR: dataDir, PEAK_FILE: peakFile, ...env },
      ready: 'Pilotlight is at',
    });
  let server = await start(settings);
  opened.defer(() => server.stop());

  const as = async (person: Someone, headers?: Record<string, string>) =>
    clientOf(port, await provider.tokenFor(person), headers);
  const admin = await as(DEMO_ADMIN);
  const running = opened.move();
  return {
    size,
    get pid() {
      return server.pid;
    },
    origin: provider.appOrigin,
    provider,
    as,
    admin,
    engineers: people.filter(({ roles }) => roles.includes('engineer')),
    /** Reads the database itself, so that a reply can be checked without trusting the server. */
    select: (sql: string, ...values: unknown[]): any[] => db.$client.prepare(sql).all(...values),
    async restart(env = settings) {
      await server.stop();
      server = await start(env);
    },
    /** Stops the server, and gives the most memory that it ever held, threads included. */
    async stopForPeakMb() {
      await server.stop();
      return (Number(readFileSync(peakFile, 'utf8')) * 1024) / 1e6;
    },
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}

export type ServedFirm = Awaited<ReturnType<typeof serveFirm>>;
