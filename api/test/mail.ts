import type { AddressInfo } from 'node:net';
import { simpleParser } from 'mailparser';
import type { ParsedMail } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { EMAIL } from '../src/features/messages/queries.ts';
import { storePause } from '../src/features/queue/commands.ts';
import { SYSTEM_ACTOR } from '../src/platform/access.ts';
import { runCommand } from '../src/store/write.ts';
import { HOME, tradingFirm } from './money.ts';
import type { FirmOptions, TestFirm } from './open-firm.ts';

export const FROM = 'office@calder.example';

export type Received = ParsedMail & { recipients: string[] };

/** A real SMTP server on loopback. `refuse` gives the code with which to answer a recipient, if not to accept them. */
export async function startMailServer() {
  const mail = {
    url: '',
    received: [] as Received[],
    refuse: (_address: string): number | undefined => undefined,
  };
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    closeTimeout: 1,
    onRcptTo({ address }, _session, done) {
      const responseCode = mail.refuse(address);
      done(responseCode ? Object.assign(new Error('Refused'), { responseCode }) : undefined);
    },
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      simpleParser(stream, (error, parsed) => {
        mail.received.push({ ...parsed, recipients });
        done(error);
      });
    },
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  mail.url = `smtp://127.0.0.1:${(server.server.address() as AddressInfo).port}`;
  onTestFinished(() => new Promise<void>((closed) => server.close(closed)));
  return mail;
}

/** A firm that can invoice and email, with one customer who has an address. `delivered` drains the queue. */
export async function mailingFirm(settings: object = {}, options: FirmOptions = {}) {
  const mail = await startMailServer();
  const env = { MAIL_FROM: FROM, SMTP_URL: mail.url, ...options.env };
  const { firm, admin, customer } = await tradingFirm(settings, { ...options, env });
  const email = `${HOME.firstName.toLowerCase()}@example.com`;
  return {
    firm,
    admin,
    mail,
    customer: (await admin.put(`/api/customer/${customer.id}`, { email })).body,
    async delivered() {
      await firm.app.drainQueue();
      return mail.received;
    },
    /** Every email, withdrawn ones too, oldest first. */
    messages: async (query = '') => (await admin.get(`/api/messages?withWithdrawn=true&${query}`)).body[0],
  };
}

/** Runs `meanwhile` after `queue`, and before anything that it queued can go. */
export async function beforeItGoes(firm: TestFirm, queue: () => Promise<unknown>, meanwhile: () => unknown) {
  const pauseUntil = (until: number) =>
    runCommand(firm.store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) =>
      storePause(write, EMAIL, { until }),
    );
  pauseUntil(Number.MAX_SAFE_INTEGER);
  await queue();
  await meanwhile();
  pauseUntil(0);
}
