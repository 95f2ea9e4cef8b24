import { expect, test } from 'vitest';
import { boiler, commissioningRecord, issueAs, serviceRecord } from '../../../test/documents.ts';
import { startFirm } from '../../../test/firm.ts';
import { jobOnSite } from '../../../test/on-site.ts';
import { TODAY } from '../../../test/open-firm.ts';

const PRINTED = '2027-07-01';
const RECORDS = { service: serviceRecord, commissioning: commissioningRecord };

/** A home with two boilers and a hob. Records are about the boiler in the kitchen. */
async function visitFor(typeOfWork: string) {
  const firm = await startFirm();
  const { admin, erin } = firm;
  const onSite = await jobOnSite(firm, { typeOfWork }, { lastService: '2025-09-01' });
  const { job, customer } = onSite;
  const add = (fields: object) => admin.create('/api/appliances', { customer_id: customer.id, ...fields });
  const [kitchen, annexe, hob] = [
    await add({ location: 'Kitchen' }),
    await add({ location: 'Annexe' }),
    await add({ type: 'Hob' }),
  ];
  return {
    ...onSite,
    admin,
    appliances: { kitchen, annexe, hob },
    tick: ({ uid }: { uid: string }) => onSite.send('cover-appliance', { uid, covered: true, name: '' }),
    async issue(kind: keyof typeof RECORDS, { about = kitchen, replacing = '' } = {}) {
      const record = {
        ...RECORDS[kind]({ appliance: boiler(about.uid) }),
        engineer: { name: erin.name, gasSafeCardNumber: '' },
        replaces: replacing ? { uid: replacing, reason: 'A wrong reading' } : null,
      };
      const issued = await issueAs(erin, { job, customer, record });
      expect(issued.outcome).toBe('applied');
      return issued;
    },
    told: async (): Promise<string[]> =>
      (await admin.get('/api/notices')).body[0].map(({ text }: any) => text),
    async due() {
      const [rows] = (await admin.get('/api/due?to=2030-01-01')).body;
      return rows.find((row: any) => row.appliance_id === kitchen.id).dueDate.slice(0, 10);
    },
  };
}

test.each([
  ['service', 'Service'],
  ['service', 'Install'],
  ['commissioning', 'Install'],
] as const)(
  'a %s record agrees with the due list once its %s is done, though the tick came after it',
  async (kind, type) => {
    const { appliances, issue, tick, setStatus, told, due } = await visitFor(type);
    await tick(appliances.annexe);
    await issue(kind);
    await tick(appliances.kitchen);
    await setStatus('done');
    expect([await due(), await told()]).toEqual([PRINTED, []]);
  },
);

test.each([
  ['service', 'Repair', 'kitchen'],
  ['service', 'Service', 'annexe'],
  ['commissioning', 'Repair', 'kitchen'],
  ['commissioning', 'Install', 'annexe'],
] as const)(
  'for a %s record on a %s with the %s ticked, the office is told what makes them agree',
  async (kind, type, ticked) => {
    const [label, field] =
      kind === 'service' ? ['Last serviced', 'lastServiced'] : ['Install date', 'installDate'];
    const { admin, appliances, issue, tick, setStatus, told, due } = await visitFor(type);
    await tick(appliances[ticked]);
    const { number } = await issue(kind);
    await setStatus('done');
    expect(await due()).toBe('2026-09-01');
    expect(await told()).toEqual([
      expect.stringMatching(
        `^${number} gives 01/07/2027 .* edit “Boiler, Kitchen” and set ${label} to 01/07/2026.$`,
      ),
    ]);
    await admin.put(`/api/appliances/${appliances.kitchen.id}`, { [field]: TODAY });
    expect(await due()).toBe(PRINTED);
  },
);

test('it is told once, also when the record arrives after Done and the job is then finished again', async () => {
  const { issue, setStatus, told } = await visitFor('Repair');
  await setStatus('done');
  await issue('service');
  expect(await told()).toHaveLength(1);
  await setStatus('on-site', { from: 'done' });
  await setStatus('done', { from: 'on-site' });
  expect(await told()).toHaveLength(1);
});

test('the notice follows a replacement, and goes when that is voided', async () => {
  const { admin, issue, setStatus, told } = await visitFor('Repair');
  await setStatus('done');
  const { number } = await issue('service', { replacing: (await issue('service')).uid });
  expect(await told()).toEqual([expect.stringContaining(number)]);
  await admin.post('/api/documents/2/void', { reason: 'Wrong flat' });
  expect(await told()).toEqual([]);
});

test('it is told at once if the job has been deleted', async () => {
  const { admin, job, issue, told } = await visitFor('Service');
  await admin.delete(`/api/items/${job.id}`);
  await issue('service');
  expect(await told()).toEqual([expect.stringContaining('its job has been deleted')]);
});

test('nothing is said of an appliance that never falls due, or whose date is right already', async () => {
  const { admin, appliances, issue, setStatus, told } = await visitFor('Repair');
  await admin.put(`/api/appliances/${appliances.kitchen.id}`, { lastServiced: TODAY });
  await setStatus('done');
  await issue('service');
  await issue('service', { about: appliances.hob });
  expect(await told()).toEqual([]);
});
