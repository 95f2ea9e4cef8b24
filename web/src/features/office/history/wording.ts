import { labelFrom } from '@pilotlight/sync-protocol/records/described';
import { TICK_LABELS, TICKS } from '@pilotlight/sync-protocol/records/registration';
import { formatMoment } from '@pilotlight/sync-protocol/rules/days';
import { slotLabel } from '@pilotlight/sync-protocol/rules/visit-wording';
import { fieldsInHistory, isMergedKind, mergedKind } from '@pilotlight/sync-protocol/wire/history';
import type { HistoryEntry } from '@pilotlight/sync-protocol/wire/history';
import { fieldSpelling, restName } from '@pilotlight/sync-protocol/wire/rest';
import { restSpelling } from '@pilotlight/sync-protocol/wire/rest-values';
import { showValue } from '../../../ui/form/show-value.ts';
import type { GridLine } from '../../../ui/lines/lines.ts';
import { emailDeed, wordingChanges } from './email-wording.ts';
import { goesWithoutSaying, lineChanges, moneyDeed } from './money-wording.ts';
import { quoteChanges, quoteDeed } from './quote-wording.ts';

const BOOKKEEPING =
  /(?:_id|Id|Uid|At)$|^(?:path|logoPath|sha256|mediaType|sizeBytes|ownDates|isReturn|importedAsDone|dueFrom|round|forgottenOn)$/;
/** Work sent with a signal takes a moment, which is not worth a line. */
const LATE_MS = 5 * 60 * 1000;
const OFF_WHEN_EMPTY = ['remindWeeksAhead', 'chaseAfterDays'];
const NOBODY = { import: 'An import', rest: 'The server', sync: 'The server', system: 'The server' };

export interface WordedChange {
  label: string;
  /** Undefined for a value that has no short wording, such as a whole form. */
  from?: string;
  to?: string;
}

function wordChange(
  kind: string,
  { field, from, to }: HistoryEntry['changes'][number],
): WordedChange | WordedChange[] {
  const known = fieldsInHistory(kind).find((each) => restName(each.name) === field);
  const { name = field, schema } = known ?? {};
  const show = (spelt: unknown): string => {
    if (spelt === null || spelt === undefined) return OFF_WHEN_EMPTY.includes(name) ? 'Off' : '';
    const tick = kind === 'registration' && TICKS.find((each) => each === spelt);
    if (tick) return TICK_LABELS[tick];
    const shown = showValue(name, schema ? restSpelling(name, schema).read(spelt) : spelt);
    return name === 'slot' ? slotLabel(shown) : shown;
  };
  // A form shows the customer's name, and history their number.
  const label = (name === 'customerId' ? known?.heading : known?.label) ?? labelFrom(name);
  if (schema && (name === 'lines' || name === 'priceList')) {
    const read = (spelt: unknown): GridLine[] => fieldSpelling(name, schema).read(spelt ?? []) as GridLine[];
    const lines = lineChanges(read(from), read(to));
    return lines.length > 0 || to === null ? lines : { label };
  }
  if (name === 'messageWording') return wordingChanges(from, to);
  const structured = [from, to].flat().some((value) => typeof value === 'object' && value !== null);
  return structured ? { label } : { label, from: show(from), to: show(to) };
}

function isCompletion({ kind, changes }: HistoryEntry): boolean {
  return (
    kind === 'reminder' && changes.length === 1 && changes[0]?.field === 'complete' && changes[0].to === 1
  );
}

/** The fields worth a line: what changed or, for a deletion, what was lost. */
export function wordChanges(entry: HistoryEntry): WordedChange[] {
  const { kind, action, changes, subject } = entry;
  if (isCompletion(entry) || ['call-out', 'doorstep payment', 'email'].includes(kind)) return [];
  const moved = (field: string): boolean => action === 'changed' && field === 'customer_id';
  return (kind === 'quote' ? quoteChanges(changes) : changes)
    .filter(
      ({ field, from }) =>
        !goesWithoutSaying(entry, field) &&
        (moved(field) || !BOOKKEEPING.test(field)) &&
        (action !== 'deleted' || (from && (from !== subject || isMergedKind(kind)))),
    )
    .flatMap((change) => wordChange(kind, change))
    .filter(({ from }) => action !== 'deleted' || from !== '');
}

/** A visit that goes back on its job's dates without moving has changed nothing that a person can see. */
export function isWorthTelling({ action, changes }: HistoryEntry): boolean {
  return !(action === 'changed' && changes.length === 1 && changes[0]?.field === 'ownDates');
}

function visitDeed({
  action,
  source,
  userName,
  engineerName,
  handedFromName,
  subject,
}: HistoryEntry): string {
  const engineer = engineerName ?? 'an engineer';
  const visit = engineerName === userName ? 'their visit' : `${engineer}'s visit`;
  const day = subject ? ` ${action === 'created' ? 'for' : 'of'} ${subject}` : '';
  if (handedFromName) return `handed the visit${day} from ${handedFromName} to ${engineer}`;
  // A phone assigns nobody. It makes a visit for a call-out, or for a status whose own visit has gone.
  const created = source === 'sync' ? 'recorded a visit of their own' : `assigned ${engineer}`;
  return { created, changed: `changed ${visit}`, deleted: `removed ${visit}` }[action] + day;
}

function settingsDeed({ kind, subject, changes }: HistoryEntry): string {
  const only = (fields: RegExp): boolean => changes.every(({ field }) => fields.test(field));
  if (kind === 'user') return `changed ${subject}'s ${only(/^work/) ? 'working pattern' : 'details'}`;
  if (only(/Minutes$/)) return 'changed the usual length of a visit';
  if (only(/^priceList$/)) return 'changed the price list';
  if (only(/^messageWording$/)) return 'changed the wording of emails';
  if (only(/^(?:sendGasRecords|remindWeeksAhead|chaseAfterDays)$/))
    return 'changed which emails go by themselves';
  return `changed the firm's ${only(/^logoPath$/) ? 'logo' : 'settings'}`;
}

function callOutDeed({ action, changes }: HistoryEntry): string {
  if (action === 'created') return 'logged a call-out';
  const seen = changes.find(({ field }) => field === 'seen');
  return seen ? `marked the call-out as ${seen.to ? 'seen' : 'not seen'}` : `${action} the call-out`;
}

function doorstepDeed({ action, subject }: HistoryEntry): string {
  const verb = { created: 'recorded', changed: 'reversed', deleted: 'deleted' }[action];
  return `${verb} a doorstep payment${subject ? ` of ${subject}` : ''}`;
}

/** "merged customer 12 (Mr Bhatt, 2 Kiln Row) into this one". An appliance's number means nothing to the office. */
function mergeDeed({ kind, recordId, subject }: HistoryEntry): string {
  const who = subject ? ` (${subject})` : '';
  if (kind === mergedKind('appliance')) return `merged two records of one appliance${who}`;
  return `${kind} ${recordId}${who} into this one`;
}

function deed(entry: HistoryEntry, withinJob: boolean): string {
  const { action, kind, recordId, item_id: jobId, subject } = entry;
  const verb = action === 'created' ? 'added' : action;
  if (kind === 'user' || kind === 'firm') return settingsDeed(entry);
  if (isMergedKind(kind)) return mergeDeed(entry);
  const money = moneyDeed(entry, withinJob ? 'the work' : `work report ${jobId}`);
  if (money) return money;
  if (entry.changes.some(({ field }) => field === 'forgottenOn') && action === 'changed')
    return 'forgot the customer';
  if (entry.source === 'system' && action === 'changed' && entry.changes[0]?.field === 'noReminders')
    return 'recorded their opt-out from reminders';
  if (kind === 'customer' || kind === 'account')
    return `${verb} ${subject ? `${kind} ${subject}` : `the ${kind}`}`;
  if (kind === 'work report')
    return withinJob ? `${verb} the work report` : `${verb} work report ${recordId}`;
  const named = (noun: string): string =>
    subject ? `the ${noun} “${subject}”` : `${/^[aeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;
  if (isCompletion(entry)) return `completed ${named(kind)}`;

  const where = jobId && !withinJob ? ` on work report ${jobId}` : '';
  if (kind === 'document' && action === 'changed') return `voided ${named(kind)}${where}`;
  if (kind === 'doorstep payment') return doorstepDeed(entry) + where;
  if (kind === 'registration') return `updated the install's registration${where}`;
  if (kind === 'call-out') return callOutDeed(entry) + where;
  if (kind === 'covered appliance')
    return `${action === 'created' ? 'ticked' : 'unticked'} ${named('appliance')}${where}`;
  return (kind === 'visit' ? visitDeed(entry) : `${verb} ${named(kind)}`) + where;
}

/** How work came to be on the record, if that was not at once. */
export function arrival({ at, arrivedAt, attachedByName }: HistoryEntry): string | null {
  const arrived = Date.parse(arrivedAt ?? at);
  if (attachedByName) return `Attached by ${attachedByName}, ${formatMoment(arrived)}`;
  return arrived - Date.parse(at) > LATE_MS ? `Reached the office ${formatMoment(arrived)}` : null;
}

/** Who did what, such as "Olive Office assigned Erin Evans". */
export function headline(entry: HistoryEntry, withinJob: boolean): string {
  const imported = entry.source === 'import' && entry.userName ? ', by import' : '';
  return `${entry.userName ?? NOBODY[entry.source]} ${quoteDeed(entry) ?? emailDeed(entry) ?? deed(entry, withinJob)}${imported}`;
}
