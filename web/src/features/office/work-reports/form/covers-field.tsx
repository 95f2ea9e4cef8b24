import { Checkbox, Fieldset, Group, Input, Stack } from '@mantine/core';
import { applianceAndPlace } from '@pilotlight/sync-protocol/records/appliance';
import type { Appliance } from '@pilotlight/sync-protocol/records/appliance';
import type { WorkReportEdit, WorkType } from '@pilotlight/sync-protocol/records/work-report';
import {
  appliancesFor,
  coverLabel,
  inDueOrder,
  SERVICE_KINDS,
  SERVICED_TYPES,
  usualCovers,
} from '@pilotlight/sync-protocol/rules/covers';
import { DUE_KINDS } from '@pilotlight/sync-protocol/rules/due';
import type { DueKind } from '@pilotlight/sync-protocol/rules/due';
import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { useAppliances } from '../../../../data/due.ts';

/** Only a new booking has `applianceIds`. Afterwards appliances are ticked on the job's own page. */
type Covering = Pick<WorkReportEdit, 'covers'> & Partial<Pick<WorkReportEdit, 'applianceIds'>>;

interface Props {
  values: Covering & Pick<WorkReportEdit, 'customerId' | 'typeOfWork' | 'workCarriedOut'>;
  onChange: (changes: Partial<Covering>) => void;
}

const idsOf = (appliances: Appliance[]): number[] => appliances.map(({ id }) => id);

/**
 * Suggests the usual covers for a type until someone has chosen for it, so that a slip of the type and back loses
 * nothing. It gives the function that notes a choice.
 */
function useSuggestions({ values, onChange }: Props, appliances: Appliance[]): (choice: Covering) => void {
  const { customerId, typeOfWork, covers, applianceIds } = values;
  const isNew = applianceIds !== undefined;
  const usual = usualCovers(values, appliances);
  const [chosen] = useState(
    () =>
      new Map<WorkType, Covering>(
        !isNew || covers.length > 0 ? [[typeOfWork, { covers, applianceIds }]] : [],
      ),
  );
  const last = useRef({ customerId, typeOfWork });
  const suggest = useEffectEvent(() => {
    const was = last.current;
    last.current = { customerId, typeOfWork };
    if (customerId !== was.customerId) for (const choice of chosen.values()) choice.applianceIds = [];
    // A saved job never follows its words.
    if (!isNew && typeOfWork === was.typeOfWork) return;
    const { covers: kinds = usual, applianceIds: ids = [] } = chosen.get(typeOfWork) ?? {};
    if (kinds.join() !== covers.join()) onChange({ covers: kinds });
    if (isNew && ids.join() !== applianceIds.join()) onChange({ applianceIds: ids });
  });
  const suggested = usual.join();
  useLayoutEffect(() => suggest(), [customerId, typeOfWork, suggested]);
  return (choice) => void chosen.set(typeOfWork, { ...choice });
}

function Choices({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <Fieldset
      variant="unstyled"
      styles={{ legend: { marginBottom: 4 } }}
      legend={<Input.Label labelElement="div">{label}</Input.Label>}
    >
      <Group gap="4px 24px">{children}</Group>
    </Fieldset>
  );
}

/** The due work that a job is for and, in a home with several boilers or fires, which of them. */
export function CoversField({ values, onChange }: Props): ReactNode {
  const { covers, applianceIds, typeOfWork } = values;
  const appliances = useAppliances(values.customerId);
  const noteChoice = useSuggestions({ values, onChange }, appliances);
  const allOf = (kinds: DueKind[]): number[] =>
    idsOf(kinds.flatMap((kind) => appliancesFor(kind, appliances)));
  // None named means all.
  const chosen = applianceIds?.length ? applianceIds : allOf(covers);

  const choose = (kinds: DueKind[], ids: number[]): void => {
    const all = allOf(kinds);
    const some = all.filter((id) => ids.includes(id));
    const choice = {
      covers: inDueOrder(kinds),
      ...(applianceIds && { applianceIds: some.length < all.length ? some : [] }),
    };
    noteChoice(choice);
    onChange(choice);
  };
  const without = (kind: DueKind): DueKind[] => covers.filter((each) => each !== kind);
  const toggleKind = (kind: DueKind): void =>
    covers.includes(kind)
      ? choose(without(kind), chosen)
      : choose([...covers, kind], [...chosen, ...allOf([kind])]);
  const toggleAppliance = (kind: DueKind, id: number): void => {
    const ids = chosen.includes(id) ? chosen.filter((each) => each !== id) : [...chosen, id];
    choose(allOf([kind]).some((each) => ids.includes(each)) ? covers : without(kind), ids);
  };

  const isInstall = typeOfWork === 'Install';
  const several =
    applianceIds && !isInstall
      ? SERVICE_KINDS.filter((kind) => covers.includes(kind) && allOf([kind]).length > 1)
      : [];
  return (
    <Stack gap="sm">
      <Choices label="Covers">
        {DUE_KINDS.map((kind) => (
          <Checkbox
            key={kind}
            label={coverLabel(kind, typeOfWork)}
            checked={covers.includes(kind)}
            onChange={() => toggleKind(kind)}
          />
        ))}
      </Choices>
      {several.map((kind) => (
        <Choices key={kind} label={`Which ${SERVICED_TYPES[kind].toLowerCase()}s`}>
          {appliancesFor(kind, appliances).map((appliance) => (
            <Checkbox
              key={appliance.id}
              label={<span className="typed">{applianceAndPlace(appliance)}</span>}
              checked={chosen.includes(appliance.id)}
              onChange={() => toggleAppliance(kind, appliance.id)}
            />
          ))}
        </Choices>
      ))}
    </Stack>
  );
}
