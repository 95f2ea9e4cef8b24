import type { Upload } from '@pilotlight/sync-protocol/records/upload';
import type { FastifyRequest } from 'fastify';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { found } from '../../platform/problem.ts';
import { safeName } from '../../platform/safe-name.ts';
import type { Store } from '../../store/store.ts';
import { printouts } from '../../store/tables/invoices.ts';
import { discardUnlessKept, keepUpload, receiveUpload } from '../../store/uploads.ts';
import { runCommand } from '../../store/write.ts';
import type { Write } from '../../store/write.ts';
import { findPrintout } from './queries.ts';
import type { Numbered } from './queries.ts';

/** Of two that were made at once, the first stands. */
function keepPrintout(write: Write, paper: Numbered, upload: Upload): void {
  if (findPrintout(write.db, paper)) return;
  keepUpload(write, upload);
  write.db
    .insert(printouts)
    .values({ ...paper, path: upload.path })
    .run();
}

/**
 * A paper's stored PDF, which is made now if it has none. That follows its issue, and cannot share the transaction.
 * So after a crash between the two, it is made when someone first asks for it.
 */
export async function printOnce(
  store: Store,
  { name, ...paper }: Numbered & { name: string },
  print: () => Promise<Uint8Array>,
): Promise<Upload> {
  const stored = findPrintout(store.db, paper);
  if (stored) return stored;
  const upload = await receiveUpload(store, [await print()], safeName(`${name}.pdf`));
  try {
    runCommand(store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) =>
      keepPrintout(write, paper, upload),
    );
  } finally {
    await discardUnlessKept(store, upload);
  }
  return found(findPrintout(store.db, paper), 'The PDF');
}

/** The paper is issued whether or not it prints. Asking for its PDF tries again. */
export async function untilPrinted(
  { log }: Pick<FastifyRequest, 'log'>,
  printing: Promise<unknown>,
): Promise<void> {
  await printing.catch((error: unknown) => log.warn({ err: error }, 'A PDF was not stored'));
}
