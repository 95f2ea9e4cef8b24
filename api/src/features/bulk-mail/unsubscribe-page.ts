import type { Seller } from '@pilotlight/sync-protocol/records/invoice';
import { escapeMarkup } from '../../platform/markup.ts';

export type Step = 'ask' | 'done' | 'unknown';

const STILL_SENT = 'You will still get certificates, invoices and confirmations of work that you book.';

const STEPS: Record<Step, { title: string; text: string }> = {
  ask: {
    title: 'Stop reminders?',
    text: `We will no longer email you when a service or gas check is due. ${STILL_SENT}`,
  },
  done: { title: 'Reminders have stopped', text: `${STILL_SENT} To have reminders again, just tell us.` },
  unknown: {
    title: 'This link is not complete',
    text: 'Open it again from the email, or reply to the email and we will stop your reminders.',
  },
};

const STYLE = `:root{color-scheme:light dark}body{font:17px/1.5 system-ui,sans-serif;max-width:30em;margin:12vh auto;padding:0 20px;overflow-wrap:anywhere}
h1{font-size:1.6em;line-height:1.2}button{font:inherit;font-weight:600;padding:12px 24px;border:0;border-radius:8px;background:#1758c7;color:#fff;cursor:pointer}`;

/** It names the firm and never the person, since an email can be forwarded. */
export function unsubscribePage({ name, phone, email }: Seller, step: Step): string {
  const { title, text } = STEPS[step];
  const button = step === 'ask' ? '<form method="post"><button>Stop reminders</button></form>' : '';
  const contact = escapeMarkup([phone, email].filter(Boolean).join(' · '));
  return `<!doctype html><html lang="en-GB"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta name="robots" content="noindex"><title>${title}</title><style>${STYLE}</style>
<main><b>${escapeMarkup(name)}</b><h1>${title}</h1><p>${text}</p>${button}<p>${contact}</p></main></html>`;
}
