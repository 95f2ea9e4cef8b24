import type { Appliance, ApplianceType } from '@pilotlight/sync-protocol/records/appliance';
import type { Day } from '@pilotlight/sync-protocol/rules/days';
import type { ApplianceDate, CustomerDate, DateEntry } from '../../store/tables/date-entries.ts';
import { CUSTOMER_DATES } from '../../store/tables/date-entries.ts';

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

/** A side with no appliance behind one of its dates meant the other side's, as if the date had been typed there. */
function carryOver(from: Dates, to: Dates, field: CustomerDate): void {
  const day = from.customer[field];
  if (from.tracks.some(({ shownAs }) => shownAs === field)) return;
  const tracks = tracksBehind(to, field);
  const latest = latestOf(tracks.map((track) => track.day));
  if ((day ?? '') <= (latest ?? '')) return;
  for (const track of tracks.filter((each) => each.day === latest))
    Object.assign(track, { own: track.own && day, day });
}

/** Of two customers who were merged, the later of each date stands. */
function join(kept: Dates, gone: Dates): Dates {
  for (const field of CUSTOMER_DATES) {
    carryOver(gone, kept, field);
    carryOver(kept, gone, field);
    kept.customer[field] = latestOf([kept.customer[field], gone.customer[field]]);
  }
  for (const track of gone.tracks) {
    const twin = kept.tracks.find(
      ({ appliance, field }) => appliance === track.appliance && field === track.field,
    );
    if (twin)
      Object.assign(twin, { own: latestOf([twin.own, track.own]), day: latestOf([twin.day, track.day]) });
    else kept.tracks.push(track);
  }
  return kept;
}

function noDates(): Dates {
  return { customer: { lastService: null, lastFireService: null, boilerInstallDate: null }, tracks: [] };
}

/** What a customer's entries, oldest first, come to. */
export function replay(entries: DateEntry[], appliances: Appliance[]): Dates {
  let dates = noDates();
  const setAside: Dates[] = [];
  for (const entry of entries) {
    const appliance = appliances.find(({ id }) => id === entry.applianceId);
    if (entry.cause === 'merge-begins') {
      setAside.push(dates);
      dates = noDates();
    } else if (entry.cause === 'merge-ends') {
      dates = join(setAside.pop() ?? noDates(), dates);
    } else if (appliance) {
      applyToAppliance(dates, trackOf(dates, appliance, entry), entry);
    } else {
      const field = entry.field as CustomerDate;
      dates.customer[field] =
        entry.cause === 'job' ? latestOf([dates.customer[field], entry.day]) : entry.day;
    }
  }
  return dates;
}
