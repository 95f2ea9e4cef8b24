import { onTestFinished } from 'vitest';
import { pushes, pushSubscriptions } from '../src/store/tables/pushes.ts';
import { phoneOf } from './devices.ts';
import { startFirm } from './firm.ts';
import type { FirmOptions, Person } from './open-firm.ts';
import { startPushService } from './push-service.ts';

/** A firm at 10:00 on a Wednesday, in which Erin has turned notifications on. */
export async function notifyingFirm(options: FirmOptions = {}) {
  const service = await startPushService();
  onTestFinished(() => service.stop());
  const firm = await startFirm({ pushTransport: service.transport, ...options });

  async function wait(seconds: number) {
    firm.setTime(firm.clock() + seconds * 1000);
    await firm.app.drainQueue();
  }

  async function turnOn(who: Person, choices: object = {}) {
    const phone = await phoneOf(firm, who);
    const state = async () => (await who.call('GET', '/api/notifications', undefined, phone.header)).body;
    const { subscription, inbox } = service.subscribe((await state()).publicKey);
    const put = (body: object) => who.call('PUT', '/api/notifications', body, phone.header);
    await put({ subscription, ...choices });
    /** What has arrived since this was last asked, once so many more seconds have passed. */
    async function hears(seconds = 60) {
      await wait(seconds);
      return inbox.splice(0).map(({ title, body }) => `${title} | ${body}`);
    }
    return { ...phone, subscription, inbox, state, put, hears };
  }

  async function book(fields: object = {}) {
    const customer = await firm.addCustomer({ address: '2 Kiln Row', postcode: 'LS6 1AB' });
    const booking = { appuser_id: firm.erin.id, slot: '14:00', typeOfWork: 'Service', ...fields };
    const job = await firm.addJob({ customer_id: customer.id, ...booking });
    const [visit] = (await firm.admin.get(`/api/appUsers/${job.id}`)).body;
    return {
      customer,
      job,
      visit,
      editJob: (edit: object) => firm.admin.put(`/api/items/${job.id}`, edit),
      editVisit: (edit: object, by = firm.admin) => by.put(`/api/appUsers/${visit.id}`, edit),
    };
  }

  return {
    firm,
    service,
    wait,
    turnOn,
    book,
    erin: await turnOn(firm.erin),
    queued: () => firm.store.db.select().from(pushes).all(),
    subscriptions: () => firm.store.db.select().from(pushSubscriptions).all(),
  };
}
