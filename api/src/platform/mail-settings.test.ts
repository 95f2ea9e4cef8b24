import { expect, test } from 'vitest';
import { AUTH } from '../../test/issuer.ts';
import { APP_ID } from '../../test/microsoft.ts';
import { readSettings } from './settings.ts';

const MAIL_FROM = 'office@calder.example';
const SMTP_URL = 'smtp://mail.example';
const GRAPH = { AUTH_CLIENT_ID: APP_ID, GRAPH_CLIENT_SECRET: 'invented', GRAPH_URL: 'https://graph.example' };

const mailIn = (env: Record<string, string>) => readSettings({ ...AUTH, ...env }).mail;

test('MAIL_FROM turns email on, by SMTP if it can and else by Graph, each at its own pace', () => {
  expect(mailIn(GRAPH)).toBeNull();
  expect(mailIn({ ...GRAPH, MAIL_FROM })).toMatchObject({ gapMs: 2000, by: { graph: { clientId: APP_ID } } });
  expect(mailIn({ ...GRAPH, MAIL_FROM, SMTP_URL })).toMatchObject({ gapMs: 0, by: { smtp: { port: 587 } } });
  expect(
    mailIn({ MAIL_FROM: `"Calder, Ltd" <${MAIL_FROM}>`, SMTP_URL, MAIL_PER_MINUTE: '120' }),
  ).toMatchObject({
    from: MAIL_FROM,
    fromName: 'Calder, Ltd',
    gapMs: 500,
  });
});

test('the demo ignores them, however wrong', () => {
  expect(readSettings({ SMTP_URL: 'nonsense', MAIL_PER_MINUTE: 'lots' }).mail).toBeNull();
});

test.each([
  ['smtp://mail.example:25', { needsTls: true, startsWithTls: false }],
  ['smtp://127.0.0.1.mail.example', { needsTls: true }],
  ['smtp://localhost:x@mail.example', { needsTls: true }],
  ['smtps://mail.example', { needsTls: true, startsWithTls: true, port: 465 }],
  ['smtp://localhost:25', { needsTls: false }],
  ['smtp://[::1]:25', { needsTls: false, host: '::1' }],
])('TLS is required except on loopback: %s', (url, smtp) => {
  expect(mailIn({ MAIL_FROM, SMTP_URL: url })).toMatchObject({ by: { smtp } });
});

test.each([
  [{ MAIL_FROM: '' }, 'SMTP_URL is set, but MAIL_FROM is not'],
  [{ SMTP_URL: '' }, 'MAIL_FROM needs SMTP_URL'],
  [{ MAIL_FROM: 'Calder Heating' }, 'MAIL_FROM must be one address'],
  [{ MAIL_FROM: `${MAIL_FROM}, b@calder.example` }, 'MAIL_FROM must be one address'],
  [{ MAIL_FROM: `A\r\nBcc: <${MAIL_FROM}>` }, 'MAIL_FROM must be one address'],
  [{ MAIL_PER_MINUTE: '0' }, 'MAIL_PER_MINUTE must be'],
  [{ SMTP_URL: 'https://me:hunter2@mail.example' }, 'SMTP_URL must be'],
  [{ SMTP_URL: 'smtp://me:12/hunter2@mail.example' }, 'SMTP_URL must be'],
  [{ SMTP_URL: 'smtp://me:hunter2#@mail.example' }, 'SMTP_URL must be'],
  [{ SMTP_URL: 'smtp://me:hunter2@mail.example?ignoreTLS=true' }, 'nothing after it'],
  [{ SMTP_URL: 'smtp://me:hunter2%@mail.example' }, '% that starts no code'],
  [{ SMTP_URL: 'smtp://hunter2@mail.example' }, 'both a user and a password'],
])('%j is refused, and no password is repeated', (change, fault) => {
  const read = () => mailIn({ MAIL_FROM, SMTP_URL, ...change });
  expect(read).toThrow(fault);
  expect(read).not.toThrow('hunter2');
});
