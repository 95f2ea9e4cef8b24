import type { Appliance, ApplianceType } from '@pilotlight/sync-protocol/records/appliance';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { ApplianceDate, CustomerDate, DateEntry } from '../../store/tables/date-entries.ts';

/** Which of the customer's dates is the latest of which of their appliances'. */
const SHOWN_AS: Partial<Record<ApplianceType, Partial<Record<ApplianceDate, CustomerDate>>>> = {
  Boiler: { lastServiced: 'lastService', installDate: 'boilerInstallDate' },
  Fire: { lastServiced: 'lastFireService' },
};

/** One date of one appliance. */
export interface Track {
  appliance: Appliance;
  field: ApplianceDate;
  shownAs: CustomerDate | undefined;
  /** What is known of this appliance itself. */
  own: Day | null;
  /** What it falls due by: its own date, or the customer's as that stood before another appliance moved it. */
  day: Day | null;
}

export interface Dates {
  customer: Record<CustomerDate, Day | null>;
  tracks: Track[];
}

export function latestOf(days: (Day | null)[]): Day | null {
  return days.reduce((latest, day) => (day && day > (latest ?? '') ? day : latest), null);
}

/** The tracks of the appliances in use that stand behind one of the customer's dates. */
export function tracksBehind({ tracks }: Dates, field: CustomerDate | undefined): Track[] {
  return tracks.filter(({ shownAs, appliance }) => field && shownAs === field && !appliance.removed);
}

/** An appliance takes the customer's date, unless it has a better one or that date is plainly another's. */
function startingDay(dates: Dates, track: Track): Day | null {
  const theirs = track.shownAs ? dates.customer[track.shownAs] : null;
  if (track.field === 'lastServiced') return track.own ?? theirs;
  const isServiced = dates.tracks.some(({ appliance, own }) => appliance === track.appliance && own);
  const isAnothers = dates.tracks.some(({ shownAs, own }) => shownAs === track.shownAs && own === theirs);
  return isServiced || (track.own && isAnothers) ? track.own : latestOf([track.own, theirs]);
}

function trackOf(dates: Dates, appliance: Appliance, { field, day }: DateEntry): Track {
  const known = dates.tracks.find((track) => track.appliance === appliance && track.field === field);
  if (known) return known;
  const named = field as ApplianceDate;
  const track = { appliance, field: named, shownAs: SHOWN_AS[appliance.type]?.[named], own: day, day };
  track.day = startingDay(dates, track);
  dates.tracks.push(track);
  return track;
}

function applyToAppliance(dates: Dates, track: Track, { cause, day }: DateEntry): void {
  const { shownAs } = track;
  if (cause === 'carried') Object.assign(track, { own: track.own && day, day });
  if (cause === 'typed') Object.assign(track, { own: day, day });
  if (cause === 'job')
    Object.assign(track, { own: latestOf([track.own, day]), day: latestOf([track.day, day]) });
  if (!shownAs) return;
  const inUse = tracksBehind(dates, shownAs);
  // Only a person moves the customer's date back.
  const mayGoBack = cause === 'typed' && inUse.includes(track);
  dates.customer[shownAs] = latestOf(
    mayGoBack ? inUse.map((each) => each.day) : [dates.customer[shownAs], day],
  );
  if (cause === 'typed') track.day ??= dates.customer[shownAs];
}

/** What a customer's entries, oldest first, come to. */
export function replay(entries: DateEntry[], appliances: Appliance[]): Dates {
  const dates: Dates = {
    customer: { lastService: null, lastFireService: null, boilerInstallDate: null },
    tracks: [],
  };
  for (const entry of entries) {
    const appliance = appliances.find(({ id }) => id === entry.applianceId);
    if (appliance) {
      applyToAppliance(dates, trackOf(dates, appliance, entry), entry);
    } else {
      const field = entry.field as CustomerDate;
      dates.customer[field] =
        entry.cause === 'job' ? latestOf([dates.customer[field], entry.day]) : entry.day;
    }
  }
  return dates;
}
