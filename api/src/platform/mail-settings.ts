import * as z from 'zod';

export interface MailSettings {
  from: string;
  smtpUrl: string;
}

export const mailEnvironment = z.object({
  MAIL_FROM: z.string().optional(),
  SMTP_URL: z.string().optional(),
});

export function mailSettings({ MAIL_FROM, SMTP_URL }: z.infer<typeof mailEnvironment>): MailSettings | null {
  return MAIL_FROM && SMTP_URL ? { from: MAIL_FROM, smtpUrl: SMTP_URL } : null;
}
