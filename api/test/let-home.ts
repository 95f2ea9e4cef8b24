import { issueDocumentOperation } from '@pilotlight/sync-protocol/operations/documents';
import { DOCUMENT_KINDS } from '@pilotlight/sync-protocol/records/document';
import type { DocumentRecord } from '@pilotlight/sync-protocol/records/document';
import type { GasSafety } from '@pilotlight/sync-protocol/records/document-details';
import { expect } from 'vitest';
import { gasSafetyRecord, issueAs } from './documents.ts';
import type { Issuing } from './documents.ts';
import { startFirm } from './firm.ts';
import { pullerFor } from './operations.ts';

/** Christmas Day, so that a record can be dated a few days back. */
const NOW = '2026-12-25T09:00:00Z';

export const checkedOn = (date: string, details: Partial<GasSafety> = {}) => ({
  ...gasSafetyRecord(details),
  date,
});

/** A let home with a job of Erin's, whose documents carry her own name unless they say otherwise. */
export async function letHome(gasCheckDue: string | null = null) {
  const firm = await startFirm({ now: NOW });
  const { admin, erin } = firm;
  const customer = await firm.addCustomer({ gasCheckDue });
  const job = await firm.addJob({ customer_id: customer.id, appuser_id: erin.id });
  const phone = pullerFor(erin);
  const pack = async () => {
    await phone.pull();
    return phone.customers().find((held) => held.customer.id === customer.id)!;
  };
  const standing = ({ customer: held, documents }: Awaited<ReturnType<typeof pack>>) => ({
    gasCheckDue: held.gasCheckDue,
    replacedBy: documents.map(({ replacedBy }) => replacedBy),
  });
  const listed = async ({ id } = customer) =>
    (await admin.get(`/api/jobsheets?customer_id=${id}&kinds=${DOCUMENT_KINDS.join()}`)).body[0];

  /** Each one also checks that the phone, before sending, showed what the server then made of it. */
  async function issue(given: DocumentRecord, more: Partial<Issuing> = {}) {
    const record = { ...given, engineer: { name: erin.name, gasSafeCardNumber: '' } };
    const before = await pack();
    const issued = await issueAs(erin, { job, customer, record, ...more });
    expect(issued.outcome).toBe('applied');
    const attachment = { sha256: '', sizeBytes: 1, mediaType: 'application/pdf' };
    const context = { authorId: erin.id, savedAt: firm.clock(), attachment };
    const shown = issueDocumentOperation.overlay.customer!(before, issued.operation.args, context as never);
    expect(standing(shown)).toEqual(standing(await pack()));
    return issued;
  }

  return {
    ...firm,
    customer,
    job,
    pack,
    listed,
    issue,
    replace: ({ uid }: { uid: string }, record: DocumentRecord, more?: Partial<Issuing>) =>
      issue({ ...record, replaces: { uid, reason: 'A wrong serial number' } }, more),
    async withdraw({ uid }: { uid: string }, reason = 'Issued for the wrong flat') {
      const { id } = (await listed()).find((document: any) => document.uid === uid);
      return admin.post(`/api/documents/${id}/void`, { reason });
    },
    deadline: async ({ id } = customer) =>
      (await admin.get(`/api/customer/${id}`)).body.gasCheckDue?.slice(0, 10) ?? null,
    setDeadline: (date: string | null) => admin.put(`/api/customer/${customer.id}`, { gasCheckDue: date }),
    /** Oldest first. */
    notices: async (): Promise<any[]> => (await admin.get('/api/notices')).body[0].toReversed(),
  };
}
