import { workCalendarSchema } from '@pilotlight/sync-protocol/wire/calendar';
import { calendarEventSchema } from '@pilotlight/sync-protocol/wire/lookups';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { calendarFrom, calendarParams } from '../dates.ts';
import type { Services } from '../services.ts';

export function calendarRoutes(api: Api, { readers }: Services): void {
  api.get(
    '/api/calendarEvents/:day',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'The jobs on each of 42 days from this one, with their visits',
        params: calendarParams,
        response: { 200: z.array(z.array(calendarEventSchema)) },
      },
    },
    ({ params }, reply) => readers.send(reply, 'calendarEvents', calendarFrom(params.day)),
  );

  api.get(
    '/api/workCalendar/:day',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'The same jobs, once each and as columns, with only what the calendar screen shows',
        params: calendarParams,
        response: { 200: workCalendarSchema },
      },
    },
    ({ params }, reply) => readers.send(reply, 'workCalendar', calendarFrom(params.day)),
  );
}
