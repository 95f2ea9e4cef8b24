import { Alert, NativeSelect, Text } from '@mantine/core';
import type { ImportDraft, ImportMapping } from '@pilotlight/sync-protocol/wire/import';
import { IconAlertTriangle, IconArrowRight, IconBan } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { counted } from '../../../ui/wording.ts';
import classes from './import.module.css';

const SAMPLES_SHOWN = 3;

interface ColumnMappingProps {
  draft: ImportDraft;
  mapping: ImportMapping;
  onChange: (mapping: ImportMapping) => void;
}

export function ColumnMapping({ draft, mapping, onChange }: ColumnMappingProps): ReactNode {
  const { columns, fields, sheet, headingRow, doubt } = draft;
  const samples = draft.samples.slice(0, SAMPLES_SHOWN);
  const choices = [
    { value: '', label: 'Ignore this column' },
    ...fields.map(({ name, label }) => ({ value: name, label })),
  ];
  const ignored = mapping.filter((name) => name === null).length;

  /** A field that takes one column leaves the one that it had. */
  function choose(column: number, name: string): void {
    const moves = !fields.find((field) => field.name === name)?.joins;
    onChange(
      mapping.map((was, index) => (index === column ? name || null : moves && was === name ? null : was)),
    );
  }

  return (
    <>
      <Text size="sm" className="typed">
        The headings are in row {headingRow}
        {sheet !== null && ` of the sheet “${sheet}”`}. Correct any column that is matched wrongly.{' '}
        {ignored > 0 && <b>{counted(ignored, 'column')} will be ignored.</b>}
      </Text>
      {mapping.filter((name) => name === 'address').length > 1 && (
        <Text size="sm" c="dimmed">
          The columns of one address are joined. A row with more than one address takes the site's, then the
          home's, then the billing one.
        </Text>
      )}
      {doubt && (
        <Alert color="orange" icon={<IconAlertTriangle />} className="typed">
          {doubt}
        </Alert>
      )}
      <div className={classes.columns}>
        <Text component="div" size="xs" fw={600} c="dimmed" className={classes.column} aria-hidden>
          <span>Column in the file</span>
          <div className={classes.samples}>
            {samples.map(({ row }) => (
              <span key={row}>Row {row}</span>
            ))}
          </div>
          <span>Import as</span>
        </Text>
        {columns.map((heading, index) => (
          <div key={index} className={classes.column}>
            <Text size="sm" fw={600} className="typed">
              {heading}
            </Text>
            <div className={classes.samples}>
              {samples.map(({ row, cells }) => (
                <Text key={row} size="sm" c="dimmed" truncate title={cells[index]}>
                  {cells[index] || '–'}
                </Text>
              ))}
            </div>
            <NativeSelect
              aria-label={`Import ${heading} as`}
              data={choices}
              value={mapping[index] ?? ''}
              onChange={(event) => choose(index, event.currentTarget.value)}
              leftSection={mapping[index] ? <IconArrowRight size={16} /> : <IconBan size={16} />}
              leftSectionPointerEvents="none"
              variant={mapping[index] ? 'default' : 'filled'}
            />
          </div>
        ))}
      </div>
    </>
  );
}
