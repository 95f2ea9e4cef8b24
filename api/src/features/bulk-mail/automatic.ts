import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { asProblem } from '../../platform/problem.ts';
import { firmKind } from '../../store/records.ts';
import { FIRM_ID } from '../../store/tables/firm.ts';
import type { Sender } from '../queue/sender.ts';
import type { Services } from '../services.ts';
import type { Batch } from './batch.ts';
import { inTurn, queueBatch } from './commands.ts';

/** In London. Nothing is queued by itself while there is nobody to answer the phone. */
const HOURS = { from: 9, until: 17 };
const LOOK_EVERY_MS = 60_000;

/** Queues the reminders and chases that Settings asks for, once an hour and whenever those settings change. */
export function startAutomatic({ store, exporters }: Services, onFault: (error: unknown) => void): Sender {
  let done = '';

  async function queue({ emails }: Batch): Promise<void> {
    await queueBatch(store, { actor: SYSTEM_ACTOR, source: 'system' }, emails);
  }

  async function look(): Promise<void> {
    const { remindWeeksAhead: weeksAhead, chaseAfterDays: daysOverdue } = firmKind.get(store.db, FIRM_ID);
    const [today, hour] = [store.today(), Number(formatMoment(store.clock(), 'HH:mm').slice(0, 2))];
    const round = JSON.stringify([today, hour, weeksAhead, daysOverdue]);
    if (round === done || hour < HOURS.from || hour >= HOURS.until) return;
    if (weeksAhead) await queue(await exporters.run('automaticReminders', { today, weeksAhead }));
    if (daysOverdue) await queue(await exporters.run('automaticChases', { today, daysOverdue }));
    done = round;
  }

  // An import or a full disk is no fault of ours, and the next look tries again.
  const drain = (): Promise<void> =>
    inTurn(store, look).catch((error: unknown) => (asProblem(error) ? undefined : onFault(error)));
  const timer = setInterval(() => void drain(), LOOK_EVERY_MS).unref();
  return {
    drain,
    stop() {
      clearInterval(timer);
      return inTurn(store, async () => {});
    },
  };
}
