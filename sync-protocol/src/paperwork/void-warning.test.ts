import { expect, test } from 'vitest';
import { WITHDRAWN } from '../rules/voids.ts';
import { voidWarning } from './void-warning.ts';
import { pdfName } from './wording.ts';

test.each([
  [{ replacedBy: null }, 'Job sheet.pdf', null],
  [{ replacedBy: 'JS-2' }, 'VOID Job sheet.pdf', 'This is void. It was replaced by JS-2.'],
  [
    { replacedBy: WITHDRAWN, voidReason: 'Wrong flat.' },
    'VOID Job sheet.pdf',
    'This is void. It was withdrawn by the office: Wrong flat.',
  ],
])('a PDF with %o is named "%s"', (state, name, warning) => {
  expect([pdfName({ fileName: 'Job sheet.pdf', ...state }), voidWarning(state)]).toEqual([name, warning]);
});
