import { afterAll, describe, expect, test } from 'vitest';
import { dayOf, jobAtHome } from '../../../test/due.ts';
import { openFirm } from '../../../test/open-firm.ts';

const firm = await openFirm();
afterAll(() => firm.close());
const { admin, erin } = firm;

const ALL_THREE = { lastService: '2025-05-01', lastFireService: '2025-05-02', gasCheckDue: '2026-05-03' };
const SERVICE = { typeOfWork: 'Service', workCarriedOut: 'Boiler service' };
const OVERDUE = { lastService: '2025-05-01' };
const TWO_BOILERS = [{ location: 'Kitchen' }, { location: 'Loft' }];

describe('what a job covers', () => {
  test.each([
    ['Service', 'Annual visit', ['boiler-service']],
    ['Service', 'Boiler and fire service', ['boiler-service', 'fire-service']],
    ['Service', 'Gas safety check', ['gas-safety']],
    ['Service', 'Service and CP12', ['boiler-service', 'gas-safety']],
    ['Install', 'New combi', ['boiler-service']],
    ['Other', 'Landlord gas check', ['gas-safety']],
    ['Repair', 'Faults from the gas safety check', []],
  ])('a %s booked as "%s" without saying covers %j', async (typeOfWork, workCarriedOut, covers) => {
    expect((await firm.addJob({ typeOfWork, workCarriedOut })).covers).toEqual(covers);
  });

  test('another type works it out again, unless it is changed too', async () => {
    const job = await firm.addJob(SERVICE);
    const put = async (fields: object) => (await admin.put(`/api/items/${job.id}`, fields)).body.covers;
    expect(await put({ ...job, typeOfWork: 'Repair' })).toEqual([]);
    expect(
      await put({ typeOfWork: 'Service', covers: ['gas-safety', 'fire-service', 'gas-safety'] }),
    ).toEqual(['fire-service', 'gas-safety']);
  });

  test.each([[['boiler']], ['boiler-service']])(
    'covers of %j is refused, naming the choices',
    async (covers) => {
      const { status, body } = await admin.post(`/api/items/${(await firm.addCustomer()).id}`, { covers });
      expect([status, JSON.stringify(body.errors)]).toEqual([400, expect.stringContaining('fire-service')]);
    },
  );

  test("another customer's appliance cannot be named", async () => {
    const { added } = await jobAtHome(firm, {}, {}, TWO_BOILERS);
    const { status } = await admin.post(`/api/items/${(await firm.addCustomer()).id}`, {
      appliance_ids: [added[0].id],
    });
    expect(status).toBe(400);
  });
});

describe('booked', () => {
  test('booking the boiler service leaves the fire and the gas check to book', async () => {
    const { due } = await jobAtHome(firm, SERVICE, ALL_THREE);
    expect(await due('booked=1')).toEqual(['boiler-service 2026-05-01 2026-07-01']);
    expect(await due('booked=0')).toEqual(['fire-service 2026-05-02', 'gas-safety 2026-05-03']);
  });

  test('booking one of two boilers leaves the other, and a fire that is added to the job joins it', async () => {
    const { job, added, rows } = await jobAtHome(firm, SERVICE, ALL_THREE, [
      ...TWO_BOILERS,
      { type: 'Fire' },
    ]);
    const booked = async () => (await rows('booked=1')).map((row: any) => row.applianceName || row.kind);
    expect(await booked()).toEqual(['Boiler, Kitchen', 'Boiler, Loft']);
    await admin.put(`/api/items/${job.id}`, { appliance_ids: [added[1].id] });
    expect(await booked()).toEqual(['Boiler, Loft']);
    await admin.put(`/api/items/${job.id}`, { covers: ['boiler-service', 'fire-service'] });
    expect(await booked()).toEqual(['Boiler, Loft', 'fire-service']);
    await admin.put(`/api/items/${job.id}`, { covers: ['fire-service'] });
    expect(await booked()).toEqual(['fire-service']);
  });

  test('it is for the day of the visit, once that has moved', async () => {
    const { visit, due } = await jobAtHome(firm, { ...SERVICE, dateWorkCarriedOut: '2026-07-15' }, OVERDUE);
    await admin.put(`/api/appUsers/${visit.id}`, { dateStart: '2026-07-22', dateEnd: '2026-07-22' });
    expect(await due()).toEqual(['boiler-service 2026-05-01 2026-07-22']);
  });

  test('after no access it is not booked, until the return is', async () => {
    const { job, setStatus, due } = await jobAtHome(
      firm,
      { ...SERVICE, dateWorkCarriedOut: '2026-06-30' },
      OVERDUE,
    );
    await setStatus('no-access');
    expect(await due()).toEqual(['boiler-service 2026-05-01']);
    await admin.create('/api/appUsers', { item_id: job.id, appuser_id: erin.id, dateStart: '2026-07-08' });
    expect(await due()).toEqual(['boiler-service 2026-05-01 2026-07-08']);
  });
});

describe('finished', () => {
  test('a fire service that was reworded still services the fire', async () => {
    const { job, setStatus, due } = await jobAtHome(
      firm,
      { ...SERVICE, workCarriedOut: 'Fire service' },
      ALL_THREE,
    );
    await admin.put(`/api/items/${job.id}`, { workCarriedOut: 'Service the gas fire in the lounge' });
    await setStatus('done');
    expect(await due()).toEqual([
      'boiler-service 2026-05-01',
      'gas-safety 2026-05-03',
      'fire-service 2027-07-01',
    ]);
  });

  test('a fire that is ticked on a gas check has not been serviced', async () => {
    const job = { ...SERVICE, covers: ['boiler-service', 'gas-safety'] };
    const { added, tick, setStatus, customerNow } = await jobAtHome(firm, job, ALL_THREE, [
      {},
      { type: 'Fire' },
    ]);
    for (const appliance of added) await tick(appliance);
    await setStatus('done');
    const { lastService, lastFireService } = await customerNow();
    expect([lastService, lastFireService].map(dayOf)).toEqual(['2026-07-01', '2025-05-02']);
  });

  test.each([
    ['service', OVERDUE],
    ['install', { boilerInstallDate: '2025-05-01' }],
  ])("of two boilers overdue by the customer's %s date, the one not ticked stays so", async (_date, home) => {
    const { added, tick, setStatus, rows, customerNow } = await jobAtHome(firm, SERVICE, home, TWO_BOILERS);
    await tick(added[0]);
    await setStatus('done');
    expect((await rows()).map((row: any) => [row.appliance_id, dayOf(row.dueDate)])).toEqual([
      [added[1].id, '2026-05-01'],
      [added[0].id, '2027-07-01'],
    ]);
    expect(dayOf((await customerNow()).lastService)).toBe('2026-07-01');
  });

  test("correcting the customer's date moves the boiler that had it, and not the one behind", async () => {
    const { customer, added, tick, setStatus, due, appliances } = await jobAtHome(
      firm,
      SERVICE,
      OVERDUE,
      TWO_BOILERS,
    );
    await tick(added[0]);
    await setStatus('done');
    await admin.put(`/api/customer/${customer.id}`, { lastService: '2026-06-20' });
    expect(await due()).toEqual(['boiler-service 2026-05-01', 'boiler-service 2027-06-20']);
    expect((await appliances()).map((each: any) => dayOf(each.lastServiced))).toEqual(['2026-06-20', null]);
  });

  test("an appliance's own date can be typed, and the customer's is the latest", async () => {
    const { added, due, customerNow } = await jobAtHome(firm, {}, OVERDUE, TWO_BOILERS);
    const type = (lastServiced: string) => admin.put(`/api/appliances/${added[1].id}`, { lastServiced });
    await type('2026-03-01');
    expect(await due()).toEqual(['boiler-service 2026-05-01', 'boiler-service 2027-03-01']);
    expect(dayOf((await customerNow()).lastService)).toBe('2026-03-01');
    await type('2025-03-01');
    expect(await due()).toEqual(['boiler-service 2026-03-01', 'boiler-service 2026-05-01']);
    expect(dayOf((await customerNow()).lastService)).toBe('2025-05-01');
  });

  test('an install date that is corrected on the customer is corrected on their boiler', async () => {
    const { customer, due } = await jobAtHome(
      firm,
      {},
      { serialNumber: 'A1', boilerInstallDate: '2026-05-01' },
    );
    await admin.put(`/api/customer/${customer.id}`, { boilerInstallDate: '2025-05-01' });
    expect(await due()).toEqual(['boiler-service 2026-05-01']);
  });

  test('the date follows a finished visit that is corrected', async () => {
    const { visit, setStatus, due } = await jobAtHome(firm, SERVICE, OVERDUE);
    await setStatus('done');
    await admin.put(`/api/appUsers/${visit.id}`, { dateStart: '2026-06-24', dateEnd: '2026-06-24' });
    expect(await due()).toEqual(['boiler-service 2027-06-24']);
  });
});

type Home = Awaited<ReturnType<typeof jobAtHome>>;

describe.each<[string, (home: Home) => Promise<unknown>]>([
  ['needs a return', ({ setStatus }) => setStatus('needs-return', { from: 'done' })],
  ['is deleted', ({ job }) => admin.delete(`/api/items/${job.id}`)],
  ['becomes a Repair', ({ job }) => admin.put(`/api/items/${job.id}`, { typeOfWork: 'Repair' })],
  [
    "becomes another customer's",
    async ({ job }) => admin.put(`/api/items/${job.id}`, { customer_id: (await firm.addCustomer()).id }),
  ],
])('a finished service that %s', (_what, undo) => {
  test.each([{}, { serialNumber: 'A1' }])('leaves a home %j due as before', async (boiler) => {
    const home = await jobAtHome(firm, SERVICE, { ...OVERDUE, ...boiler });
    await home.setStatus('done');
    expect(await home.due()).toEqual(['boiler-service 2027-07-01']);
    await undo(home);
    expect(await home.due()).toEqual(['boiler-service 2026-05-01']);
    expect(dayOf((await home.customerNow()).lastService)).toBe('2025-05-01');
  });

  test.each([{}, { serialNumber: 'A1' }])(
    'leaves a date that the office has set since on %j',
    async (boiler) => {
      const home = await jobAtHome(firm, SERVICE, { ...OVERDUE, ...boiler });
      await home.setStatus('done');
      await admin.put(`/api/customer/${home.customer.id}`, { lastService: '2026-02-10' });
      await undo(home);
      expect(await home.due()).toEqual(['boiler-service 2027-02-10']);
    },
  );
});

describe('an Install that replaces a boiler', () => {
  const OLD = { ...OVERDUE, serialNumber: 'OLD-111', boilerInstallDate: '2010-03-01' };

  test.each(['before', 'ticked, before', 'after'])(
    'recorded %s it is done, dates the new one',
    async (when) => {
      const home = await jobAtHome(firm, { typeOfWork: 'Install' }, OLD);
      const [old] = await home.appliances();
      if (when === 'after') await home.setStatus('done');
      await home.takeOut(old);
      const fitted = await home.fit({ serialNumber: 'NEW-222' });
      if (when.startsWith('ticked')) for (const each of [old, fitted]) await home.tick(each);
      if (when !== 'after') await home.setStatus('done');

      const { serialNumber, boilerInstallDate } = await home.customerNow();
      expect([serialNumber, dayOf(boilerInstallDate)]).toEqual(['NEW-222', '2026-07-01']);
      expect((await home.appliances()).map((each: any) => dayOf(each.installDate))).toEqual([
        '2010-03-01',
        '2026-07-01',
      ]);
      expect(await home.due()).toEqual(['boiler-service 2027-07-01']);
    },
  );

  test('named only by the job, the new one is added and dated, and the office is asked about the old', async () => {
    const home = await jobAtHome(firm, { typeOfWork: 'Install', serialNumber: 'NEW-229' }, OLD);
    await home.setStatus('done');
    await admin.put(`/api/items/${home.job.id}`, { serialNumber: 'NEW-222' });
    const held = await home.appliances();
    expect(held.map((each: any) => [each.serialNumber, dayOf(each.installDate)])).toEqual([
      ['OLD-111', '2010-03-01'],
      ['NEW-222', '2026-07-01'],
    ]);
    expect((await admin.get('/api/notices')).body[0][0].text).toContain('OLD-111');
    await home.takeOut(held[0]);
    expect([(await home.customerNow()).serialNumber, await home.due()]).toEqual([
      'NEW-222',
      ['boiler-service 2027-07-01'],
    ]);
  });

  test("leaves the home's other boiler overdue", async () => {
    const home = await jobAtHome(firm, { typeOfWork: 'Install' }, OVERDUE, TWO_BOILERS);
    await home.takeOut(home.added[0]);
    await home.fit({ serialNumber: 'NEW-222' });
    await home.setStatus('done');
    expect(await home.due()).toEqual(['boiler-service 2026-05-01', 'boiler-service 2027-07-01']);
  });

  test("the customer's serial number follows a correction, and goes back with the old boiler", async () => {
    const home = await jobAtHome(firm, { typeOfWork: 'Install' }, OLD);
    const fitted = await home.fit({ serialNumber: 'NEW-222' });
    const [old, { id }] = await home.appliances();
    const serial = async () => (await home.customerNow()).serialNumber;
    expect(await serial()).toBe('OLD-111');
    await home.takeOut(old);
    await admin.put(`/api/appliances/${id}`, { serialNumber: 'NEW-223' });
    expect(await serial()).toBe('NEW-223');
    await home.takeOut(old, false);
    await home.takeOut(fitted);
    expect(await serial()).toBe('OLD-111');
  });
});
