import type { DocumentRecord } from '@pilotlight/sync-protocol/records/document';
import type { Answer } from '../../api/test/caller.ts';
import { commissioningRecord, issueAs, serviceRecord } from '../../api/test/documents.ts';
import type { Person, TestFirm } from '../../api/test/open-firm.ts';
import { openFrozenFirm, sentToReleasedApp, sentToTodaysApp } from './packs.ts';
import { signInSampleUser } from './sample.ts';
import { folderOf } from './sets.ts';

/** A new kind or status, or a fraction where there were whole numbers, that the server keeps from old apps. Its places are as the failing tests word them. */
export interface Withheld {
  value: string | number;
  /** The releases that would misread it. */
  from: string[];
  /** Puts it in a frozen firm, on a job of the user's, and gives the server's answer. */
  make(user: Person): Promise<unknown>;
  /** Its places in schemas, which an old app reaches by pulling. */
  pulled?: string[];
  /** Its places in REST replies, each with the call as an old app makes it. */
  routes?: Record<string, (user: Person) => Promise<Answer>>;
}

const CUSTOMER_ID = 2;

function newKindOfDocument(record: DocumentRecord, from: string[]): Withheld {
  return {
    value: record.details.kind,
    from,
    async make(user) {
      const customer = (await user.get(`/api/customer/${CUSTOMER_ID}`)).body;
      const job = await user.create(`/api/items/${CUSTOMER_ID}`, { appuser_id: user.id });
      return issueAs(user, { job, customer, record });
    },
    pulled: ['documentSchema.kind', 'detailsSchema', 'documentRecordSchema.details'],
    routes: {
      'GET /api/jobsheets 200[0][].kind': (user) => user.get(`/api/jobsheets?customer_id=${CUSTOMER_ID}`),
    },
  };
}

/** An entry excuses its value, in its places, and gets a test that the old app is never sent it. */
const WITHHELD: Withheld[] = [
  newKindOfDocument(serviceRecord(), ['0.1.0']),
  newKindOfDocument(commissioningRecord(), ['0.1.0']),
];

export function withheldFrom(release: string): Withheld[] {
  return WITHHELD.filter(({ from }) => from.includes(release));
}

/** Leaves out the faults that these entries answer for. Only a gain can be excused, never a loss. */
export function unexcused(faults: string[], entries: Withheld[], by: 'pulled' | 'routes'): string[] {
  const excused = entries.flatMap(({ value, pulled = [], routes = {} }) => {
    const isFraction = typeof value === 'number' && !Number.isInteger(value);
    const gain = isFraction ? 'any number' : JSON.stringify(value);
    return (by === 'pulled' ? pulled : Object.keys(routes)).map((place) => `${place}: may now be ${gain}`);
  });
  return faults.filter((fault) => !excused.includes(fault));
}

function holds(data: unknown, value: unknown): boolean {
  if (typeof data !== 'object' || data === null) return data === value;
  return Object.values(data).some((each) => holds(each, value));
}

async function faultsIn(firm: TestFirm, { value, pulled, routes = {}, ...entry }: Withheld, release: string) {
  const faults: string[] = [];
  const user = await signInSampleUser(firm);
  const made = await entry.make(user);
  for (const [place, call] of Object.entries(routes)) {
    const { status, body } = await call(user);
    if (status >= 300) faults.push(`${place}: answers ${status}`);
    if (holds(body, value)) faults.push(`${place}: sends it`);
  }
  if (!holds(pulled ? await sentToTodaysApp(firm) : made, value))
    faults.push("today's app is not sent it either, so this shows nothing");
  if (holds(await sentToReleasedApp(firm, folderOf(release)), value)) faults.push('the old pull is sent it');
  return faults;
}

export async function withholdingFaults(entry: Withheld, release: string): Promise<string[]> {
  const firm = await openFrozenFirm(folderOf(release));
  return faultsIn(firm, entry, release).finally(() => firm.close());
}
