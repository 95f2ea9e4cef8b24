import { OFFICE_MARK } from './cast.ts';
import type { Person } from './cast.ts';
import { OFFICE_ONLY, readableBy } from './permitted.ts';
import { demand } from './world.ts';
import type { World } from './world.ts';

// An appliance's serial number is for engineers too, so that name is looked for on the customer alone.
const TELLTALES = [
  OFFICE_MARK,
  ...OFFICE_ONLY.anywhere,
  ...OFFICE_ONLY.customer.filter((name) => name !== 'serialNumber'),
];

interface Sent {
  url: string;
  status: number;
  body: Buffer;
  json: any;
}

/** Looks at everything that leaves the server for anyone but an admin, whether or not it then arrives. */
export function checkPrivacy(
  world: World,
  reader: Person | undefined,
  { url, status, body, json }: Sent,
): void {
  if (reader?.roles.includes('admin')) return;
  const refuse = (what: string) => () => `${url} gave ${reader?.subject} ${what}`;
  const telltale = TELLTALES.find((text) => body.includes(text));
  demand(!telltale, 'private', refuse(telltale!));

  let readable: number[] | undefined;
  const mayRead = (customerId: number) =>
    reader && (readable ??= readableBy(world, reader)).includes(customerId);
  for (const { key, data, pieces = [] } of json?.packs ?? []) {
    if (key === 'own')
      demand(
        data.timeOff.every((row: any) => row.userId === reader?.id),
        'private',
        refuse("a colleague's time off"),
      );
    if (!data.customer) continue;
    demand(!('serialNumber' in data.customer), 'private', refuse("a customer's serial number"));
    const documents = [data, ...pieces.map((piece: any) => piece.data)].flatMap(
      (each) => each.documents ?? [],
    );
    const isKept = ({ customerId }: any) => world.server.rows.byId('customers', customerId)?.forgotten_on;
    demand(!documents.some(isKept), 'private', refuse("a forgotten customer's document"));
    demand(mayRead(data.customer.id), 'private', refuse(`customer ${data.customer.id}`));
  }

  if (status !== 200 || !url.includes('/bytes/')) return;
  const holders = world.server.rows.all(
    `select customer_id from customer_files where path = :path
      union select customer_id from documents where path = :path
      union select customer_id from work_reports where id in
        (select work_report_id from images where path = :path union select work_report_id from documents where path = :path)`,
    { path: url.split('/').at(-1) },
  );
  demand(
    holders.some((row) => mayRead(row.customer_id)),
    'private',
    refuse("another customer's file"),
  );
}
