import { Anchor } from '@mantine/core';
import { screens } from '@pilotlight/sync-protocol/wire/screens';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

/** A landlord's name, which leads to their account if its id is given. Only the office can open one. */
export function AccountLink({ id, children }: { id: number | null; children: string }): ReactNode {
  if (!id) return children;
  return (
    <Anchor component={Link} to={screens.account(id)} inherit display="inline-block" py={2}>
      {children}
    </Anchor>
  );
}
