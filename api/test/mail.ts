import type { AddressInfo, Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import type { SMTPServerOptions } from 'smtp-server';
import { onTestFinished } from 'vitest';
import { EMAIL } from '../src/features/messages/queries.ts';
import { storePause } from '../src/features/queue/commands.ts';
import { SYSTEM_ACTOR } from '../src/platform/access.ts';
import { runCommand } from '../src/store/write.ts';
import { FROM, newInbox } from './inbox.ts';
import type { Inbox } from './inbox.ts';
import { startMicrosoft } from './microsoft.ts';
import { HOME, tradingFirm } from './money.ts';
import type { FirmOptions, TestFirm } from './open-firm.ts';

export { FROM };

export const refusal = (responseCode: number) => Object.assign(new Error('Refused'), { responseCode });

/** A real SMTP server on loopback. */
export async function startMailServer(options: SMTPServerOptions = {}) {
  const mail = Object.assign(newInbox(), { url: '', connections: 0, dropConnections });
  const sockets = new Set<Socket>();
  function dropConnections() {
    for (const socket of sockets) socket.destroy();
  }
  const server = new SMTPServer({
    authOptional: true,
    disableReverseLookup: true,
    disabledCommands: ['STARTTLS'],
    closeTimeout: 1,
    onRcptTo({ address }, _session, done) {
      const code = mail.refuse(address);
      done(code ? refusal(code) : undefined);
    },
    onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      void (async () => {
        const mishap = await mail.take(await buffer(stream), recipients);
        if (mishap === 'drop') dropConnections();
        else if (!mishap) done();
      })().catch(dropConnections);
    },
    ...options,
  });
  // A client that is killed resets its connection.
  server.on('error', () => {});
  server.server.on('connection', (socket) => {
    mail.connections += 1;
    sockets.add(socket);
  });
  await new Promise<void>((listening) => server.listen(0, '127.0.0.1', listening));
  mail.url = `${options.secure ? 'smtps' : 'smtp'}://127.0.0.1:${(server.server.address() as AddressInfo).port}`;
  onTestFinished(() => new Promise<void>((closed) => (dropConnections(), server.close(closed))));
  return mail;
}

/** A firm that can invoice and email, with one customer who has an address. `delivered` drains the queue. */
export async function mailingFirm(settings: object = {}, options: FirmOptions = {}) {
  const mail = await startMailServer();
  return firmSendingTo(mail, settings, { ...options, env: { SMTP_URL: mail.url, ...options.env } });
}

/** The same, by way of the Graph stand-in. */
export async function graphFirm(settings: object = {}, options: FirmOptions = {}) {
  const microsoft = await startMicrosoft();
  const env = { ...microsoft.env, ...options.env };
  const made = await firmSendingTo(microsoft.inbox, settings, { ...options, env });
  await made.firm.restart(() => (made.firm.issuer.endpoints = { token_endpoint: `${microsoft.url}/token` }));
  return { ...made, microsoft };
}

async function firmSendingTo<Mail extends Inbox>(mail: Mail, settings: object, options: FirmOptions) {
  const env: Record<string, string> = { MAIL_FROM: FROM, ...options.env };
  const { firm, admin, customer } = await tradingFirm(settings, { ...options, env });
  const email = `${HOME.firstName.toLowerCase()}@example.com`;
  return {
    firm,
    admin,
    mail,
    env,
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
