import { batchPreviewRest } from '@pilotlight/sync-protocol/wire/bulk-mail';
import type { BatchPreview, BatchResult } from '@pilotlight/sync-protocol/wire/bulk-mail';
import type { DueItem } from '@pilotlight/sync-protocol/wire/due';
import type { Params } from '@pilotlight/sync-protocol/wire/params';
import { officeWrite, useOfficeAnswer } from './office.ts';
import type { OfficeQuery } from './office.ts';

const PATHS = { remind: '/api/due/remind', chase: '/api/invoices/chase' };

/** Thousands are queued a few at a time. */
const QUEUE_TIMEOUT_MS = 5 * 60 * 1000;

export interface BatchAsked {
  what: keyof typeof PATHS;
  /** As the list has them. */
  filters: Params;
  /** Of the due rows that match, only these. */
  rows?: DueItem[];
}

export type Recipient = BatchPreview['emails'][number];

function bodyOf({ filters, rows }: BatchAsked): object {
  const ticked = rows?.map(({ customerId, kind, applianceId }) => ({
    customer_id: customerId,
    kind,
    appliance_id: applianceId,
  }));
  return { ...filters, rows: ticked };
}

export function useBatchPreview(asked: BatchAsked): OfficeQuery<BatchPreview> {
  return useOfficeAnswer(`${PATHS[asked.what]}/preview`, bodyOf(asked), (reply) =>
    batchPreviewRest.read(reply),
  );
}

export async function sendBatch(asked: BatchAsked, leftOut: Recipient[]): Promise<BatchResult> {
  const except = leftOut.map(({ customerId, accountId }) => ({
    customer_id: customerId,
    account_id: accountId,
  }));
  const body = { ...bodyOf(asked), except };
  return (await officeWrite('POST', PATHS[asked.what], body, { timeoutMs: QUEUE_TIMEOUT_MS })) as BatchResult;
}
