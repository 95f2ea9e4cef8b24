import { mailingFirm } from './mail.ts';

/** A firm that can email, with an agent, and ways to add a home that is due and to remind every such home. */
export async function emailedHomes() {
  const made = await mailingFirm();
  const { firm, admin } = made;
  let homes = 0;
  return {
    ...made,
    agent: await admin.create('/api/accounts', {
      name: 'Pennine Lets',
      address: '2 Market Street',
      email: 'lets@example.com',
    }),
    dueHome: (lastName: string, more: object = {}) =>
      firm.addCustomer({
        lastName,
        address: `1 ${lastName} Road`,
        email: `home${++homes}@example.com`,
        lastService: '2025-07-20',
        ...more,
      }),
    remind: async (only: object = {}) =>
      (await admin.post('/api/due/remind', { to: '2026-07-31', ...only })).body,
    whoGotOne: async () => (await made.delivered()).flatMap(({ recipients }) => recipients),
  };
}
