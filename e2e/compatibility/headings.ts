import { mkdtempSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { IMPORT_KINDS } from '@pilotlight/sync-protocol/wire/import';
import { parse } from 'csv-parse/sync';
import { exportFirm } from '../../api/src/transfer/export/export-firm.ts';
import type { TestFirm } from '../../api/test/open-firm.ts';
import { eachReleased } from './compare.ts';

type Headings = Record<string, string[]>;

const firstRow = (csv: Buffer): string[] => parse(csv, { bom: true, to: 1 })[0] ?? [];

/** The first row of each CSV download that needs no parameter, and of each exported file that can be imported. */
export async function describeHeadings({ admin, store, dataDir }: TestFirm): Promise<Headings> {
  const headings: Headings = {};
  for (const [url, { get }] of Object.entries<any>((await admin.get('/api/openapi.json')).body.paths)) {
    if (get?.responses[200]?.content?.['text/csv'] && !get.parameters?.some(({ required }: any) => required))
      headings[`GET ${url}`] = firstRow((await admin.get(url)).bytes);
  }
  const folder = mkdtempSync(path.join(dataDir, 'export-'));
  exportFirm(store, folder);
  for (const kind of IMPORT_KINDS)
    headings[`export ${kind}.csv`] = firstRow(readFileSync(path.join(folder, `${kind}.csv`)));
  return headings;
}

/** A spreadsheet's formulas find a column by its position, so new ones go at the end. */
export function headingFaults(released: Headings, today: Headings): string[] {
  return eachReleased(released, today, (file, was, now) => {
    const index = was.findIndex((heading, at) => heading !== now[at]);
    const found = now[index] === undefined ? 'missing' : `"${now[index]}"`;
    return index === -1 ? [] : [`${file} column ${index + 1}: was "${was[index]}", and is now ${found}`];
  });
}
