import { Checkbox, Fieldset, Group, Input, Stack } from '@mantine/core';
import { applianceAndPlace } from '@pilotlight/sync-protocol/records/appliance';
import type { Appliance } from '@pilotlight/sync-protocol/records/appliance';
import type { WorkReportEdit } from '@pilotlight/sync-protocol/records/work-report';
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
import { useEffectEvent, useLayoutEffect, useRef } from 'react';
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
 * Suggests the usual covers when the type changes, and for a new booking as it is typed, until someone has chosen.
 * It gives the function that notes a choice.
 */
function useSuggestions({ values, onChange }: Props, appliances: Appliance[]): () => void {
  const { customerId, typeOfWork, covers, applianceIds } = values;
  const usual = usualCovers(values, appliances);
  const last = useRef({ customerId, typeOfWork, isChosen: !applianceIds || covers.length > 0 });
  const suggest = useEffectEvent(() => {
    const was = last.current;
    const isRetyped = typeOfWork !== was.typeOfWork;
    // Changes to a saved job never follow its words.
    const isChosen = !applianceIds || (was.isChosen && !isRetyped);
    last.current = { customerId, typeOfWork, isChosen };
    if (applianceIds?.length && (isRetyped || customerId !== was.customerId)) onChange({ applianceIds: [] });
    if ((isRetyped || !isChosen) && usual.join() !== covers.join()) onChange({ covers: usual });
  });
  const suggested = usual.join();
  useLayoutEffect(() => suggest(), [customerId, typeOfWork, suggested]);
  return () => void (last.current.isChosen = true);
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
    noteChoice();
    onChange({
      covers: inDueOrder(kinds),
      ...(applianceIds && { applianceIds: some.length < all.length ? some : [] }),
    });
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
