import { Badge, Button } from '@mantine/core';
import { patternLabel, rolesLabel } from '@pilotlight/sync-protocol/rules/settings-wording';
import type { ListedUser } from '@pilotlight/sync-protocol/wire/office';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useMe } from '../../../data/session.ts';
import { updateUser, useUsers } from '../../../data/settings.ts';
import { ConfirmedButton } from '../../../ui/confirmed-button.tsx';
import { notifyDone, notifyFailure } from '../../../ui/notify.ts';
import { RowList } from '../../../ui/row-list.tsx';
import { Section } from '../../../ui/section.tsx';
import { Loaded } from '../../../ui/states.tsx';
import { UserDialog } from './user-dialog.tsx';

function ActiveButton({ user: { id, name, active } }: { user: ListedUser }): ReactNode {
  const me = useMe();
  if (!active) {
    const reactivate = (): void =>
      void updateUser(id, { active: true }).then(() => notifyDone(`Reactivated ${name}`), notifyFailure);
    return (
      <Button size="xs" variant="subtle" w={100} aria-label={`Reactivate ${name}`} onClick={reactivate}>
        Reactivate
      </Button>
    );
  }
  return (
    <ConfirmedButton
      size="xs"
      w={100}
      disabled={id === me.id}
      verb="Deactivate"
      subject={name}
      warning={`${name} will be shut out at once. Their devices hand in any unsent work and are cleared when they next connect. Their comments stay, and so do the jobs that they are booked on.`}
      act={() => updateUser(id, { active: false })}
      outcome={`Deactivated ${name}`}
    />
  );
}

export function Users(): ReactNode {
  const query = useUsers();
  const [editingId, setEditingId] = useState<number | null>(null);
  const editing = query.data?.find(({ id }) => id === editingId);
  const actions = (user: ListedUser): ReactNode => (
    <>
      <Button
        size="xs"
        variant="default"
        aria-label={`Edit ${user.name}`}
        onClick={() => setEditingId(user.id)}
      >
        Edit
      </Button>
      <ActiveButton user={user} />
    </>
  );
  return (
    <Section title="Users" count={query.data?.length}>
      <Loaded query={query}>
        {(users) => (
          <RowList
            label="Users"
            rows={users.toSorted((a, b) => a.name.localeCompare(b.name, 'en-GB'))}
            actions={actions}
            columns={[
              { title: 'Name', cell: (user) => user.name },
              { title: 'Roles', cell: (user) => rolesLabel(user.roles) },
              { title: 'Works', cell: patternLabel, long: true },
              {
                title: 'Holiday used',
                cell: (user) => `${user.holidayDaysUsed} of ${user.holidayAllowanceDays} days`,
              },
              { title: 'Gas Safe ID card', cell: (user) => user.gasSafeCardNumber },
              {
                title: 'Status',
                cell: ({ active }) => (
                  <Badge color={active ? 'green' : 'gray'}>{active ? 'Active' : 'Deactivated'}</Badge>
                ),
              },
            ]}
          />
        )}
      </Loaded>
      {editing && <UserDialog user={editing} onClose={() => setEditingId(null)} />}
    </Section>
  );
}
