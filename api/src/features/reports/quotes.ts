import { sql } from 'drizzle-orm';
import { factsFrom, within } from './facts.ts';
import type { Measure } from './facts.ts';

export const quotesWon: Measure = (db, days) =>
  factsFrom(
    db,
    sql`select type_of_work as kind, count(*) as sent, sum(state = 'accepted') as won, sum(state = 'sent') as unanswered,
        sum(iif(state = 'accepted', total_pence, 0)) as wonValue
      from quotes where ${within(sql`sent_on`, days)} and state <> 'replaced' group by 1`,
  );
