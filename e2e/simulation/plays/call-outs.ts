import { logCallOutOperation } from '@pilotlight/sync-protocol/operations/call-outs';
import type { CallOut } from '@pilotlight/sync-protocol/operations/call-outs';
import { dayAfter } from '../cast.ts';
import { play } from './play.ts';
import type { Facts, Play } from './play.ts';

export const isCallOut = ({ definition }: Play): boolean => definition === logCallOutOperation;

/** Access counts as it stands, or as it stood on the day of a call-out from the last week. */
function isAllowed({ isNewCustomer, customerUid, loggedOn }: CallOut, facts: Facts): boolean {
  const { rows, isEngineer, today, idOf, mayRead } = facts;
  if (!isEngineer || !rows.byId('firm', 1)!.call_outs_allowed) return false;
  const days = [today, loggedOn].filter((day) => day >= dayAfter(today, -7));
  return isNewCustomer || days.some((day) => mayRead(idOf('customers', customerUid), day));
}

export const CALL_OUT_PLAYS: Play[] = [
  play({
    definition: logCallOutOperation,
    invent({ view, dice, words, today, choose }) {
      if (!view.shared.settings) return undefined;
      const known = dice.chance(0.4) ? choose(view.customers.map((pack) => pack.customer)) : undefined;
      return {
        workReportUid: crypto.randomUUID(),
        visitUid: crypto.randomUUID(),
        customerUid: known?.uid ?? crypto.randomUUID(),
        isNewCustomer: !known,
        customer: {
          lastName: known?.lastName ?? words.replace('Words', 'Caller'),
          address: '',
          postcode: '',
          phone: '',
        },
        fault: words,
        loggedOn: today,
      };
    },
    effects(args, { idOf, authorId }) {
      const { workReportUid, visitUid, customerUid, loggedOn } = args;
      const [customer_id, work_report_id] = [
        idOf('customers', customerUid),
        idOf('work_reports', workReportUid),
      ];
      const job = { customer_id, work_carried_out: args.fault, date_work_carried_out: loggedOn };
      const customer = {
        table: 'customers',
        uid: customerUid,
        values: { last_name: args.customer.lastName },
      };
      return [
        { table: 'work_reports', uid: workReportUid, values: job },
        {
          table: 'visits',
          uid: visitUid,
          values: { work_report_id, user_id: authorId, date_start: loggedOn },
        },
        {
          table: 'call_outs',
          uid: `call-out ${workReportUid}`,
          values: { work_report_id, author_id: authorId },
        },
        ...(args.isNewCustomer ? [customer] : []),
      ].map((effect) => ({ ...effect, isNew: true }));
    },
    applies: isAllowed,
    isForbidden: (args, facts) => !isAllowed(args, facts),
  }),
];
