import { Button, Group, Text } from '@mantine/core';
import { counted } from '@pilotlight/sync-protocol/rules/wording';
import { MOVED_THINGS } from '@pilotlight/sync-protocol/wire/merging';
import type { MergeOutcome, MovedThing } from '@pilotlight/sync-protocol/wire/merging';
import { IconArrowsLeftRight, IconUserQuestion } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { merge, survivorIn, useMergePreview } from '../../../data/merging.ts';
import type { MergeIds } from '../../../data/merging.ts';
import { useAction } from '../../../ui/action.ts';
import { useGoBack } from '../../../ui/navigation.ts';
import { notifyDone } from '../../../ui/notify.ts';
import { Section } from '../../../ui/section.tsx';
import { Empty, ErrorNote, Loaded } from '../../../ui/states.tsx';
import { Warnings } from '../../../ui/warnings.tsx';
import { allOf } from '../../../ui/wording.ts';
import type { MergeKind } from './kinds.ts';
import { SideBySide } from './side-by-side.tsx';

function consequences<Row extends { id: number }>(
  kind: MergeKind<Row>,
  outcome: MergeOutcome<Row>,
): string[] {
  const { merged, gone, moved, folded, overruled } = outcome;
  const things = Object.entries(MOVED_THINGS).flatMap(([thing, one]) => {
    const count = moved[thing as MovedThing];
    return count ? counted(count, one) : [];
  });
  return [
    `${allOf([...things, things.length > 0 ? 'all History' : 'Only History'])} will move to ${kind.nameOf(merged)}.`,
    ...folded.map((appliance) => `Both have the same appliance, which becomes one: ${appliance}.`),
    ...(overruled.length > 0
      ? [`History will keep the ${counted(overruled.length, 'overruled value')}.`]
      : []),
    `${kind.noun} ${gone.id} will be gone, and its links will lead to ${kind.noun.toLowerCase()} ${merged.id}.`,
  ];
}

function doubleBooking({ bookedTwice }: MergeOutcome<unknown>): string[] {
  const jobs = allOf(bookedTwice.map(String));
  return bookedTwice.length > 0
    ? [`Jobs ${jobs} book the same work more than once. Afterwards, delete any that is not needed.`]
    : [];
}

/** The two records, and what the server says that merging them would do. */
export function Comparison<Row extends { id: number }>({
  kind,
  ...ids
}: MergeIds & { kind: MergeKind<Row> }): ReactNode {
  const { keptId, goneId } = ids;
  const navigate = useNavigate();
  const goBack = useGoBack(kind.page(keptId));
  const merging = useAction(
    async () => {
      await merge(kind, ids);
      notifyDone('Merged');
      await navigate(kind.page(keptId), { replace: true });
    },
    { once: true },
  );
  const preview = useMergePreview(kind, ids, !merging.busy);
  const survivor = survivorIn(preview.error);
  if (survivor && !merging.busy) {
    const open = (
      <Button component={Link} to={kind.page(survivor)} replace variant="default">
        Open {kind.noun.toLowerCase()} {survivor}
      </Button>
    );
    return (
      <Empty icon={IconUserQuestion} title="Already merged" action={open}>
        {preview.error?.message}
      </Empty>
    );
  }
  const swap = (
    <Button
      variant="default"
      leftSection={<IconArrowsLeftRight size={18} />}
      disabled={merging.busy}
      onClick={() =>
        void navigate(kind.mergePage(goneId, keptId), { replace: true, preventScrollReset: true })
      }
    >
      Swap
    </Button>
  );
  return (
    <Loaded query={preview}>
      {(outcome) => (
        <>
          <Warnings of={kind.cautions(outcome.kept, outcome.gone)} />
          <Section title="Side by side" actions={swap}>
            <SideBySide kind={kind} outcome={outcome} />
          </Section>
          <Section title="What will happen">
            {consequences(kind, outcome).map((line) => (
              <Text key={line} size="sm" className="typed">
                {line}
              </Text>
            ))}
            <Warnings of={doubleBooking(outcome)} />
            <Text size="sm" fw={600}>
              This cannot be undone.
            </Text>
            <ErrorNote>{merging.error}</ErrorNote>
            <Group justify="end">
              <Button variant="default" onClick={goBack}>
                Cancel
              </Button>
              <Button
                color="red"
                loading={merging.busy}
                disabled={preview.isPlaceholderData || preview.isError}
                onClick={() => merging.run()}
              >
                Merge
              </Button>
            </Group>
          </Section>
        </>
      )}
    </Loaded>
  );
}
