import { VISIT_STATUSES } from '@pilotlight/sync-protocol/records/visit';
import { parseDay } from '@pilotlight/sync-protocol/rules/calendar';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { DUE_KIND_LABELS } from '@pilotlight/sync-protocol/rules/due';
import type { DueKind } from '@pilotlight/sync-protocol/rules/due';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import {
  REGION_NAMES,
  rolesLabel,
  workingDaysLabel,
  yearStartLabel,
} from '@pilotlight/sync-protocol/rules/settings-wording';
import { lengthLabel, VISIT_STATUS_LABELS } from '@pilotlight/sync-protocol/rules/visit-wording';

/** A field's value as people read it. Empty gives empty text. */
export function showValue(name: string, value: unknown): string {
  if (value === null || value === undefined) return '';
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value === 'number' && name.endsWith('Minutes')) return lengthLabel(value);
  if (typeof value === 'number' && name === 'holidayYearStartMonth') return yearStartLabel(value);
  if (typeof value === 'number' && name === 'usualVatRate') return `${value}%`;
  if (typeof value === 'number') return name.endsWith('Pence') ? formatPounds(value) : String(value);
  if (name === 'covers' && Array.isArray(value))
    return value.map((kind: DueKind) => DUE_KIND_LABELS[kind]).join(', ');
  if (name === 'workingDays' && Array.isArray(value)) return workingDaysLabel(value);
  if (name === 'roles' && Array.isArray(value)) return rolesLabel(value);
  if (typeof value !== 'string') return JSON.stringify(value);
  if (name === 'holidayRegion') return REGION_NAMES[value] ?? value;
  const status = name === 'status' && VISIT_STATUSES.find((each) => each === value);
  if (status) return VISIT_STATUS_LABELS[status];
  return (/^\d{4}-\d\d-\d\d(?:T00:00:00\.000Z)?$/.test(value) && formatDay(parseDay(value))) || value;
}
