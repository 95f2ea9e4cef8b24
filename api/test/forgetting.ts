import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { expect } from 'vitest';
import { fromBufferPromise } from 'yauzl';
import { callOutBy } from './call-outs.ts';
import { formOf } from './caller.ts';
import type { Person, TestFirm } from './open-firm.ts';
import { TODAY } from './open-firm.ts';
import { operationBy, pushAs, uploadAs } from './operations.ts';
import { picture } from './pictures.ts';

/** In every piece of a marked person's text. Its letters are in nothing else, so any three of them are a trigram of theirs. */
export const MARK = 'Жѯѱѳѵ';

/** Text that says which field it was typed in, should it be found. */
export const marked = (field: string, mark = MARK) => `${field}${mark}`;

const KEPT_ASIDE = /^(before-upgrade|set-aside)\b/;

/**
 * Each place in the data folder where any of these is found, with the bytes before it. Another process reads the files,
 * since closing the database's here would drop the server's locks on it.
 */
export function tracesIn(dataDir: string, words = ['ѯѱ', 'ѱѳ']) {
  const files = readdirSync(dataDir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => path.relative(dataDir, path.join(entry.parentPath, entry.name)))
    .filter((file) => !KEPT_ASIDE.test(file));
  const search = `
    const [files, words] = JSON.parse(process.argv[1]);
    const traces = files.flatMap((file) => {
      const bytes = require('node:fs').readFileSync(file);
      const places = words.map((word) => bytes.indexOf(word)).filter((at) => at >= 0);
      return places.map((at) => file + ': ' + bytes.toString('utf8', Math.max(0, at - 60), at + 20));
    });
    console.log(JSON.stringify(traces));`;
  const spellings = [...new Set(words.flatMap((word) => [word, word.toLowerCase()]))];
  const argument = JSON.stringify([files, spellings]);
  return JSON.parse(
    execFileSync(process.execPath, ['-e', search, argument], { cwd: dataDir, encoding: 'utf8' }),
  ) as string[];
}

export const forget = ({ admin }: TestFirm, { id }: { id: number }) =>
  admin.post(`/api/customer/${id}/forget`);

export async function previewOf({ admin }: TestFirm, { id }: { id: number }) {
  return (await admin.get(`/api/customer/${id}/forget`)).body;
}

export async function markedPhoto(mark = MARK) {
  return new File([await picture(), marked('bytes', mark)], `${marked('photoName', mark)}.jpg`);
}

const fill = (fields: string, mark: string) =>
  Object.fromEntries(fields.split(' ').map((field) => [field, marked(field, mark)]));

const CUSTOMER_TEXT =
  'title firstName lastName email phone address postcode serialNumber serviceCareLevel serviceCareComments landlordName landlordAddress landlordPhone landlordEmail';
const JOB_TEXT = 'workCarriedOut invoiceNumber whichPartOnOrder serialNumber comments orderNumber';

/** A customer with one job for Erin, every text field marked, and the work that her phone could send about them. */
export async function markedHome(firm: TestFirm, mark = MARK) {
  const { admin, erin } = firm;
  const create = async (url: string, body: unknown) => {
    const answer = await admin.post(url, body, { 'idempotency-key': `${url} ${randomUUID()}` });
    expect(answer).toMatchObject({ status: 201 });
    return answer.body;
  };
  const customer = await create('/api/customer', { ...fill(CUSTOMER_TEXT, mark), gasCheckDue: '2026-08-01' });
  const addJob = (fields: object = {}) =>
    create(`/api/items/${customer.id}`, { ...fill(JOB_TEXT, mark), appuser_id: erin.id, ...fields });
  const job = await addJob({ typeOfWork: 'Service', costOfWork: 85 });
  const [visit] = (await admin.get(`/api/appUsers/${job.id}`)).body;
  const label = { customer: job.name, address: `${customer.address}, ${customer.postcode}`, date: TODAY };
  const work = (name: string, args: object, by: Person = erin) => ({
    ...operationBy(by, name, { workReportUid: job.uid, ...args }),
    label,
  });
  const appliance = {
    type: 'Boiler',
    ...fill('make model serialNumber location', mark),
    flueType: '',
    installDate: null,
    removed: false,
  };
  return {
    customer,
    job,
    label,
    create,
    addJob,
    work,
    comment: (args: object = {}, by?: Person) =>
      work('add-comment', { text: marked('comment', mark), ...args }, by),
    photo: (args: object = {}) => work('add-image', { ...fill('description fileName', mark), ...args }),
    appliance: () => work('add-appliance', { customerUid: customer.uid, fields: appliance }),
    part: (name = 'use-part', args: object = {}) =>
      work(name, { ...fill('part partNumber', mark), quantity: 1, usedOn: TODAY, stock: null, ...args }),
    status: (status: string) => ({
      ...work('set-visit-status', {
        uid: visit.uid,
        status,
        setOn: TODAY,
        from: { status: 'booked', dateStart: TODAY },
        returnNote: { ...fill('returnReason returnPart', mark), returnMinutes: 30 },
      }),
      version: 2,
    }),
    callOut: (change: object = {}) => ({
      ...callOutBy(erin, {
        customerUid: customer.uid,
        isNewCustomer: false,
        customer: fill('lastName address postcode phone', mark) as never,
        fault: marked('fault', mark),
        ...change,
      }),
      label,
    }),
  };
}

export type MarkedHome = Awaited<ReturnType<typeof markedHome>>;

async function sendAll(firm: TestFirm, outcome: string, operations: object[]) {
  const results = await pushAs(firm.erin, ...operations);
  expect(results).toMatchObject(operations.map(() => ({ outcome })));
}

async function officeWork({ admin }: TestFirm, home: MarkedHome, mark: string) {
  const { customer, job, create } = home;
  const file = () =>
    create(
      `/api/CustomerFiles?customer_id=${customer.id}`,
      formOf({
        image: new File([marked('fileBytes', mark)], marked('fileName', mark)),
        description: marked('about', mark),
      }),
    );
  const reminder = () =>
    create('/api/reminder', { customer_id: customer.id, reminder: marked('reminder', mark), date: TODAY });
  const [, goneFile, kept, goneReminder] = [await file(), await file(), await reminder(), await reminder()];
  const answers = [
    await admin.delete(`/api/CustomerFiles?id=${goneFile.id}`),
    await admin.delete(`/api/reminder/${goneReminder.id}`),
    await admin.put(`/api/customer/${customer.id}`, {
      firstName: marked('renamed', mark),
      landlordPhone: marked('new', mark),
    }),
    // Long enough to spill into pages of its own.
    await admin.put(`/api/items/${job.id}`, { comments: marked('long ', mark).repeat(400) }),
    await admin.put(`/api/items/${job.id}`, { comments: marked('short', mark) }),
  ];
  for (const { status } of answers) expect(status).toBeLessThan(300);
  const completion = {
    ...operationBy(admin, 'complete-reminder', { uid: kept.uid, reminder: kept.reminder }),
    resent: true,
  };
  await pushAs(admin, { ...completion, label: { ...home.label, address: '' } });
}

/** The same home after years of use: edits, deletions, photos, parked work in each state, and notices. */
export async function livedInHome(firm: TestFirm, mark = MARK) {
  const { admin, erin } = firm;
  const home = await markedHome(firm, mark);
  const comment = home.comment();
  const typedPart = home.part();
  const correction = {
    uid: comment.args.uid,
    text: marked('corrected', mark),
    from: { text: marked('other', mark) },
  };
  await sendAll(firm, 'applied', [
    comment,
    { ...operationBy(erin, 'edit-comment', correction), label: home.label, resent: true },
    home.appliance(),
    home.part(),
    typedPart,
    home.work('remove-part-use', { uid: typedPart.args.uid, line: marked('line', mark) }),
    home.part('order-part'),
    home.status('needs-return'),
    home.callOut(),
  ]);
  await uploadAs(erin, home.photo(), await markedPhoto(mark));
  await officeWork(firm, home, mark);

  const gone = await home.addJob();
  const onGone = { workReportUid: gone.uid };
  await sendAll(firm, 'applied', [home.comment(onGone)]);
  await admin.delete(`/api/items/${gone.id}`);
  const stranger = home.callOut({ customerUid: randomUUID() });
  await sendAll(firm, 'parked', [
    home.comment(onGone),
    home.comment(onGone),
    home.comment({ text: { nonsense: marked('invalid', mark) } }),
    stranger,
    home.comment({ workReportUid: stranger.args.workReportUid }),
  ]);
  await uploadAs(erin, home.photo(onGone), await markedPhoto(mark));
  const [first, second] = firm.store.db.$client
    .prepare<[string], number>(
      `select id from parked_work where operation ->> '$.args.workReportUid' = ? order by id`,
    )
    .pluck()
    .all(gone.uid);
  expect((await admin.post(`/api/parked/${second}/dismiss`)).status).toBe(204);
  expect((await admin.post(`/api/parked/${first}/attach`, { workReportId: home.job.id })).status).toBe(200);
  return { ...home, gone, firstComment: comment };
}

export async function downloadOf({ admin }: TestFirm, { id }: { id: number }) {
  const zip = await fromBufferPromise((await admin.get(`/api/customer/${id}/data`)).bytes);
  const files: Record<string, string> = {};
  for await (const entry of zip.eachEntry())
    files[entry.fileName] = await text(await zip.openReadStreamPromise(entry));
  return {
    files,
    page: files['Read me.html']!,
    data: JSON.parse(files['data.json']!),
    all: Object.values(files).join(),
  };
}
