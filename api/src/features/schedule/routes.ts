import { lengthMinutes, wholeNumber } from '@pilotlight/sync-protocol/records/fields';
import { minutesAt, STEP_MINUTES } from '@pilotlight/sync-protocol/rules/clock';
import { addDays, daysBetween, formatMoment } from '@pilotlight/sync-protocol/rules/days';
import type { DaySpan } from '@pilotlight/sync-protocol/rules/days';
import { diaryOf } from '@pilotlight/sync-protocol/rules/diary';
import { SEARCH_DAYS } from '@pilotlight/sync-protocol/rules/gaps';
import type { Now } from '@pilotlight/sync-protocol/rules/gaps';
import {
  coverReplySchema,
  gapRest,
  MOST_MOVES,
  MOST_SCHEDULE_DAYS,
  moveRest,
  movesReplySchema,
  scheduledVisitRest,
  scheduleReplySchema,
  trayReplySchema,
  undoListSchema,
} from '@pilotlight/sync-protocol/wire/schedule';
import type { Move, MovesReply } from '@pilotlight/sync-protocol/wire/schedule';
import * as z from 'zod';
import type { Api } from '../../platform/http.ts';
import { invalid } from '../../platform/problem.ts';
import { customerKind, userKind } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import type { Write } from '../../store/write.ts';
import { checkedSpan, dayText } from '../dates.ts';
import { officialHolidaysAround } from '../holidays/bank-holidays.ts';
import { idText, noContent, optionalParam, restCommand } from '../rest.ts';
import type { Services } from '../services.ts';
import { moveVisits, undoMoves } from './commands.ts';
import { plannedJobs } from './jobs.ts';
import { rotaFor, scheduledVisits } from './rota.ts';
import type { Period } from './rota.ts';

const config = { access: 'admin' } as const;

// Days compare as text, so the days on either side of one must have four-digit years too.
const dayParam = optionalParam(
  dayText.refine((day) => day >= '1000' && day < '9990', 'Must be a real date, such as 2026-07-01'),
);

/** How far ahead bank holidays are looked up for the tray, which has no last day. */
const COVER_DAYS = 2 * 366;

function periodOf({ db }: Pick<Store, 'db'>, span: DaySpan): Period {
  return { span, official: officialHolidaysAround(db, span) };
}

function fromToday(store: Store): Period['official'] {
  const today = store.today();
  return officialHolidaysAround(store.db, {
    start: addDays(today, -SEARCH_DAYS),
    end: addDays(today, COVER_DAYS),
  });
}

function nowOf(store: Store): Now {
  const minutes = minutesAt(formatMoment(store.clock(), 'HH:mm'));
  return { day: store.today(), minutes: Math.ceil(minutes / STEP_MINUTES) * STEP_MINUTES };
}

function readingRoutes(api: Api, { store, readers }: Services): void {
  api.get(
    '/api/schedule',
    {
      config,
      schema: {
        summary: `Visits with their warnings, unassigned jobs and who is working, for up to ${MOST_SCHEDULE_DAYS} days. By default, today`,
        querystring: z.strictObject({ from: dayParam, to: dayParam, appuser_id: optionalParam(idText) }),
        response: { 200: scheduleReplySchema },
      },
    },
    ({ query: { from = store.today(), to, appuser_id } }, reply) => {
      const span = checkedSpan(from, to, 'to');
      if (daysBetween(span.start, span.end) >= MOST_SCHEDULE_DAYS)
        throw invalid({ to: `A schedule covers at most ${MOST_SCHEDULE_DAYS} days` });
      const userId = appuser_id === undefined ? undefined : userKind.get(store.db, appuser_id).id;
      return readers.send(reply, 'schedule', { ...periodOf(store, span), userId });
    },
  );

  api.get(
    '/api/schedule/tray',
    {
      config,
      schema: { summary: 'What needs booking, whatever its date', response: { 200: trayReplySchema } },
    },
    (_request, reply) => readers.send(reply, 'tray', { today: store.today(), official: fromToday(store) }),
  );

  api.get(
    '/api/schedule/gaps',
    {
      config,
      schema: {
        summary: 'The three earliest gaps for a visit, preferring an engineer who is near the customer',
        querystring: z.strictObject({
          durationMinutes: z.coerce.number().pipe(lengthMinutes),
          days: optionalParam(z.coerce.number().pipe(wholeNumber(1, SEARCH_DAYS))),
          from: dayParam,
          customer_id: optionalParam(idText),
          except: optionalParam(idText),
        }),
        response: { 200: z.array(gapRest.reply) },
      },
    },
    ({ query: { durationMinutes, days = 1, from, customer_id, except } }, reply) => {
      const now = nowOf(store);
      const start = from && from > now.day ? from : now.day;
      const postcode = customer_id === undefined ? '' : customerKind.get(store.db, customer_id).postcode;
      const period = periodOf(store, { start, end: addDays(start, SEARCH_DAYS + days) });
      return readers.send(reply, 'suggestedGaps', {
        ...period,
        now,
        except,
        need: { durationMinutes, days, postcode },
      });
    },
  );

  api.get(
    '/api/schedule/cover',
    {
      config,
      schema: {
        summary: 'The visits of an engineer who is off or has left, each with a proposed engineer and time',
        querystring: z.strictObject({ appuser_id: idText, from: dayParam, to: dayParam }),
        response: { 200: coverReplySchema },
      },
    },
    ({ query: { appuser_id, from, to } }, reply) =>
      readers.send(reply, 'coverFor', {
        now: nowOf(store),
        userId: userKind.get(store.db, appuser_id).id,
        during: from ? checkedSpan(from, to, 'to') : undefined,
        official: fromToday(store),
      }),
  );
}

function movesReply(write: Write, moves: Move[]): MovesReply {
  const { visits, undo } = moveVisits(write, moves);
  const placed = visits.flatMap(({ id, workReportId, userId, dateStart: start, dateEnd: end }) => {
    const diary = diaryOf(rotaFor(write.db, periodOf(write, { start, end }), [userId]));
    return scheduledVisits(diary, plannedJobs(write.db, [workReportId]), { start, end }).filter(
      (visit) => visit.id === id,
    );
  });
  return { visits: placed.map((visit) => scheduledVisitRest.write(visit)), undo };
}

function writingRoutes(api: Api, { store }: Services): void {
  const move = moveRest.bodyNeeding(
    'workReportId',
    'seen',
    'userId',
    'dateStart',
    'dateEnd',
    'durationMinutes',
  );

  api.post(
    '/api/schedule/moves',
    {
      config,
      schema: {
        summary: 'Book, move, hand over or lengthen visits, all or none. A move with no id books one',
        body: z.object({ moves: z.array(move).max(MOST_MOVES, `Must be at most ${MOST_MOVES}`) }),
        response: { 200: movesReplySchema },
      },
    },
    (request) => {
      const moves = request.body.moves.map(
        ({ id = null, slot = '', splitAt = null, ...rest }) => ({ ...rest, id, slot, splitAt }) as Move,
      );
      return restCommand(store, request, (write) => movesReply(write, moves));
    },
  );

  api.post(
    '/api/schedule/undo',
    {
      config,
      schema: {
        summary: 'Take moves back, given the `undo` of their reply',
        body: undoListSchema,
        response: noContent,
      },
    },
    (request, reply) => {
      restCommand(store, request, (write) => undoMoves(write, request.body.undo));
      return reply.code(204).send();
    },
  );
}

export function scheduleRoutes(api: Api, services: Services): void {
  readingRoutes(api, services);
  writingRoutes(api, services);
}
