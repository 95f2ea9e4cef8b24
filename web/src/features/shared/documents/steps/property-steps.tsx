import { ANSWERS, describeAppliance, INSTALLATION_CHECKS } from '@pilotlight/sync-protocol/paperwork/wording';
import type { ReactNode } from 'react';
import { Choice } from '../../../../ui/form/choice.tsx';
import type { Property } from '../entries/entries.ts';
import { fieldsOf, Reading, Tick, Words } from '../form/fields.tsx';
import type { Form } from '../form/use-form.ts';
import { CheckGroup } from './check-group.tsx';
import classes from '../form/fields.module.css';

/** `landlord` labels their name. Without it, only the address is asked. */
export function PartyFields({ form, landlord }: { form: Form; landlord?: string }): ReactNode {
  const field = fieldsOf<Property>(form.gasSafety, form.setProperty);
  return (
    <>
      <Words label="Property address" rows={2} {...field('address')} />
      {landlord && (
        <>
          <Words label={landlord} {...field('landlordName')} />
          <Words label="Landlord's or agent's address" rows={2} {...field('landlordAddress')} />
        </>
      )}
    </>
  );
}

export function PropertyStep({ form }: { form: Form }): ReactNode {
  const { leftOff } = form.entries;
  return (
    <>
      <PartyFields form={form} landlord="Landlord or agent" />
      <fieldset className={classes.choice}>
        <legend>Appliances on the gas safety record</legend>
        {form.checks.map((check) => (
          <Tick
            key={check.uid}
            label={[describeAppliance(check), check.location].filter(Boolean).join(' · ')}
            value={!leftOff.includes(check.uid)}
            onChange={(on) =>
              form.set({ leftOff: on ? leftOff.filter((uid) => uid !== check.uid) : [...leftOff, check.uid] })
            }
          />
        ))}
      </fieldset>
    </>
  );
}

export function InstallationStep({ form }: { form: Form }): ReactNode {
  const { gasSafety } = form;
  const field = fieldsOf<Property>(gasSafety, form.setProperty);
  return (
    <>
      <CheckGroup
        title="Checks"
        checks={INSTALLATION_CHECKS}
        verdicts={gasSafety}
        onChange={form.setProperty}
      />
      <div className={classes.readings}>
        <Reading label="Test start (mbar)" {...field('tightnessStartMbar')} />
        <Reading label="Test end (mbar)" {...field('tightnessEndMbar')} />
      </div>
      <Choice label="CO alarms fitted" options={ANSWERS} {...field('alarmsFitted')} />
      {(gasSafety.alarmsFitted !== 'no' || gasSafety.alarmsWorking) && (
        <Choice label="CO alarms working" options={ANSWERS} {...field('alarmsWorking')} />
      )}
      <Words label="Safety defects" rows={1} {...field('defects')} />
      <Words label="Remedial action" rows={1} {...field('remedialAction')} />
      <Words label="Remarks" rows={1} {...field('remarks')} />
    </>
  );
}
