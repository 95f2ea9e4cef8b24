import { dayAfter } from './cast.ts';
import type { Person } from './cast.ts';
import { mergesIn, uidNow } from './merges.ts';
import type { Row } from './rows.ts';
import type { World } from './world.ts';

// What each user should hold, worked out from the rules and the raw tables with none of the server's code.

export const OFFICE_ONLY = {
  customer: [
    'serviceCarePayFreq',
    'serviceCarePayDay',
    'serviceCarePaymentPence',
    'goCardless',
    'noReminders',
    'serialNumber',
  ],
  anywhere: ['pricePence'],
};

/** Columns that no device needs. */
const SERVER_ONLY: Record<string, string[]> = {
  appliances: ['dueFrom'],
  workReports: ['importedAsDone'],
  documents: ['record'],
  partUses: ['partId', 'countedAt', 'flag'],
};

/** The firm's settings for invoices and email, which the office reads by REST alone. */
const BILLING =
  `vatNumber usualVatRate pricesIncludeVat companyNumber registeredOffice bankAccountName bankSortCode
  bankAccountNumber paymentTermsDays priceList xeroAccountCode xeroTaxStandard xeroTaxReduced xeroTaxZero xeroTaxNone
  quoteValidDays cancellationNotice cancellationForm messageWording sendGasRecords remindWeeksAhead chaseAfterDays`.split(
    /\s+/,
  );

const WITH_LANDLORDS = `select customers.*,
  ${['name', 'address', 'phone', 'email'].map((field) => `ifnull(accounts.${field}, '') as landlord_${field}`).join()}
  from customers left join accounts on accounts.id = account_id`;

const OF_JOBS = 'work_report_id in (select id from work_reports where customer_id = :customer)';

/** Each list in a customer's pack. */
const LISTS = {
  workReports: 'work_reports where customer_id = :customer',
  visits: `visits where ${OF_JOBS}`,
  comments: `comments where ${OF_JOBS}`,
  images: `images join uploads using (path) where ${OF_JOBS}`,
  files: 'customer_files join uploads using (path) where customer_id = :customer',
  appliances: 'appliances where customer_id = :customer',
  coveredAppliances: `(select work_report_id, appliances.uid as appliance_uid from covered_appliances
    join appliances on appliances.id = appliance_id) where ${OF_JOBS}`,
  documents: `(select documents.*, file_name, media_type, size_bytes, sha256, record -> 'details' as details,
    coalesce(replaced_by, (select number from documents later where later.replaces_uid = documents.uid order by id))
      as replaced_by, coalesce(reason, '') as void_reason
    from documents join uploads using (path) left join document_voids on document_id = documents.id)
    where (customer_id = :customer or ${OF_JOBS})
      and customer_id in (select id from customers where forgotten_on is null)`,
  officeDeadlines: 'office_deadlines where customer_id = :customer',
  partUses: `part_uses where ${OF_JOBS}`,
  partOrders: `part_orders where ${OF_JOBS}`,
  doorstepPayments: `doorstep_payments where ${OF_JOBS}`,
};

function visitsIn({ server }: World): Row[] {
  return server.rows.all(
    'select visits.*, customer_id from visits join work_reports on work_reports.id = work_report_id',
  );
}

const overlaps = (row: Row, today: string, [back, ahead]: number[]): boolean =>
  row.date_end >= dayAfter(today, back!) && row.date_start <= dayAfter(today, ahead!);

/** The ids of the customers that someone may read on a day. */
export function readableBy(
  world: World,
  { id, roles }: Person,
  today = world.today(),
  visits?: Row[],
): number[] {
  if (roles.includes('admin')) return world.server.rows.all('select id from customers').map((row) => row.id);
  return (visits ?? visitsIn(world))
    .filter((visit) => visit.user_id === id && roles.includes('engineer'))
    .filter((visit) =>
      visit.status === 'cancelled'
        ? overlaps(visit, today, [-7, 14])
        : visit.date_end >= dayAfter(today, -90),
    )
    .map((visit) => visit.customer_id);
}

function customersHeldBy(world: World, person: Person, opened: string[]): Row[] {
  const { rows } = world.server;
  const today = world.today();
  const visits = visitsIn(world);
  const jobs = rows.all(
    'select customer_id, date_work_carried_out as date_start, date_work_end as date_end from work_reports',
  );
  const held = [
    ...visits.filter(
      (visit) =>
        visit.user_id === person.id &&
        overlaps(visit, today, [visit.status.startsWith('on-') ? -90 : -7, 14]),
    ),
    ...[...visits, ...jobs].filter((row) => person.roles.includes('admin') && overlaps(row, today, [0, 1])),
  ].map((row) => row.customer_id);
  const readable = readableBy(world, person);
  const asked = opened.map((uid) => uidNow(mergesIn(rows), uid));
  return rows
    .all(WITH_LANDLORDS)
    .filter(({ id, uid }) => held.includes(id) || (asked.includes(uid) && readable.includes(id)));
}

const camelCase = (column: string): string => column.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

function record(row: Row, hidden: string[]): Row {
  const fields = Object.entries(row).map(
    ([column, value]) =>
      [
        camelCase(column),
        ['details', 'covers'].includes(column) && typeof value === 'string' ? JSON.parse(value) : value,
      ] as const,
  );
  return Object.fromEntries(fields.filter(([name]) => !hidden.includes(name)));
}

/** Every pack's contents by key, with values as SQLite holds them. */
export function permittedPacks(world: World, person: Person, opened: string[]): Record<string, unknown> {
  const { all, byId } = world.server.rows;
  const isAdmin = person.roles.includes('admin');
  const hidden = isAdmin ? { customer: [], anywhere: [] } : OFFICE_ONLY;
  const list = (from: string, ...values: unknown[]) =>
    all(`select * from ${from}`, ...values).map((row) => record(row, hidden.anywhere));
  const user = byId('users', person.id)!;

  const packs: Record<string, unknown> = {
    users: all(`select id, name, roles like '%"engineer"%' as engineer, active from users`),
    settings: { firm: record(byId('firm', 1)!, ['logoPath', ...BILLING]), logo: null },
    parts: list('parts'),
    own: {
      holidayAllowanceDays: user.holiday_allowance_days,
      gasSafeCardNumber: user.gas_safe_card_number,
      workingDays: JSON.parse(user.working_days),
      timeOff: list('time_off where user_id = ?', person.id),
      bankHolidays: [],
    },
  };
  if (isAdmin) {
    packs.reminders =
      list(`reminders join (select id as customer_id, title, first_name, last_name from customers)
      using (customer_id) where not complete`);
  }
  const merges = mergesIn(world.server.rows);
  for (const customer of customersHeldBy(world, person, opened)) {
    const lists = Object.entries(LISTS).map(([name, from]) => [
      name,
      list(from, { customer: customer.id }).map((row) => record(row, SERVER_ONLY[name] ?? [])),
    ]);
    packs[`customer:${customer.uid}`] = {
      customer: record(customer, hidden.customer),
      merges: merges
        .filter(({ customerId }) => customerId === customer.id)
        .map((row) => record(row, ['customerId'])),
      ...Object.fromEntries(lists),
    };
  }
  return packs;
}
