import { Button, Group, Text } from '@mantine/core';
import type { PaginationProps } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { clamp } from 'es-toolkit';
import type { DataTablePaginationRenderContext as Paging } from 'mantine-datatable';
import type { ReactNode } from 'react';
import { useAction } from '../action.ts';
import { NumberInput } from '../form/number-inputs.tsx';
import { notifyFailure } from '../notify.ts';
import classes from './table.module.css';

function Pager({ state: { page, totalPages }, actions, Controls }: Paging): ReactNode {
  // The library makes its controls anew at each drawing. As elements they would lose the focus, so they are called.
  const pageSize = Controls.PageSizeSelector as (props: object) => ReactNode;
  const previousAndNext = Controls.Pagination as (props: PaginationProps) => ReactNode;
  return (
    <>
      <NumberInput
        label="Go to Page"
        size="xs"
        classNames={{ root: classes.inline }}
        styles={{ input: { width: 56 } }}
        isWhole={() => false}
        value={page}
        onChange={(typed) => actions.setPage(clamp(typed ?? 1, 1, Math.max(totalPages, 1)))}
      />
      <fieldset aria-label="Page Size" className={classes.pageSize}>
        {pageSize({})}
      </fieldset>
      {previousAndNext({ total: totalPages, withPages: false, size: 30, gap: 4, classNames: {} })}
    </>
  );
}

interface ToolbarProps {
  indicator: string;
  onResetWidths?: () => void;
  onResetFilters: () => void;
  onDownload: () => Promise<void>;
  paging?: Paging;
}

export function Toolbar(props: ToolbarProps): ReactNode {
  const { indicator, onResetWidths, onResetFilters, onDownload, paging } = props;
  const download = useAction(() => onDownload().catch(notifyFailure));
  return (
    <Group justify="space-between" gap="xs" w="100%">
      <Group gap="xs">
        {onResetWidths && (
          <Button variant="default" size="xs" onClick={onResetWidths}>
            Reset Columns Width
          </Button>
        )}
        <Button variant="default" size="xs" onClick={onResetFilters}>
          Reset Filters
        </Button>
      </Group>
      <Group gap="sm">
        <Text component="output" size="xs" fw={550} aria-label="Page">
          {indicator}
        </Text>
        {paging && <Pager {...paging} />}
        <Button
          variant="light"
          size="xs"
          leftSection={<IconDownload size={16} />}
          loading={download.busy}
          onClick={() => download.run()}
        >
          Download
        </Button>
      </Group>
    </Group>
  );
}
