import { labelFrom } from '@pilotlight/sync-protocol/records/described';
import { formatDay, formatMoment } from '@pilotlight/sync-protocol/rules/days';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { escapeMarkup } from '../../platform/markup.ts';

const STYLE = `
  body { font: 16px/1.45 system-ui, sans-serif; max-width: 52rem; margin: 2rem auto; padding: 0 1rem; color: #1a1d21 }
  h2 { margin: 2rem 0 .5rem; border-bottom: 2px solid }
  dl { margin: 0 }
  dl div { display: flex; flex-wrap: wrap; column-gap: 1rem }
  dt { flex: 0 0 11rem; color: #555d66 }
  dd { flex: 1 1 14rem; margin: 0; white-space: pre-wrap; overflow-wrap: anywhere }
  ul { margin: 0; padding: 0; list-style: none }
  li + li { margin-top: .5rem; padding-top: .5rem; border-top: 1px solid #d5d9de }`;

const LABELS: Record<string, string> = {
  allocations: 'Set against',
  chargesVat: 'Charges VAT',
  pricesIncludeVat: 'Prices include VAT',
  vatPounds: 'VAT',
  vatRate: 'VAT rate (%)',
  goCardless: 'Pays by GoCardless',
  serviceCareComments: 'Comments',
  serviceCarePayFreq: 'Service care is paid',
};

const DAY = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])$/;
const MOMENT = /^\d{4}-\d\d-\d\dT[\d:.]+Z$/;

function shownText(name: string, text: string): string {
  if (name === 'file')
    return `<a href="${escapeMarkup(text.split('/').map(encodeURIComponent).join('/'))}">${escapeMarkup(text)}</a>`;
  if (DAY.test(text)) return formatDay(text);
  if (MOMENT.test(text) && !Number.isNaN(Date.parse(text))) return formatMoment(Date.parse(text));
  return escapeMarkup(
    ['field', 'covers', 'status', 'kind', 'method'].includes(name) ? labelFrom(text) : text,
  );
}

/** Empty for a value that says nothing. */
function shown(name: string, value: unknown): string {
  if (typeof value === 'string') return shownText(name, value);
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number')
    return name.endsWith('Pounds') ? formatPounds(Math.round(value * 100)) : String(value);
  if (name === 'file' && value === null) return "Missing from the firm's server";
  if (Array.isArray(value))
    return value.length > 0
      ? `<ul>${value.map((each) => `<li>${shown(name, each)}</li>`).join('')}</ul>`
      : '';
  const facts = Object.entries(value ?? {}).flatMap(([field, each]) => {
    const said = /^uid$|Uid$/.test(field) ? '' : shown(field, each);
    const label = escapeMarkup(LABELS[field] ?? labelFrom(field.replace(/Pounds$/, '')));
    return said ? `<div><dt>${label}</dt><dd>${said}</dd></div>` : [];
  });
  return facts.length > 0 ? `<dl>${facts.join('')}</dl>` : '';
}

/** The same data as a page that opens in any browser, with a section for each of its parts. */
export function readablePage(data: Record<string, unknown>): string {
  const sections = Object.entries(data).map(
    ([name, value]) => `<h2>${labelFrom(name)}</h2>\n${shown(name, value) || '<p>None.</p>'}`,
  );
  return `<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>The data that we hold about you</title>
<style>${STYLE}</style>
<h1>The data that we hold about you</h1>
<p>Photos, files, invoices and signed documents are in the folder <b>files</b>. For another program to read, the same data is in <b>data.json</b>.</p>
${sections.join('\n')}
`;
}
