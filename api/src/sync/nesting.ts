import { Problem } from '../platform/problem.ts';
import type { Arrival } from './parking.ts';

/** Far deeper than any operation goes. A few thousand levels would overflow the stack of whatever wrote them out. */
const DEEPEST = 32;

const TOO_DEEP = `It is nested more than ${DEEPEST} deep, and what lay deeper was left out.`;

function goesDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => goesDeeper(inner, levels - 1));
}

function cutTo(value: unknown, levels: number): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (levels === 0) return '…';
  if (Array.isArray(value)) return value.map((inner) => cutTo(inner, levels - 1));
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, cutTo(inner, levels - 1)]));
}

/**
 * Readies work that is nested too deep for parking. To refuse the request would leave it on the device,
 * where it holds up later work on the same records.
 */
export function withinDepth<Given extends Arrival>(arrival: Given): Given & { refusal?: Problem } {
  const { operation } = arrival;
  if (!goesDeeper(operation.args, DEEPEST)) return arrival;
  const args = cutTo(operation.args, DEEPEST);
  return { ...arrival, operation: { ...operation, args }, refusal: new Problem('invalid', TOO_DEEP) };
}
