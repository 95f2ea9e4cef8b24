/** Reads pounds with at most two decimals. It works on the digits, since 19.99 * 100 is not 1999. */
export function parsePounds(pounds: string | number): number | null {
  const match = /^(\d{1,12})?(?:\.(\d{1,2})0*)?$/.exec(String(pounds).trim());
  if (!match?.[0]) return null;
  const [, whole = '0', fraction = ''] = match;
  return Number(whole) * 100 + Number(fraction.padEnd(2, '0'));
}

/** The same, for the few amounts that may have a minus sign. */
export function parseSignedPounds(pounds: string | number): number | null {
  const typed = String(pounds).trim();
  if (!typed.startsWith('-')) return parsePounds(typed);
  const pence = parsePounds(typed.slice(1));
  return pence && -pence;
}

export function formatPounds(pence: number): string {
  const pounds = (Math.abs(pence) / 100).toLocaleString('en-GB', { minimumFractionDigits: 2 });
  return `${pence < 0 ? '-' : ''}£${pounds}`;
}
