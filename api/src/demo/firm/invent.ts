import { randomUUID } from 'node:crypto';
import { shiftDay } from '@pilotlight/sync-protocol/rules/calendar';
import { chooseAccount } from '../../features/accounts/choose-account.ts';
import { setLogo, updateFirm } from '../../features/firm/commands.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { readMeta, writeMeta } from '../../store/meta.ts';
import { customerKind } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { receiveUpload } from '../../store/uploads.ts';
import { runCommand } from '../../store/write.ts';
import type { CommandOptions, Write } from '../../store/write.ts';
import { addNearTwin, addOrderNumbers } from './agents.ts';
import { recordLastServices, recordRecentInstalls } from './appliance-records.ts';
import { addAppliances, dateInstalledBoilers } from './appliances.ts';
import { attachFiles } from './attachments.ts';
import { addCallOut, hasCallOut } from './call-out.ts';
import { bookOpenings } from './coming-jobs.ts';
import { inventCustomer } from './customers.ts';
import { issueDocuments } from './documents.ts';
import { addEmails } from './emails.ts';
import { BILLING } from './money/billing.ts';
import { keepBooks } from './money/books.ts';
import { phoneBook } from './names.ts';
import { addParts, addReminders, FIRM_DETAILS } from './office.ts';
import { addOnSiteWork, startTheDay } from './on-site.ts';
import { findOpenings } from './openings.ts';
import { addPastJobs } from './past-jobs.ts';
import { drawLogo } from './pictures.ts';
import type { FirmSize } from './size.ts';
import { addStaff, inventedEngineers } from './staff.ts';

const AS_SYSTEM: CommandOptions = { actor: SYSTEM_ACTOR, source: 'system' };

/** Customers beyond this id were added by someone trying the demo, and get no invented jobs. */
const LAST_CUSTOMER_KEY = 'demo-last-customer';
const BOOKED_ON_KEY = 'demo-booked-on';

interface Customers {
  count: number;
  ownPhone: ReturnType<typeof phoneBook>;
  onProgress: (line: string) => void;
}

function addCustomers(write: Write, { count, ownPhone, onProgress }: Customers): void {
  for (let id = 1; id <= count; id++) {
    const invented = inventCustomer(id, count, write.today);
    const customer = {
      ...invented,
      ...chooseAccount(write, invented),
      phone: ownPhone(invented.phone),
      id,
      uid: randomUUID(),
    };
    addAppliances(write.db, customerKind.insert(write.db, customer));
    // Unstamped, a pack would look unchanged to a phone that last saw another demo at this address.
    write.touched.add(`customer:${id}`);
    onProgress(`Customers: ${id} of ${count}`);
  }
}

/** Fills a new database with exactly as many customers, jobs and engineers as `size` says. */
export async function inventFirm(
  store: Store,
  size: FirmSize,
  onProgress: (line: string) => void,
): Promise<void> {
  const callOuts = Number(hasCallOut(size));
  const [customers, jobs] = [size.customers - callOuts, size.jobs - callOuts];
  const ownPhone = phoneBook();
  const logoPng = await drawLogo();
  const logo = await receiveUpload(store, [logoPng], 'logo.png');
  runCommand(store, AS_SYSTEM, (write) => {
    const { db } = write;
    updateFirm(write, { ...FIRM_DETAILS, ...BILLING });
    setLogo(write, logo);
    addStaff(write, size.engineers);
    write.touched.add('parts').add('reminders');
    if (customers === 0) return;

    addCustomers(write, { count: customers, ownPhone, onProgress });
    addNearTwin(write);
    addParts(write);
    addReminders(write, customers);
    if (jobs === 0) return;

    const openings = findOpenings(write).slice(0, Math.ceil(jobs / 2));
    const engineers = inventedEngineers(db);
    const booksOpenedOn = shiftDay(write.today, { years: -(size.booksYears ?? 1) });
    addPastJobs(write, { jobs: jobs - openings.length, customers, engineers, booksOpenedOn, onProgress });
    dateInstalledBoilers(db);
    addOnSiteWork(write);
    bookOpenings(write, openings, customers);
    addOrderNumbers(write);
    keepBooks(write, { openedOn: booksOpenedOn, customers, onProgress });
    startTheDay(write);
    if (callOuts > 0) addCallOut(write, ownPhone('07700 900555'));
    writeMeta(db, LAST_CUSTOMER_KEY, String(customers));
    writeMeta(db, BOOKED_ON_KEY, write.today);
  });
  await attachFiles(store, customers);
  await issueDocuments(store, logoPng);
  await recordLastServices(store, logoPng, customers);
  await recordRecentInstalls(store, logoPng);
  if (customers > 0) runCommand(store, AS_SYSTEM, addEmails);
}

/** Books the coming fortnight's empty days, so that a demo made weeks ago still has a today. */
export async function bringUpToDate(store: Store): Promise<void> {
  const lastCustomerId = Number(readMeta(store.db, LAST_CUSTOMER_KEY));
  if (!lastCustomerId || readMeta(store.db, BOOKED_ON_KEY) === store.today()) return;
  runCommand(store, AS_SYSTEM, (write) => {
    bookOpenings(write, findOpenings(write), lastCustomerId);
    writeMeta(write.db, BOOKED_ON_KEY, write.today);
  });
  await attachFiles(store, lastCustomerId);
  await recordLastServices(store, await drawLogo(), lastCustomerId);
}
