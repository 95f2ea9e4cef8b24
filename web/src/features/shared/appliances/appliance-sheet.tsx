import { Button, Stack } from '@mantine/core';
import {
  addApplianceOperation,
  coverApplianceOperation,
  editApplianceOperation,
} from '@pilotlight/sync-protocol/operations/appliances';
import {
  applianceFields,
  applianceInWords,
  applianceName,
  BLANK_APPLIANCE,
} from '@pilotlight/sync-protocol/records/appliance';
import type { Appliance, ApplianceFields } from '@pilotlight/sync-protocol/records/appliance';
import { pickFields } from '@pilotlight/sync-protocol/records/described';
import { afterMerges, draftKeyFor } from '@pilotlight/sync-protocol/rules/after-merges';
import { serviceKindOf } from '@pilotlight/sync-protocol/rules/covers';
import { useId, useState } from 'react';
import type { ReactNode, SyntheticEvent } from 'react';
import { useDraft, useDraftKeys } from '../../../data/drafts.ts';
import { labelOf } from '../../../data/jobs.ts';
import { work } from '../../../data/work.ts';
import type { Work } from '../../../data/work.ts';
import { useSaveAndClose } from '../../../ui/action.ts';
import { usePanel } from '../../../ui/navigation.ts';
import { Sheet } from '../../../ui/sheet.tsx';
import { ErrorNote, Loading } from '../../../ui/states.tsx';
import { ApplianceInputs } from './appliance-inputs.tsx';
import { APPLIANCE_PANEL, NEW_APPLIANCE } from './place.ts';
import type { Place } from './place.ts';

/** The draft keeps what it began from, so a change that arrives meanwhile is merged and not undone. */
interface Editing {
  from: ApplianceFields;
  fields: ApplianceFields;
}

function changesIn({ from, fields }: Editing): Partial<ApplianceFields> {
  return Object.fromEntries(
    Object.entries(fields).filter(([name, value]) => value !== from[name as keyof ApplianceFields]),
  );
}

const isChanged = (editing: Editing): boolean => Object.keys(changesIn(editing)).length > 0;

/** An appliance can be marked removed but never deleted, so one saved by a slip would stay for good. */
function isDescribed({ make, model, serialNumber, location }: ApplianceFields): boolean {
  return [make, model, serialNumber, location].some((text) => text.trim() !== '');
}

/** A boiler or fire that is added on an Install is what it fitted, unless it is said to have been there before. */
function tickIfFitted(place: Place, { uid, fields }: { uid: string; fields: ApplianceFields }): Work[] {
  const { report } = place;
  if (report?.typeOfWork !== 'Install' || !serviceKindOf(fields)) return [];
  if (fields.installDate && fields.installDate < report.dateWorkCarriedOut) return [];
  const args = { uid, workReportUid: report.uid, covered: true, name: applianceName(fields) };
  return [work({ definition: coverApplianceOperation, label: labelOf(place), args })];
}

interface SheetProps {
  place: Place;
  appliance?: Appliance;
  draftKeys: string[];
}

function ApplianceSheet({ place, appliance, draftKeys }: SheetProps): ReactNode {
  const { customer, merges } = place.pack;
  // Chosen once, so that a merge cannot take away what is being typed.
  const [key] = useState(() => draftKeyFor(`appliance ${(appliance ?? customer).uid}`, draftKeys, merges));
  const { close } = usePanel(APPLIANCE_PANEL);
  const formId = useId();
  const label = labelOf(place);
  const placed = { customerUid: customer.uid, workReportUid: place.report?.uid ?? null };
  const from = appliance ? pickFields(applianceFields, appliance) : BLANK_APPLIANCE;
  const draft = useDraft<Editing>({
    key,
    title: appliance ? 'Corrected appliance' : 'Appliance',
    label,
    initial: { from, fields: from },
    describe: (typed) => (isChanged(typed) ? { text: applianceInWords(typed.fields) } : null),
  });
  // A draft from an earlier release lacks the fields added since.
  const editing = { from: { ...from, ...draft.value?.from }, fields: { ...from, ...draft.value?.fields } };

  const save = useSaveAndClose(async () => {
    if (!isDescribed(editing.fields) && (!appliance || isDescribed(editing.from)))
      throw new Error('Give its make, model, serial number or location, so that it can be told apart.');
    if (appliance) {
      const args = { ...placed, uid: appliance.uid, from: editing.from, to: changesIn(editing) };
      await draft.save([work({ definition: editApplianceOperation, label, args })]);
    } else {
      const args = { ...placed, uid: crypto.randomUUID(), fields: editing.fields };
      await draft.save([
        work({ definition: addApplianceOperation, label, args }),
        ...tickIfFitted(place, args),
      ]);
    }
    return 'Appliance';
  }, close);
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    if (appliance && !isChanged(editing)) close();
    else save.run();
  };

  const footer = (
    <Button size="lg" type="submit" form={formId} loading={save.busy}>
      Save
    </Button>
  );
  return (
    <Sheet
      title={appliance ? 'Edit appliance' : 'Add appliance'}
      subtitle={label.customer}
      onClose={close}
      footer={footer}
    >
      <ErrorNote>{save.error ?? draft.warning}</ErrorNote>
      {draft.value ? (
        <Stack component="form" id={formId} gap="sm" onSubmit={submit}>
          <ApplianceInputs
            fields={editing.fields}
            isNew={!appliance}
            onChange={(change) => draft.change((was) => ({ ...was, fields: { ...was.fields, ...change } }))}
          />
        </Stack>
      ) : (
        <Loading />
      )}
    </Sheet>
  );
}

/** Whichever appliance's form the address asks for. */
export function AppliancePanel({ place }: { place: Place }): ReactNode {
  const { value } = usePanel(APPLIANCE_PANEL);
  const appliance = place.pack.appliances.find(({ uid }) => uid === afterMerges(value, place.pack.merges));
  const draftKeys = useDraftKeys();
  if (!draftKeys || (!appliance && value !== NEW_APPLIANCE)) return null;
  return <ApplianceSheet key={value} place={place} appliance={appliance} draftKeys={draftKeys} />;
}
