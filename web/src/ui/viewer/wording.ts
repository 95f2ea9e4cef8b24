/** How a search stands. Pages with no text are usually scans. */
export type Finding =
  | { state: 'idle' | 'searching' }
  | { state: 'found'; current: number; total: number }
  | { state: 'missing'; pages: number; textlessPages: number };

export function describeFinding(finding: Finding): string {
  if (finding.state === 'found') return `${finding.current} of ${finding.total}`;
  if (finding.state !== 'missing') return finding.state === 'searching' ? 'Searching…' : '';
  const { pages, textlessPages } = finding;
  if (textlessPages === pages) return 'This PDF has no text to search. It may be a scan.';
  if (textlessPages === 0) return 'No matches';
  return `No matches, but ${textlessPages} of the ${pages} pages ${textlessPages === 1 ? 'has' : 'have'} no text to search.`;
}

/** Why what was typed is not one of a document's pages, if it is not. */
export function pageFault(typed: string, pages: number): string | undefined {
  const advice = `Type a number from 1 to ${pages}.`;
  if (!/^\d+$/.test(typed)) return advice;
  return Number(typed) >= 1 && Number(typed) <= pages ? undefined : `There is no page ${typed}. ${advice}`;
}
