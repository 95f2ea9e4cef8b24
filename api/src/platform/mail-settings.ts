import { emailAddresses } from '@pilotlight/sync-protocol/rules/email-addresses';
import * as z from 'zod';
import type { GraphSettings } from './graph-settings.ts';
import { isLoopback } from './loopback.ts';
import { parseSettings, refuse, refuseStrays } from './setting-faults.ts';
import type { Given } from './setting-faults.ts';

export interface SmtpSettings {
  host: string;
  port: number;
  /** TLS from the first byte, in place of STARTTLS. */
  startsWithTls: boolean;
  /** Nothing is sent without TLS and a certificate that can be trusted. */
  needsTls: boolean;
  login?: { user: string; pass: string };
}

export interface MailSettings {
  from: string;
  /** Empty when the firm's name is to be used. */
  fromName: string;
  /** The least time from one email to the next. */
  gapMs: number;
  by: { smtp: SmtpSettings } | { graph: GraphSettings };
}

/** Exchange Online's limit for one mailbox. */
const GRAPH_PER_MINUTE = 30;
const TLS_PORT = 465;
const STARTTLS_PORT = 587;

const PACE = 'must be a whole number from 1 to 60000';

export const environmentSchema = z.object({
  MAIL_FROM: z.string().trim().optional(),
  SMTP_URL: z.string().trim().optional(),
  MAIL_PER_MINUTE: z.coerce.number(PACE).int(PACE).min(1, PACE).max(60_000, PACE).optional(),
});

function senderIn(typed: string): Pick<MailSettings, 'from' | 'fromName'> {
  const [, name = '', from = typed] = /^([^<>\p{Cc}]*)<([^<>]*)>$/u.exec(typed) ?? [];
  if (emailAddresses(from)[0] !== from)
    refuse(['MAIL_FROM must be one address, as office@example.com or Calder Heating <office@example.com>.']);
  return { from, fromName: name.trim().replace(/^"(.*)"$/, '$1') };
}

const ENCODE =
  'In the user and password, write @ as %40, : as %3A, / as %2F, ? as %3F, # as %23 and % as %25.';

function loginIn({ username, password }: URL): SmtpSettings['login'] {
  if (!username && !password) return undefined;
  if (!username || !password) refuse(['SMTP_URL must have both a user and a password, or neither.']);
  try {
    return { user: decodeURIComponent(username), pass: decodeURIComponent(password) };
  } catch {
    return refuse([`SMTP_URL has a % that starts no code. ${ENCODE}`]);
  }
}

function smtpIn(typed: string): SmtpSettings {
  const url = URL.parse(typed);
  // An unencoded / ? or # in a password would make part of it the host's name.
  if (!url?.hostname || !/^smtps?:$/.test(url.protocol) || url.pathname.slice(1) || url.search || url.hash)
    refuse([
      `SMTP_URL must be smtp://USER:PASSWORD@HOST:PORT or smtps://…, with nothing after it. ${ENCODE}`,
    ]);
  const isSmtps = url.protocol === 'smtps:';
  const port = Number(url.port) || (isSmtps ? TLS_PORT : STARTTLS_PORT);
  return {
    host: url.hostname.replace(/^\[(.*)\]$/, '$1'),
    port,
    startsWithTls: isSmtps || port === TLS_PORT,
    needsTls: !isLoopback(url.hostname),
    login: loginIn(url),
  };
}

/** Null when email is off. */
export function mailSettings(given: Given, graph: GraphSettings | null): MailSettings | null {
  const env = parseSettings(environmentSchema, given);
  if (!env.MAIL_FROM) {
    refuseStrays(Object.keys(env), 'MAIL_FROM');
    return null;
  }
  const by = env.SMTP_URL ? { smtp: smtpIn(env.SMTP_URL) } : graph && { graph };
  if (!by) refuse(['MAIL_FROM needs SMTP_URL, or GRAPH_CLIENT_SECRET to send by Microsoft 365.']);
  const perMinute = env.MAIL_PER_MINUTE ?? ('graph' in by ? GRAPH_PER_MINUTE : Infinity);
  return { ...senderIn(env.MAIL_FROM), gapMs: Math.ceil(60_000 / perMinute), by };
}
