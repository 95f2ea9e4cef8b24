import { addDays } from '@pilotlight/sync-protocol/rules/days';
import { and, desc, eq, gte, inArray, isNull, lt, lte } from 'drizzle-orm';
import { addCustomerFile, addImage } from '../../features/files/commands.ts';
import { SYSTEM_ACTOR } from '../../platform/access.ts';
import { notForgotten } from '../../store/forgotten.ts';
import { userKind } from '../../store/records.ts';
import type { Store } from '../../store/store.ts';
import { customerFiles } from '../../store/tables/files.ts';
import { visits } from '../../store/tables/visits.ts';
import { workReports } from '../../store/tables/work-reports.ts';
import { receiveUpload } from '../../store/uploads.ts';
import { runCommand } from '../../store/write.ts';
import { DEMO_ENGINEERS } from '../people.ts';
import { boilerOf } from './boilers.ts';
import { writeManual, writeSurvey } from './papers.ts';
import { drawBoiler, drawDataPlate } from './pictures.ts';
import { inventedEngineers } from './staff.ts';

const PAPERS = [
  { description: 'Boiler service manual', fileName: 'service-manual.pdf', make: writeManual },
  { description: 'Survey for a new boiler', fileName: 'survey.pdf', make: writeSurvey },
];

const PHOTOS = [
  { description: 'Data plate', fileName: 'data-plate.jpg', make: drawDataPlate },
  { description: 'Boiler and pipework, as left', fileName: 'boiler.jpg', make: drawBoiler },
];

async function attachPapers(store: Store, customerId: number, count: number): Promise<void> {
  for (const { description, fileName, make } of PAPERS.slice(0, count)) {
    const upload = await receiveUpload(store, [await make(boilerOf(customerId))], fileName);
    runCommand(store, { actor: SYSTEM_ACTOR, source: 'system' }, (write) =>
      addCustomerFile(write, { customerId, upload, description }),
    );
  }
}

/** They go on the customer's last job, as if its engineer had taken them. */
async function attachPhotos(store: Store, customerId: number, count: number): Promise<void> {
  const last = store.db
    .select({ workReportId: workReports.id, userId: visits.userId, day: visits.dateEnd })
    .from(workReports)
    .innerJoin(visits, eq(visits.workReportId, workReports.id))
    .where(and(eq(workReports.customerId, customerId), lt(workReports.dateWorkEnd, store.today())))
    .orderBy(desc(workReports.dateWorkEnd))
    .get();
  if (!last) return;
  const actor = { ...userKind.get(store.db, last.userId), roles: SYSTEM_ACTOR.roles };
  for (const { description, fileName, make } of PHOTOS.slice(0, count)) {
    const upload = await receiveUpload(store, [await make(boilerOf(customerId))], fileName);
    runCommand(store, { actor, source: 'system' }, (write) => {
      const then = { ...write, now: Date.parse(`${last.day}T11:00Z`) };
      addImage(then, { workReportId: last.workReportId, upload, description });
    });
  }
}

/** Drawing takes time, so files and photos go where a visitor looks: today's and tomorrow's customers. */
export async function attachFiles(store: Store, lastCustomerId: number): Promise<void> {
  const { db } = store;
  const today = store.today();
  const engineerIds = inventedEngineers(db)
    .slice(0, DEMO_ENGINEERS.length)
    .map(({ id }) => id);
  const seenSoon = db
    .selectDistinct({ customerId: workReports.customerId })
    .from(visits)
    .innerJoin(workReports, eq(workReports.id, visits.workReportId))
    .leftJoin(customerFiles, eq(customerFiles.customerId, workReports.customerId))
    .where(
      and(
        inArray(visits.userId, engineerIds),
        gte(visits.dateEnd, today),
        lte(visits.dateStart, addDays(today, 1)),
        isNull(customerFiles.id),
        lte(workReports.customerId, lastCustomerId),
        notForgotten(workReports.customerId),
      ),
    )
    .orderBy(workReports.id)
    .all();
  // One at a time, since each picture takes tens of megabytes to draw.
  for (const [index, { customerId }] of seenSoon.entries()) {
    const count = index < DEMO_ENGINEERS.length ? 2 : 1;
    await attachPapers(store, customerId, count);
    await attachPhotos(store, customerId, count);
  }
}
