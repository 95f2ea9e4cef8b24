import { Alert, Anchor, NativeSelect } from '@mantine/core';
import { GAS_EMERGENCY_PHONE } from '@pilotlight/sync-protocol/paperwork/gas-law';
import type { Territory } from '@pilotlight/sync-protocol/paperwork/gas-law';
import { mustBeReported } from '@pilotlight/sync-protocol/paperwork/missing-items';
import { described, newWarningNotice, NO_APPLIANCE } from '@pilotlight/sync-protocol/paperwork/prefill';
import type { Finding } from '@pilotlight/sync-protocol/paperwork/prefill';
import {
  ANSWERS,
  CATEGORIES,
  describeAppliance,
  permissionLabel,
  PERMISSIONS,
  summarise,
} from '@pilotlight/sync-protocol/paperwork/wording';
import type { WarningNotice } from '@pilotlight/sync-protocol/records/document-details';
import { IconPhone } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Declaration } from './declaration.tsx';
import { useDocumentForm } from './document-form.ts';
import type { DocumentForm, FormProps } from './document-form.ts';
import { Choice, fieldsOf, Words } from './fields.tsx';
import { FormSheet } from './form-sheet.tsx';
import { keyOf } from './job-paperwork.ts';

function ApplianceFields({ form }: { form: DocumentForm<WarningNotice> }): ReactNode {
  const { appliance } = form.value.details;
  const known = form.job.pack.appliances.filter(({ uid, removed }) => !removed || uid === appliance.uid);
  const field = fieldsOf(appliance, (change) => form.setDetails({ appliance: { ...appliance, ...change } }));
  const choose = (uid: string): void => {
    const chosen = known.find((each) => each.uid === uid);
    form.setDetails({ appliance: chosen ? { ...described(chosen), uid } : NO_APPLIANCE });
  };
  const options = known.map((each) => ({
    value: each.uid,
    label: [describeAppliance(each), each.location].filter(Boolean).join(' · '),
  }));
  return (
    <>
      {known.length > 0 && (
        <NativeSelect
          label="Appliance"
          size="md"
          data={[{ value: '', label: 'Pipework, or something not listed' }, ...options]}
          value={appliance.uid ?? ''}
          onChange={(event) => choose(event.currentTarget.value)}
        />
      )}
      {appliance.uid === null && <Words label="What is unsafe" {...field('type')} />}
      <Words label="Location" {...field('location')} />
    </>
  );
}

function EmergencyService({ territory }: { territory: Territory }): ReactNode {
  if (territory === 'northern-ireland') return "Northern Ireland's gas emergency service";
  return (
    <>
      the gas emergency service on{' '}
      <Anchor c="inherit" fw={650} underline="always" href={`tel:${GAS_EMERGENCY_PHONE.replaceAll(' ', '')}`}>
        {GAS_EMERGENCY_PHONE}
      </Anchor>
    </>
  );
}

export function WarningNoticeForm({ finding, ...props }: FormProps & { finding?: Finding }): ReactNode {
  const { pack, report } = props.job;
  const voided = props.replacing?.details;
  const initial = voided?.kind === 'warning-notice' ? voided : newWarningNotice(pack, report, finding);
  const form = useDocumentForm(props, initial, finding && keyOf(finding));
  const { details } = form.value;
  const field = fieldsOf(details, form.setDetails);
  const reported = mustBeReported(details);

  const content = (
    <>
      <Words label="Property address" rows={2} {...field('address')} />
      <Words label="Landlord or agent, if any" {...field('landlordName')} />
      <Words label="Landlord's or agent's address" rows={2} {...field('landlordAddress')} />
      <ApplianceFields form={form} />
      <Words label="Defect" rows={2} {...field('defect')} />
      <Choice label="Category" options={CATEGORIES} alarming="immediately-dangerous" {...field('category')} />
      <Choice
        label={permissionLabel(details)}
        options={PERMISSIONS}
        alarming="refused"
        {...field('permission')}
      />
      {reported && (
        <>
          <Alert color="red" icon={<IconPhone />}>
            Report the refusal to <EmergencyService territory={form.territory} />.
          </Alert>
          <Words label="Gas emergency service reference" {...field('emergencyReference')} />
        </>
      )}
      <Words label="Action taken" rows={2} {...field('actionTaken')} />
      <Choice label="Danger Do Not Use label attached" options={ANSWERS} {...field('labelAttached')} />
    </>
  );
  return (
    <FormSheet
      form={form}
      details={reported ? details : { ...details, emergencyReference: '' }}
      steps={[{ key: 'start', title: 'The danger', content }]}
      declaration={
        <Declaration
          title={details.category ? CATEGORIES[details.category] : 'The danger'}
          paragraphs={[summarise(details)]}
        />
      }
    />
  );
}
