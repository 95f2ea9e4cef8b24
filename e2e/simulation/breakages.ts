import { registerHooks } from 'node:module';

interface Breakage {
  file: string;
  from: string;
  to: string;
  /** The guarantee that the simulation must then find broken. */
  breaks: string;
}

/** Ways to spoil the product, to show that the simulation would notice. */
export const BREAKAGES: Record<string, Breakage> = {
  receipts: {
    file: 'api/src/sync/push.ts',
    from: 'receipt: receiptKey(actor.subject, arrival.operation.id)',
    to: 'receipt: undefined',
    breaks: 'once',
  },
  ordering: {
    file: 'web/src/offline/queue.ts',
    from: '!heldUp.delay(queued.operation)',
    to: 'true',
    breaks: 'in order',
  },
  'server-ordering': {
    file: 'api/src/sync/push.ts',
    from: '!heldUp.delay(arrival.operation)',
    to: 'true',
    breaks: 'in order',
  },
  'waiting-for-a-job': {
    file: 'sync-protocol/src/operations/order.ts',
    from: 'unmade.has(workReportUid)',
    to: 'false',
    breaks: 'in order',
  },
  'waiting-for-a-customer': {
    file: 'sync-protocol/src/operations/order.ts',
    from: 'unmade.has(customerUid)',
    to: 'false',
    breaks: 'in order',
  },
  'call-out-access': {
    file: 'api/src/features/call-outs/commands.ts',
    from: 'mayReadCustomer({ ...write, today }, customer.id)',
    to: 'true',
    breaks: 'private',
  },
  recovery: {
    file: 'web/src/offline/sent-log.ts',
    from: 'new Set(missing)',
    to: 'new Set()',
    breaks: 'truthful|never lost|in order',
  },
  parking: {
    file: 'api/src/sync/push.ts',
    from: 'park(write, admitted, waitsForCallOut(write, admitted.operation, error) ?? reason)',
    to: `({ id: arrival.operation.id, outcome: 'parked', reason })`,
    breaks: 'never lost',
  },
  times: {
    file: 'web/src/offline/envelope.ts',
    from: 'doneAt: doneAtOf(queued, aheadMs),',
    to: '',
    breaks: 'truthful',
  },
  withdrawal: {
    file: 'web/src/offline/uploads.ts',
    from: '|| undefined',
    to: '|| true',
    breaks: 'never lost',
  },
  privacy: {
    file: 'api/src/sync/customer-packs.ts',
    from: 'visibleFields(customerSchema, row, toAdmin)',
    to: 'visibleFields(customerSchema, row, true)',
    breaks: 'private',
  },
  handovers: {
    file: 'api/src/sync/visit-handlers.ts',
    from: 'handover ?? held',
    to: 'held',
    breaks: 'their own|parked for a reason',
  },
  'handover-notice': {
    file: 'api/src/sync/visit-handlers.ts',
    from: "|| tap.status === 'booked'",
    to: '|| !saysTheyGotThere(tap.status)',
    breaks: 'their own',
  },
  'handover-overlay': {
    file: 'sync-protocol/src/operations/visits.ts',
    from: 'visit?.userId !== authorId',
    to: '!visit',
    breaks: 'their own',
  },
  stamps: {
    file: 'api/src/store/history.ts',
    from: 'if (before) touch(write, kind.belongs(before));',
    to: '',
    breaks: 'converges',
  },
  'unit-stamps': {
    file: 'api/src/sync/pieces/cut.ts',
    from: 'stampOf(id)',
    to: '0',
    breaks: 'converges|never lost',
  },
  'old-pieces': {
    file: 'api/src/sync/pieces/delivery.ts',
    from: 'dropPieces: [...dropped]',
    to: 'dropPieces: []',
    breaks: 'converges',
  },
  'forgotten-pieces': {
    file: 'api/src/sync/pieces/delivery.ts',
    from: 'holdings.get(sum)',
    to: '(holdings.get(sum) ?? [])',
    breaks: 'converges',
  },
  sweeping: {
    file: 'web/src/offline/stored-pieces.ts',
    from: 'await sweepPieces(replica);',
    to: '',
    breaks: 'converges',
  },
  joining: {
    file: 'sync-protocol/src/wire/pieces.ts',
    from: 'ids.has(unitId)',
    to: 'true',
    breaks: 'once',
  },
  'merged-work': {
    file: 'api/src/sync/named-job.ts',
    from: 'survivingUid(db, uid)',
    to: 'uid',
    breaks: 'parked for a reason|never lost',
  },
  'merged-overlay': {
    file: 'web/src/offline/pending-work.ts',
    from: 'afterMerges(queued, merges)',
    to: 'queued',
    breaks: 'never lost|truthful',
  },
  'merged-page': {
    file: 'api/src/sync/pull.ts',
    from: 'new Set(heirs.values())',
    to: 'new Set()',
    breaks: 'never lost',
  },
  'account-edits': {
    file: 'api/src/features/accounts/commands.ts',
    from: 'updateRow(write, customerKind, home, asLandlord(account))',
    to: 'home',
    breaks: 'converges',
  },
  'forgotten-history': {
    file: 'api/src/features/forgetting/commands.ts',
    from: 'eraseHistory(write, held);',
    to: '',
    breaks: 'forgotten',
  },
  'forgotten-stamp': {
    file: 'api/src/features/forgetting/commands.ts',
    from: `touched.add('forgotten');`,
    to: '',
    breaks: 'forgotten',
  },
  'forgotten-again': {
    file: 'api/src/transfer/personal-data/forgotten-note.ts',
    from: 'forgetAgain(write, list)',
    to: 'list',
    breaks: 'forgotten',
  },
  'forgotten-bytes': {
    file: 'web/src/offline/erasing.ts',
    from: 'await dropUnneededBytes(outbox, () => true);',
    to: '',
    breaks: 'forgotten',
  },
  'forgotten-unsent': {
    file: 'web/src/offline/erasing.ts',
    from: 'isWaiting || OUTLASTING',
    to: 'OUTLASTING',
    breaks: 'never lost',
  },
  'forgotten-signed': {
    file: 'web/src/offline/erasing.ts',
    from: 'name === operation.name',
    to: 'false',
    breaks: 'never lost',
  },
  'late-documents': {
    file: 'api/src/features/forgetting/figures.ts',
    from: 'stripping(issueDocumentOperation, (args) => args),',
    to: '',
    breaks: 'never lost',
  },
  'kept-documents': {
    file: 'api/src/sync/customer-packs.ts',
    from: '{ of: documentsForDevices }',
    to: `{ of: (await import('../features/documents/queries.ts')).documentsOfCustomers }`,
    breaks: 'private|converges',
  },
  'late-payment': {
    file: 'api/src/features/doorstep/commands.ts',
    from: 'settleDoorstep(write, taken.workReportId);',
    to: '',
    breaks: 'never lost',
  },
  'payment-twice': {
    file: 'api/src/features/doorstep/commands.ts',
    from: 'doorstepUid: uid,',
    to: '',
    breaks: 'once',
  },
  'taking-back': {
    file: 'api/src/features/doorstep/commands.ts',
    from: 'if (paymentId === null) return reversed;',
    to: 'return reversed;',
    breaks: 'once',
  },
  'forgotten-payment': {
    file: 'api/src/features/forgetting/figures.ts',
    from: 'stripping(takePaymentOperation, (args) => args),',
    to: '',
    breaks: 'never lost',
  },
  'not-kept': {
    file: 'web/src/offline/queue.ts',
    from: `? 'settled' : 'sent'`,
    to: `? 'sent' : 'sent'`,
    breaks: 'truthful',
  },
};

/** Changes a file's text as this process loads it. Nothing on disk is touched. */
export function alterSource({ file, from, to }: Omit<Breakage, 'breaks'>): void {
  registerHooks({
    load(url, context, nextLoad) {
      const loaded = nextLoad(url, context);
      if (!url.endsWith(`/${file}`)) return loaded;
      const source = Buffer.from(loaded.source as Uint8Array).toString();
      if (!source.includes(from)) throw new Error(`${file} no longer has "${from}". Update the simulation.`);
      return { ...loaded, source: source.replace(from, to) };
    },
  });
}
