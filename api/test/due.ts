import { randomUUID } from 'node:crypto';
import { BLANK_APPLIANCE } from '@pilotlight/sync-protocol/records/appliance';
import { jobOnSite } from './on-site.ts';
import type { TestFirm } from './open-firm.ts';

export const dayOf = (sent: string | null) => sent?.slice(0, 10) ?? null;

export async function dueRowsOf({ admin }: TestFirm, customerId: number, query = '') {
  const [rows] = (await admin.get(`/api/due?${query}`)).body;
  return rows.filter((row: any) => row.customer_id === customerId);
}

/** A job at a home with these appliances, which are named by their location. */
export async function jobAtHome(firm: TestFirm, job: object, home: object, appliances: object[] = []) {
  const customer = await firm.addCustomer(home);
  const added = [];
  for (const fields of appliances) {
    added.push(await firm.admin.create('/api/appliances', { customer_id: customer.id, ...fields }));
  }
  const onSite = await jobOnSite(firm, { ...job, customer_id: customer.id });
  const placed = { customerUid: customer.uid };
  const rows = (query?: string) => dueRowsOf(firm, customer.id, query);
  return {
    ...onSite,
    customer,
    added,
    rows,
    customerNow: async () => (await firm.admin.get(`/api/customer/${customer.id}`)).body,
    appliances: async () => (await firm.admin.get(`/api/appliances?customer_id=${customer.id}`)).body,
    /** Each row as "kind day", and then the day that it is booked for. */
    due: async (query?: string) =>
      (await rows(query)).map((row: any) =>
        [row.kind, dayOf(row.dueDate), dayOf(row.bookedFor)].filter(Boolean).join(' '),
      ),
    tick: ({ uid }: { uid: string }, covered = true) =>
      onSite.send('cover-appliance', { uid, covered, name: 'Appliance' }),
    async fit(fields: object) {
      const uid = randomUUID();
      await onSite.send('add-appliance', { ...placed, uid, fields: { ...BLANK_APPLIANCE, ...fields } });
      return { uid };
    },
    takeOut: ({ uid }: { uid: string }, removed = true) =>
      onSite.send('edit-appliance', {
        ...placed,
        uid,
        from: { ...BLANK_APPLIANCE, removed: !removed },
        to: { removed },
      }),
  };
}
