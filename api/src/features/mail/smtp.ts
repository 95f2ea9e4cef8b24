import { Readable } from 'node:stream';
import type SMTPConnection from 'nodemailer/lib/smtp-connection';
import type { SentMessageInfo, SMTPError } from 'nodemailer/lib/smtp-connection';
import type { SmtpSettings } from '../../platform/mail-settings.ts';
import type { Outcome } from '../queue/outcome.ts';
import type { Carrier, Email } from './carrier.ts';
import { faultOutcome, sentOutcome } from './smtp-outcome.ts';

/** How long a connection waits for the next email of a batch. */
const IDLE_MS = 3000;

type Done<Result> = (error?: SMTPError | null, result?: Result) => void;

/** Nodemailer reports some faults to the callback and others as events. A connection that has had one is closed. */
async function step<Result>(
  connection: SMTPConnection,
  signal: AbortSignal | undefined,
  start: (done: Done<Result>) => void,
): Promise<Result | undefined> {
  const { promise, resolve, reject } = Promise.withResolvers<Result | undefined>();
  const giveUp = (): void => reject(Object.assign(new Error('Gave up'), { code: 'ETIMEDOUT' }));
  // It can also close with no word. The wait lets a better reason come first.
  const ended = (): void => void setImmediate(reject, new Error('Connection closed'));
  connection.on('error', reject).on('end', ended);
  signal?.addEventListener('abort', giveUp);
  try {
    if (signal?.aborted) giveUp();
    else start((error, result) => (error ? reject(error) : resolve(result)));
    return await promise;
  } catch (error) {
    connection.close();
    throw error;
  } finally {
    connection.off('error', reject).off('end', ended);
    signal?.removeEventListener('abort', giveUp);
  }
}

async function connect(smtp: SmtpSettings, timeoutMs: number, signal?: AbortSignal): Promise<SMTPConnection> {
  const { host, port, startsWithTls, needsTls, login } = smtp;
  const { default: Connection } = await import('nodemailer/lib/smtp-connection');
  const connection = new Connection({
    host,
    port,
    secure: startsWithTls,
    requireTLS: needsTls,
    // A relay on this machine usually offers a certificate that it has signed itself.
    tls: { rejectUnauthorized: needsTls },
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs,
    socketTimeout: timeoutMs,
  });
  // A fault while it is idle only closes it.
  connection.on('error', () => {});
  await step(connection, signal, (done) => connection.connect(done));
  if (login) await step(connection, signal, (done) => connection.login({ ...login }, done));
  return connection;
}

function hangUp(connection: SMTPConnection): void {
  connection.quit();
  connection.close();
}

/** Connects and signs in, sending nothing. It gives what an email would meet, or null if all is well. */
export function trySmtp(smtp: SmtpSettings, timeoutMs: number): Promise<Outcome | null> {
  return connect(smtp, timeoutMs).then(
    (connection) => (hangUp(connection), null),
    (error: SMTPError) => faultOutcome(smtp, error, false),
  );
}

export function smtpSender(
  smtp: SmtpSettings,
  { from, timeoutMs }: { from: string; timeoutMs: number },
): Pick<Carrier, 'send' | 'close'> {
  let idle: { connection: SMTPConnection; timer: NodeJS.Timeout } | undefined;

  function takeIdle(): SMTPConnection | undefined {
    const { connection, timer } = idle ?? {};
    idle = undefined;
    clearTimeout(timer);
    return connection;
  }

  function close(): void {
    const connection = takeIdle();
    if (connection) hangUp(connection);
  }

  async function sendOn(
    kept: SMTPConnection | undefined,
    email: Email,
    signal: AbortSignal,
  ): Promise<Outcome> {
    let isHandedOver = false;
    // It is read only once the server has accepted DATA. Until then the email has certainly not been taken.
    const message = new Readable({
      read() {
        isHandedOver = true;
        this.push(email.mime);
        this.push(null);
      },
    });
    try {
      const connection = kept ?? (await connect(smtp, timeoutMs, signal));
      const envelope = { from, to: email.to, size: email.mime.length };
      const sent = await step<SentMessageInfo>(connection, signal, (done) =>
        connection.send(envelope, message, done),
      );
      close();
      idle = { connection, timer: setTimeout(close, IDLE_MS).unref() };
      return sentOutcome(smtp, sent?.rejectedErrors ?? []);
    } catch (error) {
      const outcome = faultOutcome(smtp, error as SMTPError, isHandedOver);
      // A server may drop a connection that is idle, or limit the emails on each.
      const mayBeStale = kept && !isHandedOver && outcome.holdsAll && !signal.aborted;
      return mayBeStale ? sendOn(undefined, email, signal) : outcome;
    }
  }

  return { send: (email, signal) => sendOn(takeIdle(), email, signal), close };
}
