import { sql } from 'drizzle-orm';
import type { SQL } from 'drizzle-orm';
import { LEFT_A_SETBACK } from '../../store/tables/history.ts';

/** The changes to the same visit as `entry`, from that one on, each as `name`. */
function changesSince(name: string): SQL {
  const each = sql.raw(name);
  return sql`from history ${each} indexed by history_of_changes where ${each}.action = 'changed'
    and ${each}.kind = 'visit' and ${each}.record_id = entry.record_id and ${each}.id >= entry.id`;
}

/** An undo may put the day back first, and the status after it. */
const IS_UNDONE = sql`exists (
  select 1 ${changesSince('again')} and again.changes ->> '$.status.to' = entry.changes ->> '$.status.from'
    and entry.changes ->> '$.dateStart.from' = (
      select moved.changes ->> '$.dateStart.to' ${changesSince('moved')}
        and moved.id <= again.id and moved.changes -> '$.dateStart' not null order by moved.id desc limit 1))`;

const HANDED_OVER_BY = sql`(select handed.changes ->> '$.userId.from' ${changesSince('handed')}
  and handed.changes -> '$.userId' not null order by handed.id limit 1)`;

/**
 * Visits that came to nothing and were then moved to another day, as they stood before. Moving one makes it Booked
 * again, so only history remembers. One that was handed over as it moved is left out, since its engineer kept a copy.
 */
export const PUT_OFF_VISITS = sql`
  select visit.work_report_id, ifnull(${HANDED_OVER_BY}, visit.user_id) as user_id,
    entry.changes ->> '$.status.from' as status,
    ifnull(entry.changes ->> '$.dateEnd.from', entry.changes ->> '$.dateStart.from') as date_end
  from (select * from history indexed by history_of_setbacks where ${LEFT_A_SETBACK}) entry
  cross join visits visit on visit.id = entry.record_id
  where entry.changes ->> '$.status.to' = 'booked'
    and entry.changes ->> '$.dateStart.to' > entry.changes ->> '$.dateStart.from'
    and entry.changes -> '$.userId' is null and not ${IS_UNDONE}`;
