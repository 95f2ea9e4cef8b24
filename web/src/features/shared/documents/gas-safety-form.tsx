import { Alert, SimpleGrid, Text } from '@mantine/core';
import { doubtsAbout } from '@pilotlight/sync-protocol/paperwork/doubts';
import { asRecorded, checksFor, newGasSafety } from '@pilotlight/sync-protocol/paperwork/prefill';
import {
  ANSWERS,
  describeAppliance,
  INSTALLATION_CHECKS,
  REGULATION_STATEMENT,
  summarise,
  VERDICTS,
} from '@pilotlight/sync-protocol/paperwork/wording';
import type { ApplianceCheck, GasSafety } from '@pilotlight/sync-protocol/records/document-details';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { usePanel } from '../../../ui/navigation.ts';
import { ApplianceStep } from './appliance-step.tsx';
import { Declaration } from './declaration.tsx';
import { useDocumentForm } from './document-form.ts';
import type { DocumentForm, FormProps } from './document-form.ts';
import { Choice, fieldsOf, Reading, Tick, Words } from './fields.tsx';
import { FormSheet } from './form-sheet.tsx';
import type { Step } from './form-sheet.tsx';
import { hasWarningNotice } from './job-paperwork.ts';
import { WarningNoticeForm } from './warning-notice-form.tsx';
import classes from './fields.module.css';

type Form = DocumentForm<GasSafety>;

function PropertyStep({ form, checks }: { form: Form; checks: ApplianceCheck[] }): ReactNode {
  const { details, leftOff } = form.value;
  const field = fieldsOf(details, form.setDetails);
  return (
    <>
      <Words label="Property address" rows={2} {...field('address')} />
      <Words label="Landlord or agent" {...field('landlordName')} />
      <Words label="Landlord's or agent's address" rows={2} {...field('landlordAddress')} />
      <fieldset className={classes.choice}>
        <legend>Appliances on this record</legend>
        {checks.map((check) => (
          <Tick
            key={check.uid}
            label={[describeAppliance(check), check.location].filter(Boolean).join(' · ')}
            value={!leftOff.includes(check.uid)}
            onChange={(on) =>
              form.set({ leftOff: on ? leftOff.filter((uid) => uid !== check.uid) : [...leftOff, check.uid] })
            }
          />
        ))}
        <Text size="sm" c="dimmed">
          To add one, close this form and use Appliances on the job. What you have typed is kept.
        </Text>
      </fieldset>
    </>
  );
}

function InstallationStep({ form }: { form: Form }): ReactNode {
  const field = fieldsOf(form.value.details, form.setDetails);
  return (
    <>
      {INSTALLATION_CHECKS.map(([name, label]) => (
        <Choice key={name} label={label} options={VERDICTS} {...field(name)} />
      ))}
      <SimpleGrid cols={2} spacing="xs">
        <Reading label="Test start (mbar)" {...field('tightnessStartMbar')} />
        <Reading label="Test end (mbar)" {...field('tightnessEndMbar')} />
      </SimpleGrid>
      <Choice label="CO alarms fitted" options={ANSWERS} {...field('alarmsFitted')} />
      <Choice label="CO alarms working" options={ANSWERS} {...field('alarmsWorking')} />
      <Words label="Safety defects" rows={2} {...field('defects')} />
      <Words label="Remedial action" rows={2} {...field('remedialAction')} />
      <Words label="Remarks" rows={2} {...field('remarks')} />
    </>
  );
}

function Findings({ form, recorded }: { form: Form; recorded: GasSafety }): ReactNode {
  const doubts = doubtsAbout(recorded);
  return (
    <>
      <Declaration title="This record says:" paragraphs={[summarise(recorded)]} />
      {doubts.length > 0 && (
        <Alert color="orange" icon={<IconAlertTriangle />} title="Is this what you meant?" className="typed">
          {doubts.join('\n')}
        </Alert>
      )}
      <Tick
        label={REGULATION_STATEMENT}
        value={recorded.confirmed}
        onChange={(confirmed) => form.setDetails({ confirmed })}
      />
    </>
  );
}

export function GasSafetyForm(props: FormProps): ReactNode {
  const { job, replacing } = props;
  const { pack } = job;
  const voided = replacing?.details.kind === 'gas-safety' ? replacing.details : undefined;
  const form = useDocumentForm(props, voided ? { ...voided, confirmed: false } : newGasSafety(pack));
  const warning = usePanel('warn');
  const { details, leftOff } = form.value;
  const checks = checksFor(pack, details.appliances);
  const covered = checks.filter(({ uid }) => !leftOff.includes(uid));

  const unsafe = checks.find(({ uid }) => uid === warning.value);
  if (unsafe && !form.loading)
    return <WarningNoticeForm job={job} unsafe={unsafe} record={details} onClose={warning.close} />;

  const applianceStep = (check: ApplianceCheck, index: number): Step => ({
    key: check.uid,
    title: `${index + 1}. ${describeAppliance(check)}`,
    content: (
      <ApplianceStep
        check={check}
        askLocation={!pack.appliances.find(({ uid }) => uid === check.uid)?.location}
        onChange={(change) =>
          form.setDetails({
            appliances: checks.map((each) => (each === check ? { ...each, ...change } : each)),
          })
        }
        onWarn={hasWarningNotice(job, check.uid) ? undefined : () => warning.open(check.uid)}
      />
    ),
  });
  const recorded = {
    ...details,
    deadline: voided ? voided.deadline : pack.customer.gasCheckDue,
    appliances: covered.map(asRecorded),
  };
  return (
    <FormSheet
      form={form}
      details={recorded}
      steps={[
        { key: 'start', title: 'Property', content: <PropertyStep form={form} checks={checks} /> },
        ...covered.map(applianceStep),
        { key: 'installation', title: 'Installation and alarms', content: <InstallationStep form={form} /> },
      ]}
      declaration={<Findings form={form} recorded={recorded} />}
    />
  );
}
