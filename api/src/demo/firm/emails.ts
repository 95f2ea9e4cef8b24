import { addDays, weekdayOf } from '@pilotlight/sync-protocol/rules/days';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import { emailAddresses } from '@pilotlight/sync-protocol/rules/email-addresses';
import type { Ask } from '@pilotlight/sync-protocol/wire/messages';
import { and, desc, eq, gt, isNull, lt, ne } from 'drizzle-orm';
import { askedChases } from '../../features/bulk-mail/chases.ts';
import { askedReminders } from '../../features/bulk-mail/reminders.ts';
import { planFor } from '../../features/messages/preview.ts';
import type { Plan } from '../../features/messages/preview.ts';
import type { MessageRow } from '../../features/messages/queries.ts';
import { PRIORITY, queueMessage } from '../../features/messages/queueing.ts';
import { CUT_OFF } from '../../features/queue/commands.ts';
import { messageKind } from '../../store/message-records.ts';
import { accounts } from '../../store/tables/accounts.ts';
import { customers } from '../../store/tables/customers.ts';
import { documents } from '../../store/tables/documents.ts';
import { invoices } from '../../store/tables/invoices.ts';
import { openBalances } from '../../store/tables/payments.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import type { Write } from '../../store/write.ts';
import { TEMESIDE } from './agents.ts';
import { asOffice } from './money/agenda.ts';
import { DEMO_SIZE } from './size.ts';

/** There are only a few whatever the firm's size, which leaves plenty for a visitor to send. */
const MOST = { invoices: 10, records: 2, bookings: 2, reminders: 6, chases: 2 };
const WEEKS_BACK = 3;

interface Sending {
  day: Day;
  priority: number;
  emails: Plan['emails'];
}

function workdayBefore(today: Day, days: number): Day {
  const day = addDays(today, -days);
  return addDays(day, Math.min(0, 5 - weekdayOf(day)));
}

function singly({ db }: Write, day: Day, ask: Ask): Sending {
  return { day, priority: PRIORITY.single, emails: planFor({ db, today: day }, ask).emails };
}

/** Those that are still unpaid, since an invoice's email says what is owed. */
function invoiceEmails(write: Write): Sending[] {
  return write.db
    .select({ id: invoices.id, date: invoices.date })
    .from(openBalances)
    .innerJoin(invoices, eq(invoices.id, openBalances.invoiceId))
    .where(
      and(
        eq(openBalances.balancePence, invoices.totalPence),
        gt(invoices.date, addDays(write.today, -WEEKS_BACK * 7)),
      ),
    )
    .orderBy(desc(invoices.id))
    .limit(MOST.invoices)
    .all()
    .flatMap(({ id, date }) => (date ? singly(write, date, { kind: 'invoice', id }) : []));
}

function recordEmails(write: Write): Sending[] {
  return write.db
    .select({ id: documents.id, date: documents.date })
    .from(documents)
    .where(eq(documents.kind, 'gas-safety'))
    .orderBy(desc(documents.date))
    .limit(MOST.records)
    .all()
    .map(({ id, date }) => singly(write, date, { kind: 'document', id }));
}

function bookingEmails(write: Write): Sending[] {
  const { dateWorkCarriedOut: day, status } = workReports;
  return write.db
    .select({ id: workReports.id })
    .from(workReports)
    .innerJoin(customers, eq(customers.id, workReports.customerId))
    .where(
      and(
        gt(workReports.dateWorkEnd, addDays(write.today, 2)),
        eq(status, 'booked'),
        ne(customers.email, ''),
      ),
    )
    .orderBy(day, workReports.id)
    .limit(MOST.bookings)
    .all()
    .map(({ id }) => singly(write, workdayBefore(write.today, 1), { kind: 'booking', id }));
}

function reminderEmails({ db, today }: Write): Sending[] {
  const day = workdayBefore(today, 9);
  const remind = (whose: { accountId: number } | { customerIds: number[] }, days: number): Sending => {
    const query = { ...whose, today: day, from: today, to: addDays(today, days) };
    const emails = askedReminders(db, { query }).emails.slice(0, MOST.reminders);
    return { day, priority: PRIORITY.bulk, emails };
  };
  const householders = db
    .select({ id: customers.id })
    .from(customers)
    .where(and(isNull(customers.accountId), lt(customers.id, DEMO_SIZE.customers)))
    .all();
  const agent = db.select().from(accounts).where(eq(accounts.name, TEMESIDE.name)).get();
  return [
    remind({ customerIds: householders.map(({ id }) => id) }, 56),
    ...(agent ? [remind({ accountId: agent.id }, 84)] : []),
  ];
}

function chaseEmails({ db, today }: Write): Sending[] {
  const day = workdayBefore(today, 16);
  return db
    .selectDistinct({ customerId: customers.id })
    .from(openBalances)
    .innerJoin(invoices, eq(invoices.id, openBalances.invoiceId))
    .innerJoin(customers, eq(customers.id, invoices.customerId))
    .where(
      and(
        gt(openBalances.balancePence, 0),
        lt(openBalances.dueDate, day),
        isNull(invoices.accountId),
        ne(customers.email, ''),
      ),
    )
    .orderBy(customers.id)
    .limit(MOST.chases)
    .all()
    .map(({ customerId }) => {
      const { emails } = askedChases(db, {
        today: day,
        daysOverdue: 1,
        payer: { customerId, accountId: null },
      });
      return { day, priority: PRIORITY.bulk, emails };
    });
}

/** The office's last few weeks of email. None is left waiting, since a real server could send it. */
export function addEmails(write: Write): void {
  const { db } = write;
  const officeOn = asOffice(write);
  const rows = [invoiceEmails, recordEmails, bookingEmails, reminderEmails, chaseEmails]
    .flatMap((plan) => plan(write))
    .toSorted((a, b) => a.day.localeCompare(b.day))
    .flatMap(({ day, priority, emails }) =>
      emails
        .filter(({ draft }) => emailAddresses(draft.recordEmail).length > 0)
        .map((email) => queueMessage(officeOn(day), { ...email, priority })),
    );
  for (const { id, queuedAt } of rows)
    messageKind.update(db, id, { state: 'sent', tries: 1, triedAt: queuedAt });

  const latest = (kind: MessageRow['kind']): MessageRow | undefined =>
    rows.findLast((row) => row.kind === kind);
  const [refused, cutOff] = [latest('reminder'), latest('invoice')];
  if (refused)
    messageKind.update(db, refused.id, {
      state: 'failed',
      reason: `The mail server refused ${refused.to}: 550 No such mailbox.`,
    });
  if (cutOff) messageKind.update(db, cutOff.id, { state: 'unsure', reason: CUT_OFF });
}
