import { simpleParser } from 'mailparser';
import { expect, test } from 'vitest';
import { senderWith, smtpSettings } from '../../../test/carriers.ts';
import { FROM, startMailServer } from '../../../test/mail.ts';
import { SELLER } from '../../../test/money.ts';
import { composeEmail } from './compose.ts';
import type { Contents } from './compose.ts';

const FIRM = {
  ...SELLER,
  phone: '07700 900100',
  email: FROM,
  gasSafeNumber: '512345',
  companyNumber: '00000001',
  registeredOffice: '1 Crown Street\nHalifax',
};
const USUAL = {
  uid: 'uid-1',
  firm: FIRM,
  from: FROM,
  to: ['ann@example.com'],
  subject: 'Hello',
  text: 'Hello',
  pdfs: [],
};

const mimeOf = async (change: Partial<Contents>) => (await composeEmail({ ...USUAL, ...change })).mime;
const composed = async (change: Partial<Contents> = {}) => simpleParser(await mimeOf(change));

test("both parts end with the firm's details, and a service message has no way to unsubscribe", async () => {
  const { text, html, from, replyTo, headers } = await composed();
  for (const detail of [
    '4 Foundry Yard, Halifax HX1 5AB',
    '07700 900100',
    'Gas Safe registered 512345',
    'Company number 00000001',
    'Registered office: 1 Crown Street, Halifax',
  ])
    expect([text, html]).toEqual(Array(2).fill(expect.stringContaining(detail)));
  expect(from?.value).toEqual([{ name: 'Calder Heating', address: FROM }]);
  expect([replyTo, headers.get('list')]).toEqual([undefined, undefined]);
});

test("replies go to the firm's own address when it sends from another", async () => {
  const { from, replyTo } = await composed({ from: 'robot@calder.example', fromName: 'Calder office' });
  expect([from?.value, replyTo?.value]).toEqual([
    [{ name: 'Calder office', address: 'robot@calder.example' }],
    [{ name: 'Calder office', address: FROM }],
  ]);
});

test('marketing can be stopped from either part, or with one click', async () => {
  const unsubscribeUrl = `https://jobs.example/unsubscribe/${'a'.repeat(120)}`;
  const mime = await mimeOf({ unsubscribeUrl });
  const { text, html } = await simpleParser(mime);
  expect(text).toContain(`\n${unsubscribeUrl}\n`);
  expect(html).toContain(`href="${unsubscribeUrl}"`);
  expect(String(mime)).toContain(`List-Unsubscribe: <${unsubscribeUrl}>\r\n`);
  expect(String(mime)).toContain('\r\nList-Unsubscribe-Post: List-Unsubscribe=One-Click\r\n');
});

test("people's words stay text in the headers, the subject, a file's name and the HTML", async () => {
  const awkward = 'Żółć "O\'Neil" <b>&amp;</b>, <eve@example.com>\r\nBcc: eve@example.com';
  const flat = awkward.replace('\r\n', ' ');
  const mime = await mimeOf({
    firm: { ...FIRM, name: awkward, address: awkward },
    subject: awkward,
    text: `${awkward}\r.\r\n.\nThe end`,
    pdfs: [{ fileName: `${awkward}.pdf`, bytes: Buffer.from('%PDF') }],
  });
  expect(String(mime)).not.toMatch(/\r(?!\n)|(?<!\r)\n|[^\0-\x7f]/);
  const mail = await startMailServer();
  await senderWith(smtpSettings(mail.url))({ mime });

  const { from, subject, bcc, text, html, attachments } = mail.received[0]!;
  expect([from?.value, subject, bcc]).toEqual([[{ name: flat, address: FROM }], flat, undefined]);
  expect(text).toContain(`${awkward.replace('\r', '')}\n.\n.\nThe end`);
  expect(html).not.toMatch(/<b>|<eve|&amp;/);
  expect(attachments).toMatchObject([{ filename: expect.stringMatching(/^Żółć O'Neil [^<>"\r\n]*\.pdf$/) }]);
});

test('what looks like an encoded word is not decoded', async () => {
  expect((await composed({ subject: '=?utf-8?Q?a=0D=0Ab?=' })).subject).toContain('a=0D=0Ab');
});
