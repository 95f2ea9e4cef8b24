import type { Appliance, ApplianceType } from '../records/appliance.ts';
import type { WorkReport, WorkType } from '../records/work-report.ts';
import { DUE_KIND_LABELS, DUE_KINDS } from './due.ts';
import type { DueKind } from './due.ts';
import { bareCodeOf } from './folding.ts';

export const SERVICE_KINDS = ['boiler-service', 'fire-service'] as const satisfies DueKind[];
export type ServiceKind = (typeof SERVICE_KINDS)[number];

export const SERVICED_TYPES: Record<ServiceKind, ApplianceType> = {
  'boiler-service': 'Boiler',
  'fire-service': 'Fire',
};

type Placed = Pick<Appliance, 'type' | 'removed'>;

export function serviceKindOf({ type }: Pick<Appliance, 'type'>): ServiceKind | undefined {
  return SERVICE_KINDS.find((kind) => SERVICED_TYPES[kind] === type);
}

/** The appliances in use that a kind of service is for. */
export function appliancesFor<Each extends Placed>(kind: DueKind, appliances: Each[]): Each[] {
  return appliances.filter((each) => !each.removed && serviceKindOf(each) === kind);
}

/**
 * What a job is taken to cover when nobody says. It is stored at once, so no later wording can change it.
 * The migration that added `covers` has the same rule in SQL.
 */
export function usualCovers(
  { typeOfWork, workCarriedOut }: Pick<WorkReport, 'typeOfWork' | 'workCarriedOut'>,
  appliances: Placed[],
): DueKind[] {
  const says = (words: string): boolean => workCarriedOut.toLowerCase().includes(words);
  const has = (kind: DueKind): boolean => appliancesFor(kind, appliances).length > 0;
  const services = (): ServiceKind[] => {
    if (typeOfWork === 'Other') return [];
    if (says('fire service')) return says('boiler') ? [...SERVICE_KINDS] : ['fire-service'];
    if (typeOfWork === 'Service' && says('gas safety check') && !says('servic')) return [];
    return has('fire-service') && !has('boiler-service') ? ['fire-service'] : ['boiler-service'];
  };
  if (typeOfWork === 'Repair') return [];
  return ['gas safety', 'gas check', 'cp12'].some(says) ? [...services(), 'gas-safety'] : services();
}

export function inDueOrder(kinds: DueKind[]): DueKind[] {
  return DUE_KINDS.filter((kind) => kinds.includes(kind));
}

/** An Install does not service a boiler. It answers the service that was due by fitting another. */
export function coverLabel(kind: DueKind, typeOfWork: WorkType): string {
  if (typeOfWork !== 'Install' || kind === 'gas-safety') return DUE_KIND_LABELS[kind];
  return `New ${SERVICED_TYPES[kind].toLowerCase()}`;
}

/** A job's work on one appliance, or on the home where its appliance is not on record. */
export interface DueWork {
  kind: ServiceKind;
  appliance: Appliance | null;
}

export interface Covering {
  job: Pick<WorkReport, 'typeOfWork' | 'covers' | 'serialNumber'>;
  /** All of the customer's, oldest first. */
  appliances: Appliance[];
  isTicked(this: void, appliance: Appliance): boolean;
}

export function hasSerial(appliance: Appliance, serialNumber: string): boolean {
  return serialNumber !== '' && bareCodeOf(appliance.serialNumber) === bareCodeOf(serialNumber);
}

/** An Install fits one: that with the job's serial number, or else the last to be put on record. */
function untickedWork({ job, appliances }: Covering, kind: ServiceKind): Appliance[] {
  const inUse = appliancesFor(kind, appliances);
  if (job.typeOfWork !== 'Install') return inUse;
  const named = inUse.find((each) => hasSerial(each, job.serialNumber));
  const newest = appliances.findLast((each) => serviceKindOf(each) === kind);
  return inUse.filter((each) => each === (named ?? newest));
}

/** The appliances ticked on a job. One that an Install took out was worked on, but was not installed. */
export function tickedOn({ job, appliances, isTicked }: Covering): Appliance[] {
  return appliances.filter((each) => isTicked(each) && !(job.typeOfWork === 'Install' && each.removed));
}

/** What a job services or installs. It decides both what is Booked, and which dates move once the job is done. */
export function dueWorkOf(covering: Covering): DueWork[] {
  const { covers } = covering.job;
  const covered = SERVICE_KINDS.filter((kind) => covers.includes(kind));
  if (covered.length === 0) return [];
  const ticked = tickedOn(covering);
  const asBooked = ticked.length === 0 || covered.some((kind) => appliancesFor(kind, ticked).length > 0);

  return SERVICE_KINDS.flatMap((kind): DueWork[] => {
    const isCovered = covered.includes(kind);
    // On a gas check, a tick can mean only that the appliance was checked.
    if (!isCovered && (ticked.length === 0 || covers.includes('gas-safety'))) return [];
    const chosen =
      ticked.length > 0
        ? ticked.filter((each) => serviceKindOf(each) === kind)
        : untickedWork(covering, kind);
    if (chosen.length > 0) return chosen.map((appliance) => ({ kind, appliance }));
    const couldBeTicked = ticked.length > 0 && appliancesFor(kind, covering.appliances).length > 0;
    return isCovered && asBooked && !couldBeTicked ? [{ kind, appliance: null }] : [];
  });
}
