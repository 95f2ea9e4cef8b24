import { expect, test } from 'vitest';
import { joinPieces } from './pieces.ts';

test('a job that a restore has renumbered is shown once, with the rows of its newer piece', () => {
  const piece = (id: number) => ({
    workReports: [{ id, uid: 'call-out' }],
    comments: [{ id, uid: 'note', workReportId: id }],
  });
  expect(joinPieces('customer:1', {}, [piece(10), piece(11)])).toMatchObject(piece(11));
});
