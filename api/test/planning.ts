import { startFirm } from './firm.ts';
import { TODAY } from './open-firm.ts';
import type { FirmOptions, Person } from './open-firm.ts';

/** A firm at 07:00 on a Wednesday, with the ways that the office plans its days. */
export async function startPlanning(options: FirmOptions = {}) {
  const firm = await startFirm({ now: `${TODAY}T06:00:00Z`, ...options });
  const { admin } = firm;
  const schedule = async (from = TODAY, to = from) =>
    (await admin.get(`/api/schedule?from=${from}&to=${to}`)).body;
  const visitOf = async (job: { id: number }, day = TODAY) =>
    (await schedule(day)).visits.find((visit: any) => visit.item_id === job.id);
  return {
    ...firm,
    schedule,
    visitOf,
    tray: async () => (await admin.get('/api/schedule/tray')).body,
    move: (...moves: object[]) => admin.post('/api/schedule/moves', { moves }),
    undo: ({ body }: { body: any }) => admin.post('/api/schedule/undo', { undo: body.undo }),
    jobNow: async (job: { id: number }) => (await admin.get(`/api/items/${job.id}`)).body[0],
    visitsNow: async (job: { id: number }) => (await admin.get(`/api/appUsers/${job.id}`)).body,
    /** An hour's job today, unless the fields say otherwise. */
    async book(
      who: Person,
      slot: string,
      { postcode = '', day = TODAY, ...fields }: Record<string, any> = {},
    ) {
      const customer = await firm.addCustomer({ postcode });
      const job = { customer_id: customer.id, dateWorkCarriedOut: day, dateWorkEnd: day };
      return firm.addJob({ ...job, appuser_id: who.id, slot, durationMinutes: 60, ...fields });
    },
    takeOff: (who: Person, dateStart = TODAY, fields: object = {}) =>
      admin.create('/api/holidayEvents', { appuser_id: who.id, dateStart, ...fields }),
  };
}
