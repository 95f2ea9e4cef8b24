import { eq } from 'drizzle-orm';
import { withWarranties } from '../../features/appliances/queries.ts';
import { applianceKind } from '../../store/records.ts';
import { documents } from '../../store/tables/documents.ts';
import { startCsv } from './csv-file.ts';
import type { Exporting } from './lists.ts';

const NAME = 'warranties';

/** No table holds a warranty's end. It has its own file, so that damage to the documents costs no appliance its row. */
export function exportWarranties(exporting: Exporting): void {
  const { db, folder } = exporting;
  const add = startCsv({ folder, name: NAME, titles: ['appliance_id', 'customer_id', 'warranty_end'] });
  exporting.wrote(NAME, 0);
  exporting.rescue(NAME, () => {
    const homes = db
      .selectDistinct({ id: documents.customerId })
      .from(documents)
      .where(eq(documents.kind, 'commissioning-record'))
      .all();
    for (const home of homes) {
      const rows = withWarranties(db, applianceKind.of(db, [home.id])).flatMap(({ id, warrantyEnd }) =>
        warrantyEnd ? [[String(id), String(home.id), warrantyEnd]] : [],
      );
      add(rows);
      exporting.wrote(NAME, rows.length);
    }
  });
}
