import { IMPORT_KINDS } from '@pilotlight/sync-protocol/wire/import';
import type { ImportKind } from '@pilotlight/sync-protocol/wire/import';
import { isTypeOfWork } from '../cells/choices.ts';
import { IMPORTERS } from '../kinds/importers.ts';
import { countKnown, glossaryOf } from './glossary.ts';
import type { Glossary } from './glossary.ts';

export const GLOSSARIES: Record<ImportKind, Glossary> = {
  customers: glossaryOf(IMPORTERS.customers.fields),
  jobs: glossaryOf(IMPORTERS.jobs.fields),
  inventory: glossaryOf(IMPORTERS.inventory.fields),
};

/** A list of jobs names its customers too, so only what is left over tells the two apart. */
function looksLikeJobs(chosen: Glossary, headings: string[], samples: string[][]): boolean {
  const [ofJobs, ofChosen] = [new Set<string>(), new Set<string>()];
  let isDated = false;
  for (const [index, heading] of headings.entries()) {
    const [asJob, asChosen] = [GLOSSARIES.jobs, chosen].map((glossary) => glossary(heading)?.field.name);
    const texts = samples.flatMap((cells) => cells[index]?.trim() || []);
    const isDate = asJob?.startsWith('dateWork');
    if (asJob === 'id' && !asChosen) return true;
    if (texts.length === 0 || (asJob === 'typeOfWork' && !texts.some(isTypeOfWork))) continue;
    if (isDate) isDated = true;
    if (asJob && !asChosen) ofJobs.add(isDate ? 'date' : asJob);
    if (asChosen && !asJob && asChosen !== 'phone' && asChosen !== 'email') ofChosen.add(asChosen);
  }
  return ofJobs.size - ofChosen.size >= (isDated ? 2 : 3);
}

/** Says so when the columns are those of another kind than was chosen. */
export function wrongKind(kind: ImportKind, headings: string[], samples: string[][]): string | undefined {
  const known = countKnown(GLOSSARIES[kind], headings);
  const likelier =
    IMPORT_KINDS.find((other) => countKnown(GLOSSARIES[other], headings) > 2 * known + 1) ??
    (kind !== 'jobs' && looksLikeJobs(GLOSSARIES[kind], headings, samples) ? 'jobs' : undefined);
  return likelier && `These columns look like ${likelier}, not ${kind}. Import the file as ${likelier}.`;
}
