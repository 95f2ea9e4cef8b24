import { described } from '@pilotlight/sync-protocol/paperwork/prefill';
import type { Appliance } from '@pilotlight/sync-protocol/records/appliance';
import type {
  Combustion,
  CommissioningRecord,
  ServiceRecord,
} from '@pilotlight/sync-protocol/records/document-details';
import { appliancesFor } from '@pilotlight/sync-protocol/rules/covers';
import { newGasRate } from '@pilotlight/sync-protocol/rules/gas-rate';
import { and, between, eq, inArray, lte, ne } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { documentsOnJob } from '../../features/documents/queries.ts';
import { notForgotten } from '../../store/forgotten.ts';
import { applianceKind } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { customers } from '../../store/tables/customers.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import { DEMO_ENGINEERS } from '../people.ts';
import { boilerOf } from './boilers.ts';
import { seededDice } from './dice.ts';
import { INVENTED, issue, latestJobs } from './issuing.ts';
import type { PastJob } from './issuing.ts';
import { recentInstallSpans } from './recent-installs.ts';
import { inventedEngineers } from './staff.ts';

const TIMED_SECONDS = 120;

type Tested = PastJob & { boiler: Appliance };

function latestOnBoiler(store: Store, which: SQL | undefined): Tested | undefined {
  const [past] = latestJobs(store, and(which, ne(customers.serialNumber, '')), 1);
  if (!past) return undefined;
  const [boiler] = appliancesFor('boiler-service', applianceKind.of(store.db, [past.customer.id]));
  return boiler && { ...past, boiler };
}

function serviceRecord({ job, customer, boiler }: Tested): ServiceRecord {
  const dice = seededDice(`readings on job ${job.id}`);
  const rate = (mostPpm: number): Combustion => ({
    coPpm: String(dice.between(mostPpm / 4, mostPpm)),
    co2Percent: (dice.between(86, 95) / 10).toFixed(1),
  });
  const timing = newGasRate('metric');
  const firstM3 = dice.between(1_000_000, 9_000_000) / 1000;
  const usedM3 = (boilerOf(customer.id).outputKw * 1.13 * TIMED_SECONDS) / 3600 / timing.constant;
  return {
    kind: 'service-record',
    address: `${customer.address}\n${customer.postcode}`,
    appliance: { ...described(boiler), uid: boiler.uid },
    pressureMbar: String(dice.between(19, 21)),
    heatInputKw: '',
    gasRate: {
      ...timing,
      firstM3: firstM3.toFixed(3),
      secondM3: (firstM3 + usedM3).toFixed(3),
      seconds: String(TIMED_SECONDS),
    },
    maximumRate: rate(100),
    minimumRate: rate(32),
    flueCondition: 'pass',
    inhibitorChecked: 'yes',
    parts: [],
    safeToUse: 'yes',
    defects: '',
    remedialAction: '',
    remarks: INVENTED,
  };
}

function commissioningRecord(tested: Tested): CommissioningRecord {
  const isCombi = tested.boiler.model.includes('Combi');
  return {
    ...serviceRecord(tested),
    kind: 'commissioning-record',
    controls: 'Wireless programmable room thermostat',
    flushed: 'yes',
    cleaner: 'Clearflow C3',
    inhibitor: 'Clearflow P1',
    filterFitted: 'yes',
    flowC: '62',
    returnC: '46',
    isCombi: isCombi ? 'yes' : 'no',
    coldInletC: isCombi ? '11' : '',
    litresPerMinute: isCombi ? '12.3' : '',
    condensateDrain: 'pass',
    controlsShown: 'yes',
    literatureLeft: 'yes',
    warrantyYears: '10',
  };
}

/** Printing takes time, so these go where a visitor looks for last year's readings: on the homes that have a Service today. */
export async function recordLastServices(
  store: Store,
  logo: Uint8Array,
  lastCustomerId: number,
): Promise<void> {
  const { db } = store;
  const engineerIds = inventedEngineers(db)
    .slice(0, DEMO_ENGINEERS.length)
    .map(({ id }) => id);
  const isService = eq(workReports.typeOfWork, 'Service');
  const homes = db
    .selectDistinct({ id: workReports.customerId })
    .from(visits)
    .innerJoin(workReports, eq(workReports.id, visits.workReportId))
    .where(
      and(
        inArray(visits.userId, engineerIds),
        eq(visits.dateStart, store.today()),
        isService,
        lte(workReports.customerId, lastCustomerId),
        notForgotten(workReports.customerId),
      ),
    )
    .all();
  for (const { id } of homes) {
    const last = latestOnBoiler(store, and(isService, eq(workReports.customerId, id)));
    if (last && !documentsOnJob(db, last.job.id).some(({ kind }) => kind === 'service-record'))
      await issue(store, last, serviceRecord(last), logo);
  }
}

export async function recordRecentInstalls(store: Store, logo: Uint8Array): Promise<void> {
  for (const { start, end } of recentInstallSpans(store.today())) {
    const fitted = latestOnBoiler(
      store,
      and(eq(workReports.typeOfWork, 'Install'), between(visits.dateEnd, start, end)),
    );
    if (fitted) await issue(store, fitted, commissioningRecord(fitted), logo);
  }
}
