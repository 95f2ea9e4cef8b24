import { Button, Checkbox } from '@mantine/core';
import { labelsOf } from '@pilotlight/sync-protocol/records/described';
import { isDealtWith, registrationFields } from '@pilotlight/sync-protocol/records/registration';
import type { RegistrationFields, Tick } from '@pilotlight/sync-protocol/records/registration';
import type { ListedInstall } from '@pilotlight/sync-protocol/wire/installs';
import type { ReactNode } from 'react';
import { tickInstall } from '../../../data/follow-up.ts';
import { useAction } from '../../../ui/action.ts';
import { notifyDone, notifyFailure } from '../../../ui/notify.ts';
import classes from './installs.module.css';

const LABELS = labelsOf(registrationFields);

/** It shows what the server holds, so a tick that was not saved is never drawn. */
function Step({ install, step }: { install: ListedInstall; step: keyof RegistrationFields }): ReactNode {
  const { documentId, workReportId, [step]: tick } = install;
  const save = async (to: Tick): Promise<void> => {
    await tickInstall({ documentId, workReportId, [step]: to });
    if (isDealtWith({ ...install, [step]: to }))
      notifyDone(`${install.customerName}'s install is dealt with`);
  };
  const { run, busy } = useAction((to: Tick) => save(to).catch(notifyFailure));
  const isWaived = tick === 'not-needed';
  return (
    <fieldset className={classes.step} aria-label={LABELS[step]} aria-busy={busy}>
      <Checkbox
        label={LABELS[step]}
        description={isWaived && 'Not needed'}
        checked={tick === 'done'}
        disabled={isWaived}
        onChange={() => run(tick === 'done' ? 'to-do' : 'done')}
      />
      {tick !== 'done' && (
        <Button
          variant="default"
          size="xs"
          px={8}
          flex="none"
          onClick={() => run(isWaived ? 'to-do' : 'not-needed')}
        >
          {isWaived ? 'Undo' : 'Not needed'}
        </Button>
      )}
    </fieldset>
  );
}

export function InstallTicks({ install }: { install: ListedInstall }): ReactNode {
  return (
    <div className={classes.ticks}>
      <Step install={install} step="warranty" />
      <Step install={install} step="notification" />
    </div>
  );
}
