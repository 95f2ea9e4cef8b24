import { sql } from 'drizzle-orm';
import type { SQL, SQLWrapper } from 'drizzle-orm';
import type { Db } from '../../store/database.ts';
import { customers } from '../../store/tables/customers.ts';
import { dateEntries } from '../../store/tables/date-entries.ts';
import { workReports as jobs } from '../../store/tables/work-reports.ts';

const isInstall = sql`${jobs.typeOfWork} = 'Install'`;
const jobDay = sql`iif(${isInstall}, ifnull(${jobs.boilerInstallDate}, ${jobs.dateWorkEnd}), ${jobs.dateWorkEnd})`;

/** Each customer's latest job of a sort, where it is later than their date and has never been counted. */
function latestAhead(date: SQLWrapper, sort: SQL): SQL {
  // Beside `max`, SQLite takes the other columns from the row that has it.
  return sql`select * from (
      select ${jobs.customerId} as customerId, ${jobs.id} as jobId, max(${jobDay})
      from ${jobs} join ${customers} on ${customers.id} = ${jobs.customerId}
      where ${jobs.importedAsDone} and +${jobs.status} = 'done' and ${sort} and ${jobDay} > ifnull(${date}, '')
        and ${customers.forgottenOn} is null
      group by +${jobs.customerId}
    ) where not exists (select 1 from ${dateEntries} where ${dateEntries.workReportId} = jobId)`;
}

/** For each customer whose dates are behind their imported, finished jobs, the ids of the jobs that would move them. */
export function jobsAheadOfDates(db: Db): number[][] {
  const forBoiler = sql`instr(${jobs.covers}, 'boiler-service')`;
  const selects = [
    latestAhead(customers.lastService, sql`${forBoiler} and not ${isInstall}`),
    latestAhead(customers.boilerInstallDate, sql`${forBoiler} and ${isInstall}`),
    latestAhead(customers.lastFireService, sql`instr(${jobs.covers}, 'fire-service')`),
  ];
  const rows = db.all<{ ids: string }>(
    sql`select json_group_array(distinct jobId) as ids from (${sql.join(selects, sql` union all `)}) group by customerId`,
  );
  return rows.map(({ ids }): number[] => JSON.parse(ids));
}
