import { ActionIcon, Badge, Button, Group, Text, Title, Tooltip } from '@mantine/core';
import {
  orderPartOperation,
  removePartOrderOperation,
  removePartUseOperation,
} from '@pilotlight/sync-protocol/operations/parts';
import { partLineLabel } from '@pilotlight/sync-protocol/records/part-use';
import type { PartOrder, VisiblePartUse } from '@pilotlight/sync-protocol/records/part-use';
import { isAdmin } from '@pilotlight/sync-protocol/rules/access';
import { formatPounds } from '@pilotlight/sync-protocol/rules/money';
import { timesQuantity } from '@pilotlight/sync-protocol/rules/vat';
import { IconPlus, IconShoppingCartPlus, IconTrash } from '@tabler/icons-react';
import type { Icon } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { labelOf, onJob } from '../../../data/jobs.ts';
import type { HeldJob } from '../../../data/jobs.ts';
import { useMe } from '../../../data/session.ts';
import { useDelivery } from '../../../data/sync.ts';
import { useNameOf } from '../../../data/view.ts';
import { queueWork, work } from '../../../data/work.ts';
import { useAction } from '../../../ui/action.ts';
import { DeliveryMark } from '../../../ui/delivery-mark.tsx';
import { usePanel } from '../../../ui/navigation.ts';
import { confirm, notifyFailure } from '../../../ui/notify.ts';
import { Row, Rows } from '../../../ui/rows.tsx';
import { Section } from '../../../ui/section.tsx';
import { PART_PANEL } from './part-panel.ts';

interface PartsProps {
  job: HeldJob;
  mayWrite: boolean;
}

function LineButton({
  icon: Picture,
  label,
  act,
}: {
  icon: Icon;
  label: string;
  act: () => Promise<void>;
}): ReactNode {
  const { run } = useAction(() => act().catch(notifyFailure));
  return (
    <Tooltip label={label}>
      <ActionIcon variant="subtle" color="gray" size={44} mr={-8} aria-label={label} onClick={() => run()}>
        <Picture size={18} />
      </ActionIcon>
    </Tooltip>
  );
}

function PartLine({ job, mayWrite, line }: PartsProps & { line: VisiblePartUse | PartOrder }): ReactNode {
  const me = useMe();
  const author = useNameOf()(line.authorId);
  const delivery = useDelivery()(line.uid);
  const { uid, part, partNumber, quantity } = line;
  const isOrder = 'ordered' in line;
  const [label, workReportUid] = [labelOf(job), job.report.uid];

  const remove = async (): Promise<void> => {
    const words = partLineLabel(line);
    if (!(await confirm({ message: `Take ${words} off this job?`, confirm: 'Remove', danger: true }))) return;
    const definition = isOrder ? removePartOrderOperation : removePartUseOperation;
    await queueWork([work({ definition, label, args: { uid, workReportUid, line: words } })]);
  };
  const order = (): Promise<void> => {
    const args = { uid: crypto.randomUUID(), workReportUid, part, partNumber, quantity };
    return queueWork([work({ definition: orderPartOperation, label, args })]);
  };
  const isAskedFor = onJob(job, job.pack.partOrders).some(
    (each) => each.part === part && each.partNumber === partNumber,
  );
  const mayRemove = isAdmin(me) || (line.authorId === me.id && !(isOrder && line.ordered));
  const buttons = (
    <>
      {!isAskedFor && <LineButton icon={IconShoppingCartPlus} label={`Order more: ${part}`} act={order} />}
      {mayRemove && <LineButton icon={IconTrash} label={`Remove ${part}`} act={remove} />}
    </>
  );
  const price = !isOrder && line.pricePence ? `${formatPounds(line.pricePence)} each` : '';
  return (
    <Row actions={mayWrite && buttons}>
      <Text fw={600} className="typed">
        {quantity} × {part}
      </Text>
      <Group gap="2px 8px">
        <Text size="sm" c="dimmed" className="typed">
          {[partNumber, price, author].filter(Boolean).join(' · ')}
        </Text>
        {isOrder && line.ordered ? (
          <Badge color="green">Ordered</Badge>
        ) : (
          line.authorId === me.id && <DeliveryMark delivery={delivery} />
        )}
      </Group>
    </Row>
  );
}

export function PartsUsed({ job, mayWrite }: PartsProps): ReactNode {
  const { open } = usePanel(PART_PANEL);
  const uses = onJob(job, job.pack.partUses);
  const orders = onJob(job, job.pack.partOrders);
  const totalPence = uses.reduce((sum, use) => sum + timesQuantity(use.pricePence ?? 0, use.quantity), 0);
  const listOf = (lines: (VisiblePartUse | PartOrder)[]): ReactNode => (
    <Rows>
      {lines.map((line) => (
        <PartLine key={line.uid} job={job} mayWrite={mayWrite} line={line} />
      ))}
    </Rows>
  );
  return (
    <Section title="Parts used" actions={totalPence > 0 && <Text fw={600}>{formatPounds(totalPence)}</Text>}>
      {uses.length === 0 && <Text c="dimmed">No parts used yet.</Text>}
      {listOf(uses)}
      {orders.length > 0 && <Title order={3}>To order</Title>}
      {listOf(orders)}
      {mayWrite && (
        <Group gap={6} grow>
          <Button variant="default" px={6} leftSection={<IconPlus size={18} />} onClick={() => open('used')}>
            Add part
          </Button>
          <Button
            variant="default"
            px={6}
            leftSection={<IconShoppingCartPlus size={18} />}
            onClick={() => open('order')}
          >
            Order a part
          </Button>
        </Group>
      )}
    </Section>
  );
}
