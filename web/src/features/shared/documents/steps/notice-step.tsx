import { Alert, Anchor, NativeSelect } from '@mantine/core';
import { GAS_EMERGENCY_PHONE } from '@pilotlight/sync-protocol/paperwork/gas-law';
import type { Territory } from '@pilotlight/sync-protocol/paperwork/gas-law';
import { mustBeReported } from '@pilotlight/sync-protocol/paperwork/missing-items';
import { described, NO_APPLIANCE } from '@pilotlight/sync-protocol/paperwork/prefill';
import {
  ANSWERS,
  CATEGORIES,
  describeAppliance,
  permissionLabel,
  PERMISSIONS,
} from '@pilotlight/sync-protocol/paperwork/wording';
import { IconPhone } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Choice } from '../../../../ui/form/choice.tsx';
import type { Notice } from '../entries/compose.ts';
import { fieldsOf, Tick, Words } from '../form/fields.tsx';
import type { Form } from '../form/use-form.ts';
import { PartyFields } from './property-steps.tsx';

interface NoticeProps {
  form: Form;
  notice: Notice;
}

export const noticeStep = ({ key }: Notice): string => `notice ${key}`;

function ApplianceFields({ form, notice }: NoticeProps): ReactNode {
  const { appliance } = notice.details;
  const known = form.job.pack.appliances.filter(({ uid, removed }) => !removed || uid === appliance.uid);
  const field = fieldsOf(appliance, (change) =>
    form.setNotice(notice.key, { appliance: { ...appliance, ...change } }),
  );
  const choose = (uid: string): void => {
    const chosen = known.find((each) => each.uid === uid);
    form.setNotice(notice.key, { appliance: chosen ? { ...described(chosen), uid } : NO_APPLIANCE });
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

function DangerFields({ form, notice: { key, details } }: NoticeProps): ReactNode {
  const field = fieldsOf(details, (change) => form.setNotice(key, change));
  return (
    <>
      <Words label="Defect" rows={2} {...field('defect')} />
      <Choice label="Category" options={CATEGORIES} alarming="immediately-dangerous" {...field('category')} />
      <Choice
        label={permissionLabel(details)}
        options={PERMISSIONS}
        alarming="refused"
        {...field('permission')}
      />
      {mustBeReported(details) && (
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
}

export function NoticeStep(props: NoticeProps): ReactNode {
  const { form, notice } = props;
  const isAlone = form.subject.notice !== undefined;
  return (
    <>
      {!isAlone && (
        <Tick
          label="Issue this warning notice now"
          value={notice.isIncluded}
          onChange={(on) => form.merge('chosen', { [notice.key]: on })}
        />
      )}
      {isAlone && <ApplianceFields {...props} />}
      {notice.isIncluded && <DangerFields {...props} />}
      {notice.isIncluded && !form.kinds.includes('gas-safety') && (
        <PartyFields form={form} landlord="Landlord or agent, if any" />
      )}
    </>
  );
}
