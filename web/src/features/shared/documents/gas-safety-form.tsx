import { SimpleGrid, Text } from '@mantine/core';
import { deadlineCaution, deadlineCountedFrom } from '@pilotlight/sync-protocol/paperwork/next-deadline';
import { asRecorded, checksFor, newGasSafety } from '@pilotlight/sync-protocol/paperwork/prefill';
import {
  ANSWERS,
  describeAppliance,
  INSTALLATION_CHECKS,
  VERDICTS,
} from '@pilotlight/sync-protocol/paperwork/wording';
import type { ApplianceCheck, GasSafety } from '@pilotlight/sync-protocol/records/document-details';
import { isGasRecord } from '@pilotlight/sync-protocol/rules/gas-deadline';
import type { ReactNode } from 'react';
import { usePanel } from '../../../ui/navigation.ts';
import { ApplianceStep } from './appliance-step.tsx';
import { useDocumentForm } from './document-form.ts';
import type { DocumentForm, FormProps } from './document-form.ts';
import { Choice, fieldsOf, Reading, Tick, Words } from './fields.tsx';
import { Findings } from './findings.tsx';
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

export function GasSafetyForm(props: FormProps): ReactNode {
  const { job } = props;
  const { pack } = job;
  const replacing = props.replacing && isGasRecord(props.replacing) ? props.replacing : undefined;
  const form = useDocumentForm<GasSafety>(
    props,
    replacing ? { ...replacing.details, confirmed: false } : newGasSafety(pack, job.report),
  );
  const warning = usePanel('warn');
  const { date, details, leftOff } = form.value;
  const checks = checksFor(pack, details.appliances);
  const covered = checks.filter(({ uid }) => !leftOff.includes(uid));

  const unsafe = checks.find(({ uid }) => uid === warning.value);
  if (unsafe && !form.loading)
    return <WarningNoticeForm job={job} finding={{ details, check: unsafe }} onClose={warning.close} />;

  const appliances = covered.map(asRecorded);
  const deadline = deadlineCountedFrom(pack, { date, appliances, replacing });
  const recorded = { ...details, deadline, appliances };
  const inUse = checks.filter(({ uid }) => pack.appliances.some((each) => each.uid === uid && !each.removed));

  const applianceStep = (check: ApplianceCheck, index: number): Step => ({
    key: check.uid,
    title: `${index + 1}. ${describeAppliance(check)}`,
    content: (
      <ApplianceStep
        check={check}
        deadline={deadline}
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
  return (
    <FormSheet
      form={form}
      details={recorded}
      steps={[
        { key: 'start', title: 'Property', content: <PropertyStep form={form} checks={checks} /> },
        ...covered.map(applianceStep),
        { key: 'installation', title: 'Installation and alarms', content: <InstallationStep form={form} /> },
      ]}
      declaration={
        <Findings
          form={form}
          recorded={recorded}
          leftOff={inUse.filter((check) => !covered.includes(check))}
          caution={deadlineCaution(pack, { date, appliances, replacing })}
        />
      }
    />
  );
}
