import { Alert, Text } from '@mantine/core';
import { whyDeadlineStays } from '@pilotlight/sync-protocol/paperwork/next-deadline';
import { checkApplies, heatsWater } from '@pilotlight/sync-protocol/paperwork/questions';
import { ANSWERS, APPLIANCE_CHECKS } from '@pilotlight/sync-protocol/paperwork/wording';
import type { ApplianceCheck } from '@pilotlight/sync-protocol/records/document-details';
import { IconAlertTriangle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Choice } from '../../../../ui/form/choice.tsx';
import { NO_EXTRAS } from '../entries/entries.ts';
import { fieldsOf, Words } from '../form/fields.tsx';
import type { Form } from '../form/use-form.ts';
import { CheckGroup } from './check-group.tsx';
import { ReadingFields } from './reading-fields.tsx';

const FLUES = { 'Room sealed': 'Room sealed', 'Open flue': 'Open flue', Flueless: 'Flueless' } as Record<
  string,
  string
>;

/** One appliance's questions, for whichever of the visit's documents cover it. */
export function ApplianceStep({ form, check }: { form: Form; check: ApplianceCheck }): ReactNode {
  const { uid } = check;
  const listed = form.job.pack.appliances.find((each) => each.uid === uid);
  const asRecorded = form.onGasRecord.find((each) => each.uid === uid);
  const hasOwnRecord = form.applianceRecords.some(({ appliance }) => appliance.uid === uid);
  const inspected = hasOwnRecord || check.inspected !== 'no';
  const stays = asRecorded && whyDeadlineStays({ ...form.gasSafety, appliances: [asRecorded] });
  const field = fieldsOf(check, (change) => form.setCheck(check, change));
  const extra = fieldsOf({ ...NO_EXTRAS, ...form.entries.extras[uid] }, (change) =>
    form.setExtras(uid, change),
  );
  // A flue can be checked alone, but whoever tries the safety devices has inspected the appliance.
  const judge = (verdicts: Partial<ApplianceCheck>): void =>
    form.setCheck(check, verdicts.safetyDevices ? { ...verdicts, inspected: 'yes' } : verdicts);
  // A check that has been answered stays in sight, so that nothing is issued unseen.
  const checks = APPLIANCE_CHECKS.filter(
    ([name]) =>
      (name === 'flueCondition' || (asRecorded && inspected)) && (checkApplies(name, check) || check[name]),
  ).map(
    ([name, label]) =>
      [name, name === 'flueCondition' && hasOwnRecord ? 'Flue condition and integrity' : label] as const,
  );
  return (
    <>
      <Text c="dimmed" mt={-12} className="typed">
        {[listed?.location, listed?.flueType, check.serialNumber].filter(Boolean).join(' · ')}
      </Text>
      {!listed?.location && <Words label="Location" {...field('location')} />}
      {!listed?.flueType && <Choice label="Flue type" options={FLUES} {...field('flueType')} />}
      {asRecorded && <Choice label="Landlord's appliance" options={ANSWERS} {...field('landlordOwned')} />}
      {!hasOwnRecord && <Choice label="Inspected" options={ANSWERS} {...field('inspected')} />}
      {stays && (
        <Alert color="orange" icon={<IconAlertTriangle />} className="typed">
          {stays}
        </Alert>
      )}
      <CheckGroup title="Checks" checks={checks} verdicts={check} onChange={judge} />
      {inspected && <ReadingFields form={form} check={check} />}
      {hasOwnRecord && heatsWater(check) && (
        <Choice label="Inhibitor checked" options={ANSWERS} {...extra('inhibitorChecked')} />
      )}
      {!hasOwnRecord && inspected && <Choice label="Serviced" options={ANSWERS} {...field('serviced')} />}
      {inspected && <Choice label="Safe to use" options={ANSWERS} alarming="no" {...field('safeToUse')} />}
      {form.notices.some(({ key }) => key === uid) && (
        <Alert color="red" icon={<IconAlertTriangle />}>
          Its warning notice comes before the signatures, and starts from the next two boxes.
        </Alert>
      )}
      <Words label="Safety defects" rows={1} {...field('defects')} />
      <Words label="Remedial action" rows={1} {...field('remedialAction')} />
      {hasOwnRecord && <Words label="Remarks" rows={1} {...extra('remarks')} />}
    </>
  );
}
