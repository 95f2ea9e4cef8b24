import { describeWithPlace } from '@pilotlight/sync-protocol/paperwork/wording';
import { omit } from 'es-toolkit';
import type { Paperwork } from './compose.ts';
import { PARTIES, SERVICE_EXTRAS } from './entries.ts';
import type { Entries } from './entries.ts';

const isAnswered = (answers: object): boolean => Object.values(answers).some(Boolean);

/** What was entered for a document that is no longer ticked, and would go with the draft. */
export function leftBehind(
  entries: Entries,
  paperwork: Paperwork,
  { isFinish }: { isFinish: boolean },
): string[] {
  const { kinds, onGasRecord, applianceRecords } = paperwork;
  const isGasCheck = kinds.includes('gas-safety');
  const recordsOf = (uid: string): string[] =>
    applianceRecords.filter(({ appliance }) => appliance.uid === uid).map(({ kind }) => kind);
  const isOnGasRecord = (uid: string): boolean => onGasRecord.some((check) => check.uid === uid);
  const appliances = paperwork.checks.filter(({ uid }) => {
    const extras = entries.extras[uid] ?? {};
    const records = recordsOf(uid);
    if (records.length > 0)
      return !records.includes('commissioning-record') && isAnswered(omit(extras, SERVICE_EXTRAS));
    return isAnswered(extras) || (entries.checks.some((check) => check.uid === uid) && !isOnGasRecord(uid));
  });
  const installation = omit(entries.property, PARTIES);
  // Finish keeps the work done as a comment.
  const words = [!isFinish && entries.workDone, entries.furtherWork];
  return [
    !kinds.includes('job-sheet') && words.some(Boolean) && 'the job sheet',
    ...appliances.map(describeWithPlace),
    !isGasCheck && isAnswered(installation) && 'the installation and alarms',
  ].filter((each) => each !== false);
}
