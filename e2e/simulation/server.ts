import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { InvoiceFields } from '@pilotlight/sync-protocol/records/invoice';
import type { Role } from '@pilotlight/sync-protocol/rules/access';
import Database from 'better-sqlite3';
import { buildApp } from '../../api/src/app.ts';
import { forgetCustomer } from '../../api/src/features/forgetting/commands.ts';
import { createDraft } from '../../api/src/features/invoices/drafts.ts';
import { issueInvoice } from '../../api/src/features/invoices/issue.ts';
import { setNextNumbers } from '../../api/src/features/invoices/numbers.ts';
import { SYSTEM_ACTOR } from '../../api/src/platform/access.ts';
import type { Api } from '../../api/src/platform/http.ts';
import { Problem } from '../../api/src/platform/problem.ts';
import { createTokens } from '../../api/src/platform/tokens.ts';
import type { Tokens } from '../../api/src/platform/tokens.ts';
import { databaseFile } from '../../api/src/store/store.ts';
import { uploadFile } from '../../api/src/store/uploads.ts';
import { runCommand } from '../../api/src/store/write.ts';
import { pieceMemoryOf, startPieceMemory } from '../../api/src/sync/pieces/memory.ts';
import type { PieceLimits } from '../../api/src/sync/pieces/memory.ts';
import { firmUid } from '../../api/src/transfer/backup/inspect.ts';
import { upkeepFolder } from '../../api/src/transfer/backup/layout.ts';
import {
  forgetListed,
  notedAsForgotten,
  noteForgotten,
} from '../../api/src/transfer/personal-data/forgotten-note.ts';
import { callerOf } from '../../api/test/caller.ts';
import { openFirm } from '../../api/test/open-firm.ts';
import type { TestFirm } from '../../api/test/open-firm.ts';
import { fillFirm, ROLE_SETS, STAFF } from './cast.ts';
import type { Person } from './cast.ts';
import { watchRows } from './rows.ts';

/** How many times the server can start in one run. Building it is slow, so each is built once and kept. */
export const MOST_STARTS = 4;

const MEMORY_FOLDER = '/dev/shm';
const FAR_FUTURE = Date.parse('2100-01-01') / 1000;

export interface Backup {
  database: Buffer;
  uploads: Map<string, Buffer>;
}

async function signTokens({ issuer }: TestFirm, people: (Person & { name: string })[]) {
  const tokens = new Map<string, string>();
  for (const { subject: sub, name } of people) {
    for (const roles of ROLE_SETS)
      tokens.set([sub, roles].join(), await issuer.sign({ sub, name, roles, exp: FAR_FUTURE }));
  }
  return (subject: string, roles: Role[]) => tokens.get([subject, roles].join())!;
}

/** A token's signature is really checked, but only the first time that it is seen. */
function checkingOnce({ issuer, verify }: Tokens): Tokens {
  const checked = new Map<string, ReturnType<Tokens['verify']>>();
  return { issuer, verify: (token) => checked.get(token) ?? checked.set(token, verify(token)).get(token)! };
}

/** The real API on a real SQLite file. One serves every run, and is put back as it began between them. */
export async function openServer() {
  if (existsSync(MEMORY_FOLDER)) process.env.TMPDIR = MEMORY_FOLDER;
  const firm = await openFirm();
  const { store, settings, dataDir, clock } = firm;
  const staff: (Person & { name: string })[] = [];
  for (const { name, roles } of STAFF) staff.push({ ...(await firm.person(name, roles)), roles });
  await fillFirm(firm, staff);

  const apps: Api[] = [];
  const tokens = checkingOnce(createTokens(settings.auth, clock, firm.issuer.fetch));
  while (apps.length < MOST_STARTS) apps.push(await buildApp({ settings, store, tokens }));
  // These send pokes, and no simulated phone listens for them.
  store.commitListeners.clear();

  const tokenOf = await signTokens(firm, [...staff, { ...firm.admin, roles: [] }]);
  const client = store.db.$client;
  // Otherwise every run would begin with each phone reporting them.
  client.exec('update visits set delivered_at = 1');
  const rows = watchRows(client);
  const uploadPaths = (): string[] => rows.all('select path from uploads').map((row) => row.path);
  const bytesOf = (upload: string) => readFileSync(uploadFile(dataDir, upload));

  const server = {
    rows,
    staff,
    tokenOf,
    bytesOf,
    issuer: settings.auth.issuer,
    expiredToken: await firm.issuer.sign({ sub: 'anyone', exp: 1 }),
    setTime: firm.setTime,
    /** Which start this is. Each has its own server id. */
    start: 0,
    serverIds: [] as string[],
    /** Says which operations hit a fault just as they are about to commit. */
    failsToCommit: (_receipt: string) => false,
    app: () => apps[server.start]!,
    /** Has it cut packs by these limits, and remember nothing of an earlier run. */
    cutBy: (limits?: PieceLimits) => void startPieceMemory(store.db, limits),
    /** Gives the number of the new start. */
    restart(): number {
      server.cutBy(pieceMemoryOf(store.db).limits);
      return ++server.start;
    },
    office: callerOf(
      () => apps[server.start]!,
      async () => tokenOf(firm.admin.subject, ['admin']),
    ),

    /** The route does this in a thread, which no seed could replay, and then wipes the file's free pages. */
    async forget(id: number): Promise<void> {
      runCommand(store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) => forgetCustomer(write, id));
      await noteForgotten(store);
    },
    /** The route goes on to print it in a thread, which no seed could replay. It says whether it was issued. */
    issueInvoice(fields: Partial<InvoiceFields>): boolean {
      try {
        runCommand(store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) => {
          setNextNumbers(write, { confirmed: true });
          issueInvoice(write, createDraft(write, fields));
        });
        return true;
      } catch (error) {
        if (error instanceof Problem) return false;
        throw error;
      }
    },
    forgetAgain: () => forgetListed(store, [notedAsForgotten(dataDir, firmUid(store.db))]),
    /** For a new run, in which nobody has been forgotten. */
    clearUpkeep: () => rmSync(upkeepFolder(dataDir), { recursive: true, force: true }),

    backUp: (): Backup => ({
      // Marked as having no write-ahead log, or SQLite would not open it in memory.
      database: client.serialize().fill(1, 18, 20),
      uploads: new Map(uploadPaths().map((upload) => [upload, bytesOf(upload)])),
    }),

    /** Overwrites the live file page by page, so the connection and its prepared statements carry on. */
    async restore({ database, uploads }: Backup): Promise<void> {
      const source = new Database(database);
      await source.backup(databaseFile(dataDir));
      source.close();
      rmSync(path.join(dataDir, 'uploads'), { recursive: true, force: true });
      for (const [upload, bytes] of uploads) {
        mkdirSync(path.dirname(uploadFile(dataDir, upload)), { recursive: true });
        writeFileSync(uploadFile(dataDir, upload), bytes);
      }
      rows.takeChanges();
    },

    async close(): Promise<void> {
      for (const app of apps) await app.close();
      await firm.close();
    },
  };

  client.function('fails_to_commit', (receipt: string) => Number(server.failsToCommit(receipt)));
  client.exec(`create temp trigger fault before insert on receipts when fails_to_commit(new.key)
    begin select raise(abort, 'A simulated fault'); end`);
  for (server.start of apps.keys())
    server.serverIds.push((await server.office.post('/api/sync/push', { operations: [] })).body.serverId);
  return Object.assign(server, { firstBackup: server.backUp() });
}

export type Server = Awaited<ReturnType<typeof openServer>>;
