import { timeOffFields } from '@pilotlight/sync-protocol/records/time-off';
import { covers, eachDay } from '@pilotlight/sync-protocol/rules/days';
import { clashesReplySchema, clashingVisitRest, timeOffRest } from '@pilotlight/sync-protocol/wire/holidays';
import { restRecord } from '@pilotlight/sync-protocol/wire/rest';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { userKind } from '../../store/records.ts';
import { calendarFrom, calendarParams, checkedSpan, dayText } from '../dates.ts';
import { requireSelfOrAdmin } from '../permissions.ts';
import { idParams, idText, noContent, optionalParam, readerOf, restCommand, restEdit } from '../rest.ts';
import type { Services } from '../services.ts';
import { createTimeOff, deleteTimeOff, updateTimeOff } from './commands.ts';
import { daysUsedBy, holidayYear } from './days-used.ts';
import { findTimeOff, listedTimeOff, visitsDuring } from './queries.ts';
import { yearParam } from './year-param.ts';

const record = timeOffRest.reply;

function readingRoutes(api: Api, { store }: Services): void {
  const { db } = store;

  api.get(
    '/api/holidayEvents/:day',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'Who is off on each of the 42 days from this one',
        params: calendarParams,
        response: { 200: z.array(z.array(record)) },
      },
    },
    ({ params }) => {
      const span = calendarFrom(params.day);
      const entries = findTimeOff(db, { span });
      return eachDay(span).map((day) =>
        entries
          .filter((entry) => covers({ start: entry.dateStart, end: entry.dateEnd }, day))
          .map((entry) => timeOffRest.write(entry)),
      );
    },
  );

  api.get(
    '/api/holidayEvents/perID/:id',
    {
      config: { access: 'staff' },
      schema: {
        summary: "A user's time off in every year, earliest first",
        params: idParams,
        response: { 200: z.array(record) },
      },
    },
    (request) => {
      requireSelfOrAdmin(readerOf(store, request), request.params.id);
      const userId = userKind.get(db, request.params.id).id;
      return findTimeOff(db, { userId }).map((entry) => timeOffRest.write(entry));
    },
  );

  api.get(
    '/api/holidayEvents/counts/:id',
    {
      config: { access: 'staff' },
      schema: {
        summary: 'The days of holiday that a user has in this holiday year, or the one that starts in `year`',
        params: idParams,
        querystring: z.strictObject({ year: yearParam }),
        response: { 200: z.object({ holidayDays: z.number() }) },
      },
    },
    (request) => {
      const reader = readerOf(store, request);
      requireSelfOrAdmin(reader, request.params.id);
      const userId = userKind.get(db, request.params.id).id;
      return { holidayDays: daysUsedBy(db, userId, holidayYear(reader, request.query.year)) };
    },
  );

  api.get(
    '/api/holidayEvents/clashes',
    {
      config: { access: 'admin' },
      schema: {
        summary: 'The time off and visits that a user already has between two dates',
        querystring: z.strictObject({
          appuser_id: idText,
          dateStart: dayText,
          dateEnd: optionalParam(dayText),
        }),
        response: { 200: clashesReplySchema },
      },
    },
    ({ query }) => {
      const span = checkedSpan(query.dateStart, query.dateEnd, 'dateEnd');
      const userId = userKind.get(db, query.appuser_id).id;
      return {
        timeOff: findTimeOff(db, { userId, span }).map((entry) => timeOffRest.write(entry)),
        visits: visitsDuring(db, userId, span).map((visit) => clashingVisitRest.write(visit)),
      };
    },
  );
}

function writingRoutes(api: Api, { store }: Services): void {
  const config = { access: 'admin' } as const;
  const { body } = restRecord(timeOffFields);
  const newBody = restRecord(timeOffFields).bodyNeeding('userId');

  api.post(
    '/api/holidayEvents',
    { config, schema: { summary: 'Book time off', body: newBody, response: { 201: record } } },
    (request, reply) => {
      reply.code(201);
      return restCommand(store, request, (write) =>
        timeOffRest.write(listedTimeOff(write.db, createTimeOff(write, request.body).id)),
      );
    },
  );

  api.put(
    '/api/holidayEvents/:id',
    { config, schema: { summary: 'Change time off', params: idParams, body, response: { 200: record } } },
    (request) =>
      restEdit(store, request, {
        edit: (write) => updateTimeOff(write, request.params.id, request.body),
        read: ({ db }) => timeOffRest.write(listedTimeOff(db, request.params.id)),
      }),
  );

  api.delete(
    '/api/holidayEvents/:id',
    { config, schema: { summary: 'Delete time off', params: idParams, response: noContent } },
    (request, reply) => {
      restCommand(store, request, (write) => deleteTimeOff(write, request.params.id));
      return reply.code(204).send();
    },
  );
}

export function holidayRoutes(api: Api, services: Services): void {
  readingRoutes(api, services);
  writingRoutes(api, services);
}
