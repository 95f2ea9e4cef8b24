import { expect, test } from 'vitest';
import { combustionWarning, formatRatio } from './combustion.ts';

test.each([
  ['40', '8', '0.0005'],
  ['112', '9,2', '0.0012'],
  ['0', '9', '0.0000'],
  ['40', '0', ''],
  ['', '9', ''],
  ['1,200', '8', '0.0150'],
  ['-40', '9', ''],
])('%s ppm of CO at %s per cent CO₂ gives the ratio "%s"', (coPpm, co2Percent, ratio) => {
  expect(formatRatio({ coPpm, co2Percent })).toBe(ratio);
});

test('the warning starts just past each limit, and says which', () => {
  expect(combustionWarning({ coPpm: '350', co2Percent: '8.75' })).toBeNull();
  expect(combustionWarning({ coPpm: '351', co2Percent: '' })).toMatch(/^CO is above 350 ppm,/);
  expect(combustionWarning({ coPpm: '328', co2Percent: '8' })).toMatch(/^CO\/CO₂ ratio is above 0.0040,/);
});
