import { DOCUMENT_TITLES } from '../records/document.ts';
import type { DocumentKind } from '../records/document.ts';
import { codeOf } from './job-reference.ts';

const PREFIXES: Record<DocumentKind, string> = {
  'job-sheet': 'JS',
  'gas-safety': 'GS',
  'warning-notice': 'WN',
  'service-record': 'SR',
  'commissioning-record': 'CR',
};

/**
 * Such as GS-7K3M-9QXA-4TPD, which is 60 random bits. A counter would repeat
 * after a reinstall or a restore, and two phones with no signal could not share one.
 */
export function documentNumber(kind: DocumentKind, uid: string): string {
  return PREFIXES[kind] + codeOf(uid, 12);
}

/** Such as "Job sheet JS-7K3M-9QXA-4TPD". */
export function documentName(kind: DocumentKind, uid: string): string {
  return `${DOCUMENT_TITLES[kind]} ${documentNumber(kind, uid)}`;
}

function asPrinted(digits: string): string {
  return digits
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1')
    .replace(/.{1,4}/g, '-$&');
}

// Fewer characters than two groups would match some document by chance, unless they plainly are a number.
const TYPED_NUMBER = /^(JS|GS|WN|SR|CR)?([0-9A-Z]{8,12})$/;
const TYPED_START = /^(JS|GS|WN|SR|CR)-([0-9A-Z]{4,7})$/;

/**
 * What a document's number starts with, if this is all or most of one. Case and hyphens do not matter, the
 * prefix may be left off, and O, I and L are read as the digits that they pass for.
 */
export function documentNumberStarts(typed: string): string[] {
  const upper = typed.toUpperCase();
  const [, prefix, digits] = TYPED_NUMBER.exec(upper.replace(/[\s-]/g, '')) ?? TYPED_START.exec(upper) ?? [];
  if (!digits) return [];
  return (prefix ? [prefix] : Object.values(PREFIXES)).map((each) => each + asPrinted(digits));
}

/** The call-out's reference that was typed, read as a document's number is. It must be whole. */
export function jobReferenceIn(typed: string): string | undefined {
  const digits = /^(?:JOB)?(?:C[O0])?([0-9A-Z]{8})$/.exec(typed.toUpperCase().replace(/[\s-]/g, ''))?.[1];
  return digits && `CO${asPrinted(digits)}`;
}
