import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startFirm } from '../../test/firm.ts';
import { operationBy, pushAs, uploadAs, uploadFormOf } from '../../test/operations.ts';
import { picture } from '../../test/pictures.ts';
import { connect } from '../store/database.ts';
import { databaseFile } from '../store/store.ts';
import { images } from '../store/tables/files.ts';
import { parkedWork } from '../store/tables/sync.ts';
import { uploadFile } from '../store/uploads.ts';

async function onAJob() {
  const firm = await startFirm();
  const job = await firm.addJob({ appuser_id: firm.erin.id });
  return {
    firm,
    job,
    erin: firm.erin,
    comment: (text: string, by = firm.erin) =>
      operationBy(by, 'add-comment', { workReportUid: job.uid, text }),
    photo: () =>
      operationBy(firm.erin, 'add-image', { workReportUid: job.uid, description: 'Flue', fileName: 'a.jpg' }),
    thread: async () => (await firm.admin.get(`/api/items/${job.id}`)).body[0].engComments,
    parked: () => firm.store.db.select().from(parkedWork).all(),
  };
}

const outcomes = (results: { outcome: string }[]) => results.map((result) => result.outcome);

test('rule 8: a repeated operation gets its stored answer and happens once', async () => {
  const { firm, erin, comment, photo, thread } = await onAJob();
  const [words, image] = [comment('Bled the radiators'), photo()];
  for (const _ of [1, 2]) {
    expect(await pushAs(erin, words)).toEqual([{ id: words.id, outcome: 'applied' }]);
    expect(outcomes((await uploadAs(erin, image, await picture())).body.results)).toEqual(['applied']);
  }
  expect(await thread()).toBe('Bled the radiators');
  expect(firm.store.db.select().from(images).all()).toHaveLength(1);
});

test("rule 9: a token that is not the author's acknowledges nothing", async () => {
  const { firm, comment, thread, parked } = await onAJob();
  expect(outcomes(await pushAs(firm.admin, comment('Mine')))).toEqual(['wrong-user']);
  expect([await thread(), parked()]).toEqual(['', []]);
});

test('rule 10: a fault holds up the operations on its record and no others', async () => {
  const { firm, erin, comment, thread } = await onAJob();
  firm.store.db.$client.exec(
    "create trigger fault before insert on comments when new.text = 'Cursed' begin select raise(abort, 'fault'); end",
  );
  const cursed = comment('Cursed');
  const correction = operationBy(erin, 'edit-comment', {
    uid: cursed.args.uid,
    text: 'Mended',
    from: { text: 'Cursed' },
  });
  const batch = [cursed, correction, comment('Unrelated')];
  expect(outcomes(await pushAs(erin, ...batch))).toEqual(['retry', 'retry', 'applied']);

  firm.store.db.$client.exec('drop trigger fault');
  await pushAs(erin, ...batch);
  expect(await thread()).toBe('Unrelated\n\nMended');
});

test('a fault that rolls the whole batch back acknowledges none of it', async () => {
  const { firm, erin, comment, thread } = await onAJob();
  firm.store.db.$client.exec(
    "create trigger fault before insert on comments when new.text = 'Cursed' begin select raise(rollback, 'fault'); end",
  );
  const answer = await erin.post('/api/sync/push', { operations: [comment('Before'), comment('Cursed')] });
  expect([answer.status, await thread()]).toEqual([500, '']);
});

test('rule 12: work for a deleted job is parked with its photo', async () => {
  const { firm, job, erin, comment, photo, parked } = await onAJob();
  await firm.admin.delete(`/api/items/${job.id}`);
  const file = await picture();
  expect(outcomes(await pushAs(erin, comment('Too late')))).toEqual(['parked']);
  expect(outcomes((await uploadAs(erin, photo(), file)).body.results)).toEqual(['parked']);

  const [words, image] = parked();
  expect(words).toMatchObject({ authorId: erin.id, operation: { args: { text: 'Too late' } } });
  expect(readFileSync(uploadFile(firm.dataDir, image!.uploadPath!))).toEqual(Buffer.from(await file.bytes()));
});

test('rule 12: invalid, unknown and forbidden work is parked, each with its reason', async () => {
  const { firm, erin, comment, photo, parked } = await onAJob();
  await pushAs(erin, comment(' '), { ...comment('From the future'), version: 99 });
  await pushAs(firm.femi, comment('Not my job', firm.femi));
  await uploadAs(erin, photo(), new File(['not a picture'], 'a.jpg'));
  expect(parked().map((work) => work.reason)).toEqual([
    'text: Is required.',
    'This server does not know "add-comment" version 99.',
    'This job is not assigned to you.',
    'An image must be a JPEG or a PNG.',
  ]);
});

test('rule 13: work is accepted from someone since taken off the job', async () => {
  const { firm, job, erin, comment, thread } = await onAJob();
  const [visit] = (await firm.admin.get(`/api/appUsers/${job.id}`)).body;
  await firm.admin.delete(`/api/appUsers/${visit.id}`);
  await pushAs(erin, comment('Done before I knew'));
  expect(await thread()).toBe('Done before I knew');
});

test('bytes that do not match their checksum are asked for again', async () => {
  const { erin, photo, parked } = await onAJob();
  const attachment = { sha256: '0'.repeat(64), sizeBytes: 1, mediaType: 'image/jpeg' };
  expect((await uploadAs(erin, { ...photo(), attachment }, await picture())).status).toBe(408);
  expect(parked()).toEqual([]);
});

test('rule 18: a restarted server takes nothing until the device has checked its receipts', async () => {
  const { firm, erin, comment } = await onAJob();
  const [sent, unsent] = [comment('Sent'), comment('Unsent')];
  const { serverId } = (await erin.post('/api/sync/push', { operations: [sent] })).body;
  await firm.restart();
  expect(
    (await erin.post('/api/sync/push', { expectedServerId: serverId, operations: [unsent] })).body.results,
  ).toEqual([]);
  const check = await erin.post('/api/sync/receipts', { author: erin.subject, ids: [sent.id, unsent.id] });
  expect(check.body.missing).toEqual([unsent.id]);
});

test('while another connection holds the write lock, pulls carry on and pushes are told to retry', async () => {
  const { firm, erin, comment } = await onAJob();
  const importer = connect(databaseFile(firm.dataDir)).$client.exec('begin immediate');
  const pushed = await erin.post('/api/sync/push', { operations: [comment('Meanwhile')] });
  const pulled = await erin.post('/api/sync/pull', { held: {} });
  importer.close();
  expect([pushed.status, pushed.headers['retry-after'], pulled.status]).toEqual([503, '2', 200]);
});

test('work nested 400,000 deep is parked with the reason, and holds up nothing behind it', async () => {
  const { firm, erin, comment, photo, thread } = await onAJob();
  const deepened = <Sent extends { args: object }>(operation: Sent) => ({
    ...operation,
    args: { ...operation.args, extra: 'DEEP' },
  });
  const nested = (json: string) => json.replace('"DEEP"', '['.repeat(400_000) + ']'.repeat(400_000));
  const deep = deepened(comment('Flue is loose'));
  const operations = [comment('Arrived'), deep, { ...comment('Left'), records: deep.records }];
  const form = await uploadFormOf(deepened(photo()), await picture());
  form.set('request', nested(form.get('request') as string));

  const parked = { outcome: 'parked', reason: expect.stringContaining('nested more than 32 deep') };
  for (const _ of [1, 2]) {
    const pushed = await erin.post('/api/sync/push', nested(JSON.stringify({ operations })), {
      'content-type': 'application/json',
    });
    expect(pushed.body.results).toMatchObject([{ outcome: 'applied' }, parked, { outcome: 'applied' }]);
    expect((await erin.post('/api/sync/upload', form)).body.results).toMatchObject([parked]);
  }
  expect(await thread()).toMatch(/^Arrived\s+Left$/);
  expect((await firm.admin.get('/api/parked')).body).toMatchObject([
    [{ photo: { mediaType: 'image/jpeg' } }, { text: 'Flue is loose' }],
    2,
  ]);
});
