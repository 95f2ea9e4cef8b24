import { newApplianceCheck, NOT_YET_SIGNED } from '@pilotlight/sync-protocol/paperwork/prefill';
import type { Signing } from '@pilotlight/sync-protocol/records/document';
import type {
  ApplianceCheck,
  CommissioningRecord,
  Details,
  GasSafety,
  JobSheet,
  WarningNotice,
} from '@pilotlight/sync-protocol/records/document-details';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { ReturnNote } from '@pilotlight/sync-protocol/rules/return-note';
import { omit, pick } from 'es-toolkit';

/** A gas safety record's answers about the home. The visit's other documents take their address from it. */
export type Property = Omit<GasSafety, 'kind' | 'appliances' | 'deadline'>;

/** What service and commissioning records ask of an appliance, and a gas safety record does not. */
export type Extras = Omit<
  CommissioningRecord,
  keyof ApplianceCheck | 'kind' | 'address' | 'appliance' | 'parts'
>;

/**
 * All that an engineer has entered for a visit's documents, each answer once. It is what their draft holds.
 * Whatever is absent from it follows the job as that stands now.
 */
export interface Entries extends Signing {
  step: string;
  /** The form that was on that step. Another that shares the draft starts from its first. */
  stepOf?: string;
  date: Day;
  /** Why a replacement is needed. */
  reason: string;
  /** Which kinds of document, and which warning notices, they have ticked or unticked. */
  chosen: Record<string, boolean>;
  /** The uids of the appliances that the gas safety record does not cover. */
  leftOff: string[];
  /** Null while it follows their comments. */
  workDone: string | null;
  furtherWork: string;
  photos: JobSheet['photos'];
  property: Partial<Property>;
  checks: ApplianceCheck[];
  /** By appliance, as is the moment at which a running gas rate timer was started. */
  extras: Record<string, Partial<Extras>>;
  timedFrom: Record<string, number | undefined>;
  /** By `Subject.notice`, or by `keyOf` what was found unsafe. */
  notices: Record<string, Partial<WarningNotice>>;
  returnNote: Partial<ReturnNote>;
  /** Whether the part for a return goes on the office's list to order. */
  ordersPart: boolean;
  /** What the documents said when they were last signed. */
  signedWording: string;
}

export const NO_EXTRAS: Extras = {
  inhibitorChecked: '',
  remarks: '',
  controls: '',
  flushed: '',
  cleaner: '',
  inhibitor: '',
  filterFitted: '',
  flowC: '',
  returnC: '',
  isCombi: '',
  coldInletC: '',
  litresPerMinute: '',
  condensateDrain: '',
  controlsShown: '',
  literatureLeft: '',
  warrantyYears: '',
};

export const READINGS = ['pressureMbar', 'heatInputKw', 'gasRate', 'maximumRate', 'minimumRate'] as const;
/** What a service or commissioning record shares with the appliance's check. */
export const SHARED_FINDINGS = [
  ...READINGS,
  'flueCondition',
  'safeToUse',
  'defects',
  'remedialAction',
] as const;
/** The extras that a service record takes. A commissioning record takes them all. */
export const SERVICE_EXTRAS = ['inhibitorChecked', 'remarks'] as const;
export const PARTIES = ['address', 'landlordName', 'landlordAddress'] as const;

export function newEntries(date: Day, signerName: string): Entries {
  return {
    ...NOT_YET_SIGNED,
    signerName,
    step: 'start',
    date,
    reason: '',
    chosen: {},
    leftOff: [],
    workDone: null,
    furtherWork: '',
    photos: [],
    property: {},
    checks: [],
    extras: {},
    timedFrom: {},
    notices: {},
    returnNote: {},
    ordersPart: true,
    signedWording: '',
  };
}

/** The entries that would give this document again. */
export function entriesIn(details: Details, noticeKey = ''): Partial<Entries> {
  if (details.kind === 'job-sheet') return pick(details, ['workDone', 'furtherWork', 'photos']);
  if (details.kind === 'gas-safety')
    return { property: omit(details, ['kind', 'appliances', 'deadline']), checks: details.appliances };
  if (details.kind === 'warning-notice')
    return { property: pick(details, PARTIES), notices: { [noticeKey]: omit(details, PARTIES) } };
  const { address, appliance } = details;
  return {
    property: { address },
    checks: [{ ...newApplianceCheck(appliance), ...pick(details, SHARED_FINDINGS) }],
    extras: { [appliance.uid]: omit(details, [...SHARED_FINDINGS, 'kind', 'address', 'appliance', 'parts']) },
  };
}

/** A draft as release 0.1.0 kept it, with one document's details whole. */
export interface OneDocumentDraft
  extends Signing, Pick<Entries, 'step' | 'date' | 'reason' | 'leftOff' | 'signedWording'> {
  details: Details;
}

export function entriesOf(stored: Entries | OneDocumentDraft, noticeKey?: string): Entries {
  if (!('details' in stored)) return stored;
  const { details, ...rest } = stored;
  return { ...newEntries(rest.date, ''), ...rest, ...entriesIn(details, noticeKey) };
}
