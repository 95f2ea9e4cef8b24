import type { Day } from '@pilotlight/sync-protocol/rules/days';
import * as z from 'zod';
import { pagingParameters, parameter, sliceOf } from '../paging.ts';
import type { Slice } from '../paging.ts';
import { readFlag } from './filter-values.ts';
import type { List, ListQuery } from './list-query.ts';

const UNPAGED: Slice = { limit: 5000, offset: 0 };

type Sent = Record<string, string | undefined>;

export interface ListRequest {
  query: ListQuery;
  slice: Slice;
  simple: boolean;
}

export function switchParameter(description: string): z.ZodType<string | undefined> {
  return parameter
    .regex(/^(?:[01]|[Tt]rue|TRUE|[Ff]alse|FALSE)?$/, 'Must be true or false')
    .optional()
    .describe(description);
}

/** A list's query string. It refuses a name that it does not know, and each column then reads its own value. */
export function listParameters(
  list: List,
  more: Record<string, z.ZodType<string | undefined>> = {},
): z.ZodType<Sent> {
  const names = Object.keys(list.columns);
  const filters = Object.entries({ ...list.searches, ...list.columns });
  const ranking: typeof more =
    list.ranking || list.bestMatch
      ? {
          bestFirst: switchParameter('Whether the best matches for the search come first, ahead of the sort'),
        }
      : {};
  return z.strictObject({
    pag: switchParameter(`Whether to page. Without it, up to ${UNPAGED.limit} rows come back`),
    ...pagingParameters,
    sortBy: z
      .enum(['', ...names], { error: ({ input }) => `There is no column "${String(input)}"` })
      .optional()
      .describe('The default is id, which also breaks ties. Empty values come last'),
    sortDesc: switchParameter('Whether to sort descending'),
    ...ranking,
    ...more,
    ...Object.fromEntries(filters.map(([name, { takes }]) => [name, parameter.optional().describe(takes)])),
  });
}

/** For a list that is paged, but has no columns to filter or sort by. */
export const pageParameters = { pag: switchParameter('Whether to page').optional(), ...pagingParameters };

export function sliceAsked({ pag, page, size }: { pag?: string; page?: string; size?: string }): Slice {
  return readFlag(pag || '0') ? sliceOf({ page, size }) : UNPAGED;
}

export function listRequest(sent: Sent, today: Day): ListRequest {
  const { pag, page, size, sortBy, sortDesc, bestFirst, simple, ...filters } = sent;
  const paged = readFlag(pag || '0');
  return {
    query: {
      today,
      paged,
      filters,
      sortBy: sortBy || 'id',
      sortDesc: readFlag(sortDesc || '0'),
      bestFirst: readFlag(bestFirst || '0'),
    },
    slice: sliceAsked({ pag, page, size }),
    simple: readFlag(simple || '0'),
  };
}
