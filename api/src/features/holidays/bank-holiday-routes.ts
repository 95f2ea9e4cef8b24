import { bankHolidayRest } from '@pilotlight/sync-protocol/wire/holidays';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { required } from '../../platform/problem.ts';
import { checkedSpan, dayText } from '../dates.ts';
import { noContent, optionalParam, readerOf, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { addBankHoliday, removeBankHoliday } from './bank-holiday-commands.ts';
import { bankHolidaysIn } from './bank-holidays.ts';
import { holidayYear } from './days-used.ts';
import { yearParam } from './year-param.ts';

export function bankHolidayRoutes(api: Api, { store }: Services): void {
  const config = { access: 'admin' } as const;
  const { reply: record, body } = bankHolidayRest;

  api.get(
    '/api/bankHolidays',
    {
      config,
      schema: {
        summary:
          'Bank holidays between two dates, or in the holiday year that starts in `year`, or in this one',
        querystring: z.strictObject({
          year: yearParam,
          dateStart: optionalParam(dayText),
          dateEnd: optionalParam(dayText),
        }),
        response: { 200: z.array(record) },
      },
    },
    (request) => {
      const { year, dateStart, dateEnd } = request.query;
      const span =
        (dateStart ?? dateEnd)
          ? checkedSpan(required(dateStart, 'dateStart'), dateEnd, 'dateEnd')
          : holidayYear(readerOf(store, request), year);
      return bankHolidaysIn(store.db, span).map((holiday) => bankHolidayRest.write(holiday));
    },
  );

  api.post(
    '/api/bankHolidays',
    { config, schema: { summary: 'Make a day a bank holiday', body, response: { 201: record } } },
    (request, reply) => {
      reply.code(201);
      return restCommand(store, request, (write) =>
        bankHolidayRest.write(addBankHoliday(write, request.body)),
      );
    },
  );

  api.delete(
    '/api/bankHolidays/:date',
    {
      config,
      schema: {
        summary: 'Make a bank holiday a working day',
        params: z.object({ date: dayText }),
        response: noContent,
      },
    },
    (request, reply) => {
      restCommand(store, request, (write) => removeBankHoliday(write, request.params.date));
      return reply.code(204).send();
    },
  );
}
