import type { SMTPServerOptions } from 'smtp-server';
import { expect, test } from 'vitest';
import { senderWith, smtpSettings } from '../../../test/carriers.ts';
import { freePort } from '../../../test/free-port.ts';
import { refusal, startMailServer } from '../../../test/mail.ts';
import { checkEmail } from '../../cli/check-email.ts';
import type { SmtpSettings } from '../../platform/mail-settings.ts';

const PASSWORD = 'p@ss/w:rd#%';

const saying = (words: string | RegExp) => ({ reason: expect.stringMatching(words) });
const withLogin = (url: string, password = PASSWORD) =>
  url.replace('//', `//me%40calder.example:${encodeURIComponent(password)}@`);

async function serverWithLogin(options: SMTPServerOptions = {}) {
  const logins: boolean[] = [];
  const mail = await startMailServer({
    authOptional: false,
    allowInsecureAuth: true,
    onAuth({ username, password }, { secure }, done) {
      logins.push(secure);
      const isRight = username === 'me@calder.example' && password === PASSWORD;
      done(isRight ? null : new Error(`${password} is wrong`), { user: username });
    },
    ...options,
  });
  return { mail, logins };
}

test.each([
  ['STARTTLS', { disabledCommands: [] }],
  ['TLS', { secure: true }],
])('it signs in and sends over %s', async (_name, options) => {
  const { mail, logins } = await serverWithLogin(options);
  expect(await senderWith(smtpSettings(withLogin(mail.url)))()).toEqual({ state: 'sent' });
  expect([logins, mail.received.length]).toEqual([[true], 1]);
});

test.each([
  ['offers no STARTTLS', {}],
  ['has a certificate that cannot be trusted', { disabledCommands: [] }],
])('off loopback, a server that %s gets neither the password nor the email', async (_name, options) => {
  const { mail, logins } = await serverWithLogin(options);
  const settings = smtpSettings(withLogin(mail.url));
  (settings.mail!.by as { smtp: SmtpSettings }).smtp.needsTls = true;
  expect(await senderWith(settings)()).toMatchObject({
    state: 'queued',
    holdsAll: true,
    ...saying('No secure connection'),
  });
  expect([logins, mail.received]).toEqual([[], []]);
});

test('a wrong password fails, holds the rest and is not repeated, and check says so without sending', async () => {
  const { mail } = await serverWithLogin();
  const wrong = smtpSettings(withLogin(mail.url, 'out-of-date'));
  const reason =
    'The mail server refused the sign-in (535 … is wrong). Check the user and password in SMTP_URL.';
  expect(await senderWith(wrong)()).toEqual({ state: 'failed', holdsAll: true, reason });
  expect(await checkEmail(wrong)).toEqual([{ verdict: 'mend', text: reason }]);
  expect(await checkEmail(smtpSettings(withLogin(mail.url)))).toMatchObject([{ verdict: 'ok' }]);
  expect(mail.received).toEqual([]);
});

test('a server that is down holds everything for later', async () => {
  const send = senderWith(smtpSettings(`smtp://127.0.0.1:${await freePort()}`));
  expect(await send()).toMatchObject({ state: 'queued', holdsAll: true, ...saying('could not be reached') });
});

const refusingData = (code: number): SMTPServerOptions => ({
  onData: (stream, _session, done) => void stream.resume().on('end', () => done(refusal(code))),
});

test.each<[string, SMTPServerOptions, string, boolean]>([
  ['421 for a greeting', { onConnect: (_session, done) => done(refusal(421)) }, 'queued', true],
  ['553 for the sender', { onMailFrom: (_from, _session, done) => done(refusal(553)) }, 'failed', true],
  ['450 for a recipient', { onRcptTo: (_to, _session, done) => done(refusal(450)) }, 'queued', false],
  ['451 for the message', refusingData(451), 'queued', true],
  ['554 for the message', refusingData(554), 'failed', false],
])('%s', async (name, options, state, holdsAll) => {
  const send = senderWith(smtpSettings((await startMailServer(options)).url));
  expect(await send()).toMatchObject({ state, holdsAll, ...saying(name.slice(0, 3)) });
});

test('an email over the size that the server names fails by itself', async () => {
  const send = senderWith(smtpSettings((await startMailServer({ size: 10 })).url));
  expect(await send()).toEqual({ state: 'failed', ...saying('larger than') });
});

test('when only some recipients are refused it is sent, and names them', async () => {
  const mail = await startMailServer();
  mail.refuse = (address) => (address.startsWith('gone') ? 550 : undefined);
  const outcome = await senderWith(smtpSettings(mail.url))({ to: ['gone@example.com', 'ann@example.com'] });
  expect(outcome).toEqual({
    state: 'sent',
    refused: ['gone@example.com'],
    ...saying(/did not go to gone@example.com \(550/),
  });
  expect(mail.received).toMatchObject([{ recipients: ['ann@example.com'] }]);
});

test('a batch shares a connection, and one that has been dropped costs nothing', async () => {
  const mail = await startMailServer();
  const send = senderWith(smtpSettings(mail.url));
  const outcomes = [await send(), await send()];
  expect(mail.connections).toBe(1);
  mail.dropConnections();
  outcomes.push(await send());
  mail.mishap = () => 'drop';
  outcomes.push(await send());
  expect(outcomes.map(({ state }) => state)).toEqual(['sent', 'sent', 'sent', 'unsure']);
  expect(mail.received).toHaveLength(4);
});

test('told to stop, it says whether the email had been handed over', async () => {
  const [early, late] = [new AbortController(), new AbortController()];
  const silent = await startMailServer({ onRcptTo: () => early.abort() });
  expect((await senderWith(smtpSettings(silent.url))({ signal: early.signal })).state).toBe('queued');
  const mail = await startMailServer();
  mail.mishap = () => (late.abort(), 'hang');
  expect((await senderWith(smtpSettings(mail.url))({ signal: late.signal })).state).toBe('unsure');
});
