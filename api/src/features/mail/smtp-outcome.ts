import { oneLine } from '@pilotlight/sync-protocol/rules/message-wording';
import type { SMTPError } from 'nodemailer/lib/smtp-connection';
import type { SmtpSettings } from '../../platform/mail-settings.ts';
import type { Outcome } from '../queue/outcome.ts';
import { lostAnswer } from './carrier.ts';

const LONGEST_QUOTE = 300;
const CLOSING = 421;
const SIGN_IN_FIRST = 530;
const TOO_LARGE = 552;

/** The server's own words. Some repeat a command that they do not know, password and all. */
function quoted({ login }: SmtpSettings, { response, message }: SMTPError): string {
  const encoded = (text: string): string => Buffer.from(text).toString('base64');
  const secrets = login ? [encoded(`\0${login.user}\0${login.pass}`), encoded(login.pass), login.pass] : [];
  const safe = secrets.reduce((words, secret) => words.replaceAll(secret, '…'), response ?? message);
  return `(${oneLine(safe).slice(0, LONGEST_QUOTE)})`;
}

function eachRefused(smtp: SmtpSettings, refusals: SMTPError[]): string {
  return refusals.map((refusal) => `${refusal.recipient} ${quoted(smtp, refusal)}`).join(' and ');
}

/** Trying again for those who were refused would send it twice to the others. */
export function sentOutcome(smtp: SmtpSettings, refusals: SMTPError[]): Outcome {
  if (refusals.length === 0) return { state: 'sent' };
  return {
    state: 'sent',
    reason: `It did not go to ${eachRefused(smtp, refusals)}, whom the mail server refused.`,
    refused: refusals.flatMap(({ recipient }) => recipient ?? []),
  };
}

/** What was refused, what to do if that lasts, and whether it is this email's own fault. */
function refusalIn(smtp: SmtpSettings, error: SMTPError): { what: string; advice: string; isOwn?: boolean } {
  const { code, command, responseCode = 0, rejectedErrors } = error;
  const said = quoted(smtp, error);
  if (code === 'EAUTH' || responseCode === SIGN_IN_FIRST)
    return { what: `the sign-in ${said}`, advice: 'Check the user and password in SMTP_URL.' };
  if (rejectedErrors)
    return {
      what: eachRefused(smtp, rejectedErrors),
      advice: 'Check the address.',
      isOwn: responseCode !== CLOSING,
    };
  if (command === 'DATA' || responseCode === TOO_LARGE)
    return {
      what: `this email ${said}`,
      advice: 'Check its size and its wording.',
      isOwn: responseCode >= 500,
    };
  if (command === 'MAIL FROM')
    return {
      what: `the sender ${said}`,
      advice: 'Check that the account in SMTP_URL may send as MAIL_FROM.',
    };
  return { what: `the connection ${said}`, advice: 'Check SMTP_URL.' };
}

function silenceIn(smtp: SmtpSettings, error: SMTPError): string {
  const server = `${smtp.host}:${smtp.port}`;
  if (error.code === 'ETLS' || /certificate|SSL|TLS/.test(error.message))
    return `No secure connection could be made to ${server} ${quoted(smtp, error)}. Use the name on its certificate, with smtp:// for STARTTLS or smtps:// for TLS.`;
  const what =
    error.code === 'ETIMEDOUT' ? 'did not answer in time' : `could not be reached ${quoted(smtp, error)}`;
  return `The mail server at ${server} ${what}. If this lasts, check SMTP_URL and the network.`;
}

export function faultOutcome(smtp: SmtpSettings, error: SMTPError, isHandedOver: boolean): Outcome {
  const { code, command, responseCode = 0 } = error;
  const isRefusal = responseCode >= 400 && code !== 'ETLS';
  // Only a refusal in answer to the email itself says that it was not taken.
  if (isHandedOver && !(isRefusal && command === 'DATA'))
    return lostAnswer('The mail server did not answer.');
  if (code === 'EMESSAGE' && !isRefusal)
    return {
      state: 'failed',
      reason: 'This email is larger than the mail server takes. Download the PDF and send it yourself.',
    };
  if (!isRefusal) return { state: 'queued', reason: silenceIn(smtp, error), holdsAll: true };
  const { what, advice, isOwn = false } = refusalIn(smtp, error);
  return responseCode < 500
    ? { state: 'queued', reason: `For now, the mail server has refused ${what}.`, holdsAll: !isOwn }
    : { state: 'failed', reason: `The mail server refused ${what}. ${advice}`, holdsAll: !isOwn };
}
