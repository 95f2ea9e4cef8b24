import type { Seller } from '@pilotlight/sync-protocol/records/invoice';
import type { Wording } from '@pilotlight/sync-protocol/records/message';
import { addressOnOneLine, companyDetails } from '@pilotlight/sync-protocol/rules/company-details';
import { oneLine } from '@pilotlight/sync-protocol/rules/message-wording';
import { escapeMarkup } from '../../platform/markup.ts';

/** What the reader sees. */
export interface Page extends Wording {
  firm: Seller;
  /** Only marketing has one. */
  unsubscribeUrl?: string;
}

const STOP = 'Stop these reminders';

// Some mail software drops a style sheet, so the light look is inline and this only darkens it.
const DARK = `@media (prefers-color-scheme: dark) {
body, .page { background: #111823 !important; color: #e4e9f1 !important; }
.quiet { color: #a3aebf !important; border-color: #3a4559 !important; }
.accent { color: #8ab5ff !important; }
}`;

const STYLES = {
  body: 'margin:0;background:#ffffff',
  page: "max-width:560px;margin:0 auto;padding:24px 20px;background:#ffffff;color:#1a2230;font:16px/1.5 -apple-system,'Segoe UI',Roboto,Arial,sans-serif;overflow-wrap:anywhere;word-break:break-word",
  name: 'margin:0 0 24px;color:#1252b3;font-size:20px;line-height:1.3;font-weight:700',
  paragraph: 'margin:0 0 16px',
  footer: 'margin:28px 0 0;padding:16px 0 0;border-top:1px solid #c3cbd8;color:#5c687b;font-size:14px',
  link: 'display:inline-block;padding:12px 0;color:#1252b3;font-size:14px',
};

function bodyOf({ text }: Page): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .trim();
}

function footerLines(firm: Seller): string[] {
  const { name, address, phone, email, gasSafeNumber } = firm;
  const gasSafe = gasSafeNumber && `Gas Safe registered ${gasSafeNumber}`;
  return [name, addressOnOneLine(address), phone, email, gasSafe, ...companyDetails(firm)]
    .map(oneLine)
    .filter(Boolean);
}

export function plainPart(page: Page): string {
  const footer = footerLines(page.firm).join('\n');
  const blocks = [
    bodyOf(page),
    footer && `-- \n${footer}`,
    page.unsubscribeUrl && `${STOP}:\n${page.unsubscribeUrl}`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

/** One column of text, with no image to fetch and nothing that tracks the reader. */
export function htmlPart(page: Page): string {
  const { firm, subject, unsubscribeUrl } = page;
  const withBreaks = (text: string): string => escapeMarkup(text).replaceAll('\n', '<br>\n');
  const footer = footerLines(firm).join('\n');
  const blocks = [
    firm.name && `<p class="accent" style="${STYLES.name}">${escapeMarkup(oneLine(firm.name))}</p>`,
    ...bodyOf(page)
      .split(/\n\s*\n/)
      .map((paragraph) => `<p style="${STYLES.paragraph}">${withBreaks(paragraph)}</p>`),
    footer && `<p class="quiet" style="${STYLES.footer}">${withBreaks(footer)}</p>`,
    unsubscribeUrl &&
      `<a class="accent" style="${STYLES.link}" href="${escapeMarkup(unsubscribeUrl)}">${STOP}</a>`,
  ];
  return `<!doctype html>
<html lang="en-GB">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${escapeMarkup(oneLine(subject))}</title>
<style>${DARK}</style>
</head>
<body style="${STYLES.body}">
<div class="page" style="${STYLES.page}">
${blocks.filter(Boolean).join('\n')}
</div>
</body>
</html>
`;
}
