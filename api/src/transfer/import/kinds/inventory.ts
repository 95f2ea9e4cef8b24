import type { Part, PartFields } from '@pilotlight/sync-protocol/records/part';
import { PART_LIST_FIELDS } from '@pilotlight/sync-protocol/wire/columns';
import { createPart, updatePart } from '../../../features/inventory/commands.ts';
import { partKind } from '../../../store/records.ts';
import { readId } from '../cells/numbers.ts';
import { COMMENT_HEADINGS } from './customer-fields.ts';
import { matchKey } from './customer-keys.ts';
import { changeFinder, claim, importFields, isEmpty, RowFault, updateOf } from './importer.ts';
import type { Importer, Plan, Planning, Source, Step } from './importer.ts';

type Fields = Partial<PartFields>;
type PartStep = Step<Fields>;

const PART_FIELDS = importFields(PART_LIST_FIELDS, {
  id: { headings: 'id, item id', read: readId },
  part: 'part name, item, item name, product, product name, name, part description, item description, description, desc',
  partNumber:
    'part code, part ref, p/n, sku, product code, item code, item no, stock code, code, gc no, mpn, ref',
  pricePence:
    'unit price, price each, sell price, selling price, sale price, retail price, unit cost, cost, cost price',
  stock:
    'in stock, stock level, stock qty, stock count, qty in stock, quantity in stock, on hand, qty on hand, quantity, qty',
  reorderLevel: 'reorder at, reorder point, reorder, minimum stock, min stock, min qty, minimum, min',
  comments: COMMENT_HEADINGS,
});

const UNNAMED = new RowFault('part', 'Is required.');

const changesTo = changeFinder(PART_FIELDS);

// Punctuation stays: a 1/2" valve is not a 12" one.
const nameKey = ({ part = '' }: Fields): string => part.normalize('NFKC').toLowerCase().replace(/\s/g, '');

/** "N/A" and "-" are not numbers that two parts can share. */
function numberKey({ partNumber }: Fields): string {
  return matchKey(partNumber).replace(/^(?:0+|(?:na|none|tb[ac]|\W+)$)/, '');
}

interface KnownPart {
  id: number;
  number: string;
}

/** Finds the firm's parts by either key. They are kept on disk, since a catalogue can be very long. */
function partFinder({
  db,
  staging: { scratch },
}: Planning): Record<'byName' | 'byNumber', (key: string) => KnownPart[]> {
  scratch.exec('create table known (id integer primary key, name text, number text)');
  const insert = scratch.prepare('insert into known values (?, ?, ?)');
  const all = db.$client.prepare<[], Part>('select id, part, part_number as partNumber from parts');
  for (const part of all.iterate()) insert.run(part.id, nameKey(part), numberKey(part));
  const searchBy = (column: string): ((key: string) => KnownPart[]) => {
    scratch.exec(`create index by_${column} on known (${column})`);
    const search = scratch.prepare<[string], KnownPart>(
      `select id, number from known where ${column} = ? order by id`,
    );
    return (key) => search.all(key);
  };
  return { byName: searchBy('name'), byNumber: searchBy('number') };
}

function planner(planning: Planning): ReturnType<typeof inventoryImporter.planner> {
  const { db, staging } = planning;
  const { byName, byNumber } = partFinder(planning);

  function withId(id: number, fields: Fields, source: Source): Plan<PartStep> {
    const stored = partKind.find(db, id);
    const sameNumber = stored && numberKey(stored) !== '' && numberKey(stored) === numberKey(fields);
    if (stored && !sameNumber && nameKey(stored) !== nameKey(fields))
      return new RowFault(
        'id',
        `Id ${id} belongs to another part: ${stored.part}. Clear the id to add this as a new one.`,
      );
    const turn = claim(staging, `#${id}`, { ...source, values: fields, field: 'id', what: 'id' });
    if (turn !== 'first') return turn === 'repeat' ? null : turn;
    return stored ? updateOf(stored, changesTo(stored, fields)) : { id, fields };
  }

  /** The same name and number, else the same number, else the same name where one of them has no number. */
  function candidatesFor(fields: Fields): Part[] {
    const number = numberKey(fields);
    const named = byName(nameKey(fields));
    const choices = [
      named.filter((part) => part.number === number),
      number ? byNumber(number) : [],
      named.filter((part) => number === '' || part.number === ''),
    ].map((found) => found.filter(({ id }) => !staging.isClaimed(`#${id}`)));
    return (choices.find((found) => found.length > 0) ?? []).map(({ id }) => partKind.get(db, id));
  }

  function withoutId(fields: Fields, source: Source): Plan<PartStep> {
    const identity = JSON.stringify([nameKey(fields), numberKey(fields)]);
    const turn = claim(staging, identity, {
      ...source,
      values: fields,
      field: 'part',
      what: 'part and number',
    });
    if (turn !== 'first') return turn === 'repeat' ? null : turn;
    const candidates = candidatesFor(fields);
    const identical = candidates.find((stored) => isEmpty(changesTo(stored, fields)));
    if (!identical && candidates.length > 1)
      return new RowFault(
        'part',
        'Several parts here match this row. Give the part number or id of the right one.',
      );
    const stored = identical ?? candidates[0];
    if (!stored) return { fields };
    staging.claim(`#${stored.id}`, { ...source, values: fields });
    return updateOf(stored, changesTo(stored, fields));
  }

  return {
    plan({ id, ...fields }, source) {
      // A stocktake lists numbers alone, which is enough for a part that is already here.
      if (!fields.part && !(numberKey(fields) && byNumber(numberKey(fields)).length > 0)) return UNNAMED;
      const step = id === undefined ? withoutId(fields, source) : withId(id, fields, source);
      return fields.part || !step || step instanceof RowFault || step.update ? step : UNNAMED;
    },
  };
}

export const inventoryImporter: Importer<Fields & { id?: number }, PartStep> = {
  fields: PART_FIELDS,
  needs: [['part', 'partNumber']],
  planner,
  apply(write, { id, update, fields }) {
    if (update) updatePart(write, update.id, { ...fields, version: update.version });
    else createPart(write, { ...fields, id });
  },
};
