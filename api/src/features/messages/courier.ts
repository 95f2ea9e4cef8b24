import { isDeepStrictEqual } from 'node:util';
import { emailAddresses } from '@pilotlight/sync-protocol/rules/email-addresses';
import { Problem } from '../../platform/problem.ts';
import { messageKind } from '../../store/message-records.ts';
import { messages } from '../../store/tables/messages.ts';
import { sellerOf } from '../invoices/parties.ts';
import type { Carrier } from '../mail/carrier.ts';
import { composeEmail } from '../mail/compose.ts';
import type { Courier, Parcel } from '../queue/courier.ts';
import type { Outcome } from '../queue/outcome.ts';
import type { Services } from '../services.ts';
import { attachedBytes } from './attachments.ts';
import { EMAIL } from './queries.ts';
import type { MessageRow } from './queries.ts';
import { PRIORITY, splitRefused, storeWritten } from './queueing.ts';
import { unsubscribeLink } from './unsubscribe-link.ts';
import { rewrittenOrStopped } from './writing.ts';
import type { Written } from './writing.ts';

const PATIENCE_MS = 3 * 24 * 60 * 60_000;

/** The office believes that a single message has gone, so it must hear that it has not. A needless reminder just goes away. */
function stoppedBy(row: MessageRow, { message: reason }: Problem): Outcome {
  return { state: row.priority === PRIORITY.single ? 'failed' : 'withdrawn', reason };
}

export function emailCourier(services: Services, carrier: Carrier): Courier {
  const { store } = services;
  const { db } = store;

  const checked = (row: MessageRow): Written | Problem =>
    rewrittenOrStopped({ db, today: store.today() }, row);

  async function parcelOf(row: MessageRow, written: Written): Promise<Parcel> {
    const pdfs = [];
    for (const attachment of written.attachments)
      pdfs.push({ fileName: attachment.fileName, bytes: await attachedBytes(services, row, attachment) });
    const to = emailAddresses(written.to);
    const email = await composeEmail({
      ...written,
      uid: row.uid,
      firm: sellerOf(db),
      from: carrier.from,
      fromName: carrier.fromName,
      to,
      pdfs,
      unsubscribeUrl: unsubscribeLink(services, row),
    });
    return {
      // A payment or a void may have come while the PDFs were being read.
      claim(write) {
        if (!isDeepStrictEqual(checked(messageKind.get(db, row.id)), written)) return false;
        storeWritten(write, row.id, written);
        return true;
      },
      send: (signal) => carrier.send(email, signal),
    };
  }

  return {
    name: EMAIL,
    table: messages,
    gapMs: carrier.gapMs,
    patienceMs: PATIENCE_MS,
    async prepare(id) {
      const row = messageKind.get(db, id);
      const written = checked(row);
      if (written instanceof Problem) return stoppedBy(row, written);
      return parcelOf(row, written).catch((error: unknown): Outcome => {
        if (error instanceof Problem && error.code === 'cannot-send')
          return { state: 'failed', reason: error.message };
        throw error;
      });
    },
    settled(write, id, { refused }) {
      if (refused) splitRefused(write, id, refused);
      write.touched.addUnit('office');
    },
  };
}
