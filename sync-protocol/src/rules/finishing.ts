import { applianceAndPlace } from '../records/appliance.ts';
import { appliancesFor, dueWorkOf, SERVICE_KINDS, SERVICED_TYPES, tickedOn } from './covers.ts';
import type { Covering } from './covers.ts';

export interface Doubt {
  title: string;
  message: string;
  confirm: string;
}

/** What to ask before a job is marked done, where its ticks may not say which appliances were serviced. */
export function doubtOnFinishing(covering: Covering): Doubt | null {
  const { job, appliances } = covering;
  const work = dueWorkOf(covering);
  for (const kind of SERVICE_KINDS.filter((each) => job.covers.includes(each))) {
    const noun = SERVICED_TYPES[kind].toLowerCase();
    const counted = work.filter((each) => each.kind === kind);
    const inUse = appliancesFor(kind, appliances);
    if (counted.length === 0) {
      const message = `This job was booked for the ${noun}, but none is ticked, so it will stay due.`;
      return { title: `Was the ${noun} left out?`, message, confirm: 'Leave it due' };
    }
    if (inUse.length > 1 && tickedOn(covering).length === 0) {
      const names = counted.flatMap(({ appliance }) => (appliance ? applianceAndPlace(appliance) : []));
      const message = `No ${noun} is ticked, so this job counts for: ${names.join('; ') || 'none of them'}.`;
      return { title: `Which ${noun} was it?`, message, confirm: 'That is right' };
    }
  }
  return null;
}
