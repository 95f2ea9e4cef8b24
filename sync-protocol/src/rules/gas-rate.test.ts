import { expect, test } from 'vitest';
import { gasRateResult, gasRateWorking, heatInputOf, newGasRate } from './gas-rate.ts';

const metric = { ...newGasRate('metric'), firstM3: '8.436', secondM3: '8.524', seconds: '122' };
const imperial = { ...newGasRate('imperial'), dialFt3: '1', seconds: '80' };

test('from 8.436 to 8.524 m³ in 122 s is 27.94 kW gross and 25.17 net', () => {
  expect(gasRateResult(metric)).toBe('27.94 kW gross, 25.17 kW net (2.60 m³/h)');
  expect(gasRateWorking(metric)).toBe('From 8.436 to 8.524 m³ in 122 s, at 10.76 kWh/m³');
});

test('one ft³ in 80 s is 13.7 kW gross', () => {
  expect(heatInputOf(imperial)?.grossKw.toFixed(1)).toBe('13.7');
  expect(gasRateWorking(imperial)).toBe('1 ft³ in 80 s, at 1040 Btu/ft³');
});

test('a timing goes by the constant that was kept with it', () => {
  expect(heatInputOf({ ...metric, constant: 11.2 })?.grossKw.toFixed(2)).toBe('29.08');
});

test('a comma for the point gives the same rate, though three figures follow it', () => {
  expect(heatInputOf({ ...metric, firstM3: '8,436', secondM3: '8,524' })).toEqual(heatInputOf(metric));
});

test.each([
  { ...metric, secondM3: '8.436' },
  { ...metric, secondM3: '8.4' },
  { ...metric, firstM3: '' },
  { ...metric, seconds: '0' },
  { ...imperial, dialFt3: 'one' },
])('there is no rate without some gas and some time: %j', (rate) => {
  expect(heatInputOf(rate)).toBeNull();
});
