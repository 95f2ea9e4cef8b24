import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { jobSheetRecord, warningNoticeRecord } from '../../../test/documents.ts';
import { checkedOn, letHome } from '../../../test/let-home.ts';
import { scratchFolder } from '../../../test/scratch-folder.ts';
import { exportFirm } from '../../transfer/export/export-firm.ts';

type Home = Awaited<ReturnType<typeof letHome>>;

const live = async ({ listed }: Home) =>
  (await listed()).filter((row: any) => !row.replacedBy).map((row: any) => row.number);

describe('replacing a document that is already void', () => {
  test('keeps both replacements, leaves the later one live and tells the office', async () => {
    const home = await letHome();
    const first = await home.issue(checkedOn('2026-12-25'));
    const second = await home.replace(first, checkedOn('2026-12-24'));
    const third = await home.replace(first, checkedOn('2026-12-23'));
    expect(await home.listed()).toMatchObject([
      { replacedBy: second.number },
      { replacedBy: third.number, voidReason: '' },
      { replacedBy: null },
    ]);
    expect(await home.deadline()).toBe('2027-12-23');
    expect(await home.notices()).toMatchObject([{ text: expect.stringContaining(second.number) }]);
  });

  test('leaves one live however long the line of replacements, and in whatever order it arrives', async () => {
    const home = await letHome();
    const sheet = jobSheetRecord();
    const [first, lost] = [await home.issue(sheet), { uid: randomUUID() }];
    await home.replace(await home.replace(first, sheet), sheet);
    const last = await home.replace(lost, sheet);
    await home.replace(first, sheet, lost);
    expect(await live(home)).toEqual([last.number]);
  });

  test('that the office withdrew is kept, and the office is told', async () => {
    const home = await letHome();
    const first = await home.issue(warningNoticeRecord());
    await home.withdraw(first);
    const second = await home.replace(first, warningNoticeRecord());
    expect(await live(home)).toEqual([second.number]);
    expect(await home.notices()).toMatchObject([{ text: expect.stringContaining('the wrong flat') }]);
  });
});

describe('the office voiding a document', () => {
  test('keeps it, marks it for old apps too, and says who did it and why', async () => {
    const home = await letHome();
    const notice = await home.issue(warningNoticeRecord());
    const marked = { replacedBy: expect.stringMatching(/withdrawn/), voidReason: 'Wrong flat' };
    expect(await home.withdraw(notice, ' Wrong flat ')).toMatchObject({ status: 200, body: marked });
    expect(await home.listed()).toMatchObject([marked]);
    expect((await home.pack()).documents).toMatchObject([marked]);
    const [[latest]] = (await home.admin.get(`/api/history?customer_id=${home.customer.id}`)).body;
    expect(latest).toMatchObject({
      userName: 'Olive Office',
      kind: 'document',
      changes: [{ field: 'voidReason', to: 'Wrong flat' }],
    });
  });

  test('needs a reason, and a document that exists and is not void already', async () => {
    const home = await letHome();
    const first = await home.issue(jobSheetRecord());
    expect(await home.withdraw(first, ' ')).toMatchObject({ body: { errors: { reason: 'Is required' } } });
    expect((await home.admin.post('/api/documents/99/void', { reason: 'Wrong' })).status).toBe(404);
    const second = await home.replace(first, jobSheetRecord());
    expect(await home.withdraw(first)).toMatchObject({
      status: 409,
      body: { detail: expect.stringContaining(second.number) },
    });
    expect([(await home.withdraw(second)).status, (await home.withdraw(second)).status]).toEqual([200, 409]);
  });

  test('puts VOID in the name of its download and of its exported copy', async () => {
    const home = await letHome();
    const { uid, number } = await home.issue(warningNoticeRecord());
    const link = (await home.admin.get(`/api/jobsheets/file/${(await home.listed())[0].path}`)).body;
    const disposition = async () => (await home.stranger.get(link)).headers['content-disposition'];
    expect(await disposition()).not.toContain('VOID');
    await home.withdraw({ uid });
    expect(await disposition()).toContain('VOID');

    const folder = path.join(scratchFolder(), 'export');
    exportFirm(home.store, folder);
    expect(readdirSync(path.join(folder, 'uploads/1 Ashworth/job 1 2026-12-25'))).toEqual([
      `VOID Warning notice ${number}.pdf`,
    ]);
    expect(readFileSync(path.join(folder, 'document-voids.csv'), 'utf8')).toContain('the wrong flat');
  });
});
