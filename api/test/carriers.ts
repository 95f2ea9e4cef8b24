import { onTestFinished } from 'vitest';
import { issuerOf } from '../src/cli/check-sign-in.ts';
import { carrierFor } from '../src/features/mail/choose-carrier.ts';
import { readSettings } from '../src/platform/settings.ts';
import type { Settings } from '../src/platform/settings.ts';
import { FROM } from './inbox.ts';
import { AUTH } from './issuer.ts';
import type { startMicrosoft } from './microsoft.ts';

type Microsoft = Awaited<ReturnType<typeof startMicrosoft>>;

export const smtpSettings = (SMTP_URL: string) => readSettings({ ...AUTH, MAIL_FROM: FROM, SMTP_URL });

export function graphMailSettings({ env, url }: Microsoft, more: Record<string, string> = {}) {
  return readSettings({ ...AUTH, ...env, AUTH_ISSUER: `${url}/tenant-1/v2.0`, MAIL_FROM: FROM, ...more });
}

/** Gives a function that hands a short email to a carrier, with no firm or queue behind it. */
export function senderWith(settings: Settings, clock = Date.now) {
  const carrier = carrierFor(settings, { issuer: issuerOf(settings), clock })!;
  onTestFinished(() => carrier.close?.());
  return ({
    to = ['ann@example.com'],
    mime = Buffer.from('To: ann@example.com\r\n\r\nHello\r\n') as Buffer,
    signal = new AbortController().signal,
  } = {}) => carrier.send({ to, mime }, signal);
}
