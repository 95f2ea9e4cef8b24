import { randomUUID } from 'node:crypto';
import type { CallOut } from '@pilotlight/sync-protocol/operations/call-outs';
import { callOuts } from '../src/store/tables/call-outs.ts';
import { TODAY } from './open-firm.ts';
import type { Person, TestFirm } from './open-firm.ts';
import { operationBy } from './operations.ts';

export function callOutArgs(change: Partial<CallOut> = {}): CallOut {
  return {
    workReportUid: randomUUID(),
    visitUid: randomUUID(),
    customerUid: randomUUID(),
    isNewCustomer: true,
    customer: { lastName: 'Bhatt', address: '2 Kiln Row', postcode: 'ls61ab', phone: '07700 900456' },
    fault: 'No heating',
    loggedOn: TODAY,
    ...change,
  };
}

/** A call-out as a phone would queue it. */
export function callOutBy(author: Pick<Person, 'subject'>, change: Partial<CallOut> = {}) {
  const args = callOutArgs(change);
  return { ...operationBy(author, 'log-call-out', { uid: args.workReportUid }), args };
}

export function callOutRows({ store }: TestFirm) {
  return store.db.select().from(callOuts).all();
}
