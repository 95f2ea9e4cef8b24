import { ActionIcon, Badge, Button, Checkbox, Group, Text } from '@mantine/core';
import { coverApplianceOperation } from '@pilotlight/sync-protocol/operations/appliances';
import { applianceAndPlace, applianceName } from '@pilotlight/sync-protocol/records/appliance';
import type { Appliance } from '@pilotlight/sync-protocol/records/appliance';
import { dueWorkOf } from '@pilotlight/sync-protocol/rules/covers';
import { formatDay } from '@pilotlight/sync-protocol/rules/days';
import { warrantyEndOf, warrantyLabel } from '@pilotlight/sync-protocol/rules/warranty';
import { IconPencil, IconPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { confirmAppliances, coveringOf } from '../../../data/finishing.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { labelOf } from '../../../data/jobs.ts';
import { useDelivery } from '../../../data/sync.ts';
import { useToday } from '../../../data/today.ts';
import { queueWork, work } from '../../../data/work.ts';
import { DeliveryMark } from '../../../ui/delivery-mark.tsx';
import { usePanel } from '../../../ui/navigation.ts';
import { notifyFailure } from '../../../ui/notify.ts';
import { Row, Rows } from '../../../ui/rows.tsx';
import { Section } from '../../../ui/section.tsx';
import { APPLIANCE_PANEL, NEW_APPLIANCE } from './place.ts';
import type { Place } from './place.ts';

interface ListProps {
  place: Place;
  mayWrite: boolean;
}

function Details({ place, appliance }: { place: Place; appliance: Appliance }): ReactNode {
  const { uid, location, flueType, installDate, lastServiced, serialNumber, removed } = appliance;
  const delivery = useDelivery()(uid);
  const today = useToday();
  const warrantyEnd = removed ? null : warrantyEndOf(appliance, place.pack.documents);
  const facts = [
    location,
    flueType,
    installDate && `Installed ${formatDay(installDate)}`,
    lastServiced && `Serviced ${formatDay(lastServiced)}`,
  ].filter(Boolean);
  return (
    <>
      <Text
        component="span"
        display="block"
        size="md"
        fw={600}
        c={removed ? 'dimmed' : undefined}
        className="typed"
      >
        {applianceName(appliance)}
      </Text>
      <Text component="span" display="block" size="sm" c="dimmed" className="typed">
        {[
          facts.join(' · '),
          serialNumber && `Serial ${serialNumber}`,
          warrantyEnd && warrantyLabel(warrantyEnd, today),
        ]
          .filter(Boolean)
          .join('\n')}
      </Text>
      <Group component="span" gap={6}>
        {removed && (
          <Badge component="span" color="gray">
            Removed
          </Badge>
        )}
        {delivery !== 'sent' && <DeliveryMark delivery={delivery} />}
      </Group>
    </>
  );
}

function ApplianceLine({ place, mayWrite, appliance }: ListProps & { appliance: Appliance }): ReactNode {
  const { open } = usePanel(APPLIANCE_PANEL);
  const { pack, report } = place;
  const { uid } = appliance;
  const name = applianceName(appliance);
  const covered = pack.coveredAppliances.some(
    ({ workReportUid, applianceUid }) => workReportUid === report?.uid && applianceUid === uid,
  );
  const toggle = async (job: HeldJob): Promise<void> => {
    if (covered && job.report.status === 'done' && !(await confirmAppliances(job, uid))) return;
    const args = { uid, workReportUid: job.report.uid, covered: !covered, name };
    await queueWork([work({ definition: coverApplianceOperation, label: labelOf(place), args })]);
  };
  const edit = (
    <ActionIcon
      variant="subtle"
      color="gray"
      size={44}
      mr={-8}
      aria-label={`Edit ${name}`}
      onClick={() => open(uid)}
    >
      <IconPencil size={18} />
    </ActionIcon>
  );
  return (
    <Row actions={mayWrite && edit}>
      {report && (covered || (mayWrite && !appliance.removed)) ? (
        <Checkbox
          size="md"
          checked={covered}
          disabled={!mayWrite}
          onChange={() => void toggle({ pack, report }).catch(notifyFailure)}
          label={<Details place={place} appliance={appliance} />}
          styles={{ labelWrapper: { flex: 1, minHeight: 44 }, label: { color: 'inherit' } }}
        />
      ) : (
        <Details place={place} appliance={appliance} />
      )}
    </Row>
  );
}

/** A service counts for something even while nothing is ticked. */
function withoutTicks(job: HeldJob): string {
  const covering = coveringOf(job);
  const counted = dueWorkOf(covering).flatMap(({ appliance }) =>
    appliance ? applianceAndPlace(appliance) : [],
  );
  const isAssumed = counted.length > 0 && !covering.appliances.some(covering.isTicked);
  return isAssumed ? `With none ticked, it counts for: ${counted.join('; ')}.` : '';
}

export function ApplianceList({ place, mayWrite }: ListProps): ReactNode {
  const { open } = usePanel(APPLIANCE_PANEL);
  const appliances = place.pack.appliances.toSorted((a, b) => Number(a.removed) - Number(b.removed));
  const add = (
    <Button variant="default" leftSection={<IconPlus size={18} />} onClick={() => open(NEW_APPLIANCE)}>
      Add appliance
    </Button>
  );
  return (
    <Section title="Appliances" actions={mayWrite && add}>
      {place.report && mayWrite && appliances.some(({ removed }) => !removed) && (
        <Text c="dimmed" size="sm">
          Tick the ones that this job covers. {withoutTicks({ pack: place.pack, report: place.report })}
        </Text>
      )}
      <Rows empty="No appliances recorded yet.">
        {appliances.map((appliance) => (
          <ApplianceLine key={appliance.uid} place={place} mayWrite={mayWrite} appliance={appliance} />
        ))}
      </Rows>
    </Section>
  );
}
