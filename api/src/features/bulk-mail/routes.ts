import { choice, rowId, wholeNumber } from '@pilotlight/sync-protocol/records/fields';
import { payerOf } from '@pilotlight/sync-protocol/records/invoice';
import { DUE_KINDS } from '@pilotlight/sync-protocol/rules/due';
import { batchPreviewRest, batchResultSchema, MOST_IN_BATCH } from '@pilotlight/sync-protocol/wire/bulk-mail';
import type { BatchResult } from '@pilotlight/sync-protocol/wire/bulk-mail';
import type { FastifyRequest } from 'fastify';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { hasReceipt } from '../../store/write.ts';
import { dayText } from '../dates.ts';
import { dueFilters, dueQueryOf } from '../due/filters.ts';
import { requireEmail } from '../messages/queueing.ts';
import { idText, optionalParam, receiptKey, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { payerKey } from './batch.ts';
import type { Batch } from './batch.ts';
import type { ChasesAsked } from './chases.ts';
import { inTurn, queueBatch } from './commands.ts';
import type { RemindersAsked } from './reminders.ts';

const maybeId = rowId.nullable().default(null);

const except = z
  .array(z.object({ customer_id: maybeId, account_id: maybeId }))
  .max(MOST_IN_BATCH)
  .optional()
  .describe('Customers and accounts to leave out, as the preview names them');

function asParameter(value: unknown): unknown {
  return ['number', 'boolean'].includes(typeof value) ? String(value) : (value ?? '');
}

/** A list's filters, given as JSON. An unknown one is refused, since ignoring it would email everybody. */
function filtersInBody<Output>(filters: z.ZodType<Output>): z.ZodType<Output> {
  const spelt = (sent: object): object =>
    Object.fromEntries(Object.entries(sent).map(([name, value]) => [name, asParameter(value)]));
  return z.preprocess((sent) => (typeof sent === 'object' && sent ? spelt(sent) : sent), filters);
}

const remindBody = filtersInBody(
  dueFilters.extend({
    to: dayText.describe('The last due date to include'),
    rows: z
      .array(z.object({ customer_id: rowId, kind: choice(DUE_KINDS), appliance_id: maybeId }))
      .max(MOST_IN_BATCH)
      .optional()
      .describe('Only these rows of the due list'),
    except,
  }),
);

const chaseBody = filtersInBody(
  z.strictObject({
    daysOverdue: optionalParam(z.string().transform(Number).pipe(wholeNumber(1, 3650))).describe(
      'At least. 1 by default',
    ),
    customer_id: optionalParam(idText).describe('Only what this customer pays'),
    account_id: optionalParam(idText).describe('Only what this account pays'),
    except,
  }),
);

export function bulkMailRoutes(api: Api, { store, readers, exporters }: Services): void {
  const config = { access: 'admin' } as const;
  const [previewed, queued] = [{ 200: batchPreviewRest.reply }, { 200: batchResultSchema }];

  const reminders = (body: z.infer<typeof remindBody>): RemindersAsked => ({
    query: dueQueryOf(body, store.today()),
    rows: body.rows?.map((row) => ({
      customerId: row.customer_id,
      kind: row.kind,
      applianceId: row.appliance_id,
    })),
  });

  function chases(body: z.infer<typeof chaseBody>): ChasesAsked {
    const { daysOverdue = 1, customer_id: customerId = null, account_id: accountId = null } = body;
    const payer = (customerId ?? accountId) === null ? undefined : payerOf({ customerId, accountId });
    return { today: store.today(), daysOverdue, payer };
  }

  function queue(
    request: FastifyRequest & { body: { except?: z.infer<typeof except> } },
    plan: () => Promise<Batch>,
  ): Promise<BatchResult> {
    requireEmail({ store });
    const leftOut = new Set(
      request.body.except?.map((each) =>
        payerKey({ customerId: each.customer_id, accountId: each.account_id }),
      ),
    );
    return inTurn(store, async () => {
      const isRepeat = hasReceipt(store.db, receiptKey(request) ?? '');
      const { emails, skips } = isRepeat ? { emails: [], skips: [] } : await plan();
      const { out = [], kept = [] } = Object.groupBy(emails, ({ matter }) =>
        leftOut.has(payerKey(matter)) ? 'out' : 'kept',
      );
      const result = {
        queued: await queueBatch(store, { actor: request.actor, source: 'rest' }, kept),
        skipped: skips.length + out.flatMap(({ draft }) => draft.topics).length,
      };
      return restCommand(store, request, () => result);
    });
  }

  api.post(
    '/api/due/remind/preview',
    {
      config,
      schema: {
        summary: 'Who would be reminded, and who skipped and why',
        body: remindBody,
        response: previewed,
      },
    },
    ({ body }, reply) => readers.send(reply, 'remindersPreview', reminders(body)),
  );

  api.post(
    '/api/due/remind',
    {
      config,
      schema: { summary: 'Queue reminders for the due rows that match', body: remindBody, response: queued },
    },
    (request) => queue(request, () => exporters.run('askedReminders', reminders(request.body))),
  );

  api.post(
    '/api/invoices/chase/preview',
    {
      config,
      schema: {
        summary: 'Who would be chased, and who skipped and why',
        body: chaseBody,
        response: previewed,
      },
    },
    ({ body }, reply) => readers.send(reply, 'chasesPreview', chases(body)),
  );

  api.post(
    '/api/invoices/chase',
    {
      config,
      schema: {
        summary: 'Queue an email to each payer who has overdue invoices',
        body: chaseBody,
        response: queued,
      },
    },
    (request) => queue(request, () => exporters.run('askedChases', chases(request.body))),
  );
}
