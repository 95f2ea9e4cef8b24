import {
  batchRest,
  bookedJobsSchema,
  bookedSchema,
  planReplySchema,
  undoneSchema,
} from '@pilotlight/sync-protocol/wire/bookings';
import type { Batch } from '@pilotlight/sync-protocol/wire/bookings';
import type * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { bookBatch, undoBatch } from './commands.ts';
import { requireSoundBatch } from './queries.ts';

export function bookingRoutes(api: Api, { store, readers }: Services): void {
  const config = { access: 'admin' } as const;
  const body = batchRest.bodyNeeding('work') as z.ZodType<Batch>;

  api.post(
    '/api/bookings/plan',
    {
      config,
      schema: {
        summary: 'What booking these homes would do. It changes nothing',
        body,
        response: { 200: planReplySchema },
      },
    },
    ({ body: batch }, reply) => {
      const today = store.today();
      requireSoundBatch(batch, today);
      return readers.send(reply, 'batchPlan', { batch, today });
    },
  );

  api.post(
    '/api/bookings',
    {
      config,
      schema: {
        summary: 'Book one job for each home, leaving out work that is booked already',
        body,
        response: { 200: bookedSchema },
      },
    },
    (request) => restCommand(store, request, (write) => bookBatch(write, request.body)),
  );

  api.post(
    '/api/bookings/undo',
    {
      config,
      schema: {
        summary: "Delete those of a batch's jobs that are still as they were booked",
        body: bookedJobsSchema,
        response: { 200: undoneSchema },
      },
    },
    (request) => restCommand(store, request, (write) => undoBatch(write, request.body.jobs)),
  );
}
