import { createTransport } from 'nodemailer';
import type { MailSettings } from '../../platform/mail-settings.ts';
import type { Carrier } from './carrier.ts';

export function smtpCarrier({ from, smtpUrl }: MailSettings, timeoutMs: number): Carrier {
  const transport = createTransport({ url: smtpUrl, socketTimeout: timeoutMs });
  return {
    route: 'smtp',
    from,
    gapMs: 0,
    send: ({ to, mime }) =>
      transport.sendMail({ envelope: { from, to }, raw: mime }).then(
        () => ({ state: 'sent' }),
        ({ message: reason, responseCode }: Error & { responseCode?: number }) => {
          if (!responseCode) return { state: 'unsure', reason };
          return { state: responseCode < 500 ? 'queued' : 'failed', reason };
        },
      ),
  };
}
