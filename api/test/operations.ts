import { createHash, randomUUID } from 'node:crypto';
import { DOCUMENT_KINDS } from '@pilotlight/sync-protocol/records/document';
import { formOf } from './caller.ts';
import type { Person } from './open-firm.ts';

/** An operation as a phone would queue it. */
export function operationBy(author: Pick<Person, 'subject'>, name: string, args: Record<string, unknown>) {
  const uid = (args.uid as string | undefined) ?? randomUUID();
  const label = { customer: 'Mrs Ashworth', address: '1 Mill Lane', date: '2026-07-01' };
  return {
    id: randomUUID(),
    name,
    version: 1,
    author: author.subject,
    label,
    records: [uid],
    args: { ...args, uid },
  };
}

export async function pushAs(person: Person, ...operations: object[]) {
  return (await person.post('/api/sync/push', { operations })).body.results;
}

export async function uploadFormOf(operation: object, file: File) {
  const sha256 = createHash('sha256')
    .update(await file.bytes())
    .digest('hex');
  const attachment = { sha256, sizeBytes: file.size, mediaType: 'image/jpeg' };
  const request = JSON.stringify({ operation: { attachment, ...operation } });
  return formOf({ request, bytes: file });
}

export async function uploadAs(person: Person, operation: object, file: File) {
  return person.post('/api/sync/upload', await uploadFormOf(operation, file));
}

/** Pulls as a device that remembers what it was sent. */
export function pullerFor(person: Person) {
  const packs = new Map<string, { version: string; data: any }>();
  async function pull(request: object = {}) {
    const held = Object.fromEntries([...packs].map(([key, pack]) => [key, pack.version]));
    const answer = await person.post('/api/sync/pull', { held, documentKinds: DOCUMENT_KINDS, ...request });
    for (const key of answer.body.drop) packs.delete(key);
    for (const pack of answer.body.packs) packs.set(pack.key, pack);
    return answer;
  }
  const customers = () =>
    [...packs].filter(([key]) => key.startsWith('customer:')).map(([, pack]) => pack.data);
  return { packs, pull, customers, names: () => customers().map((pack) => pack.customer.lastName) };
}
