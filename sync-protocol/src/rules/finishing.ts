import { applianceAndPlace } from '../records/appliance.ts';
import type { Appliance } from '../records/appliance.ts';
import type { WorkReport } from '../records/work-report.ts';
import { appliancesFor, dueWorkOf, SERVICE_KINDS, SERVICED_TYPES, tickedOn } from './covers.ts';
import type { Covering, ServiceKind } from './covers.ts';

type Finishing = Covering & { job: Pick<WorkReport, 'dateWorkCarriedOut'> };

export interface Doubt {
  title: string;
  message: string;
  confirm: string;
}

const namesOf = (appliances: Appliance[]): string => appliances.map(applianceAndPlace).join('; ');

function doubtAbout(covering: Finishing, kind: ServiceKind): Doubt | null {
  const { job, appliances } = covering;
  const noun = SERVICED_TYPES[kind].toLowerCase();
  const work = dueWorkOf(covering).filter((each) => each.kind === kind);
  const counted = work.flatMap(({ appliance }) => appliance ?? []);
  const ticked = tickedOn(covering);
  if (job.typeOfWork === 'Install') {
    const isOld = ({ installDate }: Appliance): boolean =>
      installDate !== null && installDate < job.dateWorkCarriedOut;
    const expected = Number(job.covers.includes(kind));
    if (counted.length <= expected && !counted.some(isOld)) return null;
    return {
      title: 'Is this what was installed?',
      message: `This job will count as installing: ${namesOf(counted)}. Under Appliances, tick only what is new, and mark as Removed what was taken out.`,
      confirm: 'That is right',
    };
  }
  if (!job.covers.includes(kind)) return null;
  if (work.length === 0) {
    const message = `This job was booked for the ${noun}, but none is ticked, so it will stay due.`;
    return { title: `Was the ${noun} left out?`, message, confirm: 'Leave it due' };
  }
  if (ticked.length > 0 || appliancesFor(kind, appliances).length < 2) return null;
  const message = `No ${noun} is ticked under Appliances, so this job counts for each: ${namesOf(counted)}.`;
  return { title: `Was every ${noun} serviced?`, message, confirm: 'Yes, every one' };
}

/** What to ask before a job counts as done, where its ticks may not say which appliances it was for. */
export function doubtOnFinishing(covering: Finishing): Doubt | null {
  return SERVICE_KINDS.map((kind) => doubtAbout(covering, kind)).find(Boolean) ?? null;
}
