import { Button } from '@mantine/core';
import type { Customer } from '@pilotlight/sync-protocol/records/customer';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import { IconUserQuestion } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { survivorIn } from '../../../../data/merging.ts';
import { Failure } from '../../../../data/office.ts';
import type { OfficeQuery } from '../../../../data/office.ts';
import { Empty, Loaded, Loading } from '../../../../ui/states.tsx';

export function isMissing({ error }: OfficeQuery<unknown>): boolean {
  return error instanceof Failure && (error.status === 404 || error.status === 400);
}

interface Props {
  query: OfficeQuery<Customer>;
  /** For a form, which holds on to what is being typed when someone else deletes the customer. */
  outlasts?: boolean;
  children: (customer: Customer) => ReactNode;
}

/** A customer's loading, offline and not-found states. */
export function LoadedCustomer({ query, outlasts, children }: Props): ReactNode {
  if (!isMissing(query) || (outlasts && query.data)) return <Loaded query={query}>{children}</Loaded>;
  // The page is on its way to the survivor.
  if (survivorIn(query.error)) return <Loading />;
  const list = (
    <Button component={Link} to={screens.customers()} variant="default">
      Go to Customers
    </Button>
  );
  return (
    <Empty icon={IconUserQuestion} title="There is no such customer" action={list}>
      They may have been deleted.
    </Empty>
  );
}
