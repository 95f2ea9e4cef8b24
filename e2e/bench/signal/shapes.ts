import { createHash } from 'node:crypto';
import { addDays, dayAt } from '@pilotlight/sync-protocol/rules/days';
import { seededDice } from '../../../api/src/demo/firm/dice.ts';
import { DEMO_SIZE } from '../../../api/src/demo/firm/size.ts';
import { connect } from '../../../api/src/store/database.ts';
import { databaseFile } from '../../../api/src/store/store.ts';
import { serveFirm } from '../served-firm.ts';

export const SCALES = [1, 10];
export const SCHOOL = 'Larkfield Academy';
/** The demo's engineer who works at the school. */
export const ENGINEER = 'Tom Whitaker';

const SCHOOL_DAYS = 3650;

/** Writes rows straight into a stopped server's database. Each is one of the demo firm's, with some changes. */
function builderOn({ $client: client }: ReturnType<typeof connect>) {
  const dice = seededDice('shapes');
  const hash = () => createHash('sha256').update(dice.digits(9)).update(dice.digits(9)).digest('hex');
  const select = (sql: string, ...values: unknown[]): any[] => client.prepare(sql).all(...values);
  function copier(table: string, where = 'true') {
    const models = select(`select * from ${table} where ${where}`);
    const columns = Object.keys(models[0]).filter((column) => column !== 'id');
    const insert = client.prepare(
      `insert into ${table} (${columns.join()}) values (@${columns.join(', @')})`,
    );
    return (changes: (model: any) => object) => {
      const model = dice.pick(models);
      const uid = hash().replace(/(.{8})(.{4})(.{3})(.{3})(.{12}).*/, '$1-$2-4$3-8$4-$5');
      return Number(insert.run({ ...model, uid, ...changes(model) }).lastInsertRowid);
    };
  }
  return { dice, hash, select, copier, today: dayAt(Date.now()) };
}

type Builder = ReturnType<typeof builderOn>;

export interface Shape {
  describe(scale: number): string;
  build(builder: Builder, scale: number): void;
}

const count = (number: number) => number.toLocaleString('en-GB');

export const catalogue: Shape = {
  describe: (scale) => `${count(20_000 * scale)} parts`,
  build({ dice, select, copier }, scale) {
    const addPart = copier('parts');
    for (let made = select('select id from parts').length; made < 20_000 * scale; made++)
      addPart(({ part }) => ({
        part: `${part}, type ${dice.digits(3)}`,
        part_number: `SP-${made}`,
        price_pence: dice.between(2, 400) * 50,
        stock: dice.between(20, 60),
      }));
  },
};

export const reminders: Shape = {
  describe: (scale) => `${count(5000 * scale)} open reminders`,
  build({ dice, select, copier, today }, scale) {
    const addReminder = copier('reminders', 'not complete');
    const customers = select('select id from customers');
    for (let made = select('select id from reminders where not complete').length; made < 5000 * scale; made++)
      addReminder(() => ({
        customer_id: dice.pick(customers).id,
        date: addDays(today, dice.between(-30, 700)),
      }));
  },
};

/** Ten years of jobs, each with a visit and a comment, and the last of them today. The files are listed, but have no bytes. */
export const school: Shape = {
  describe: (scale) => `a school with ${count(2000 * scale)} jobs and ${count(3000 * scale)} files`,
  build({ dice, hash, select, copier, today }, scale) {
    const [{ id: user_id }] = select('select id from users where name = ?', ENGINEER);
    const customer_id = copier('customers')(() => ({ title: '', first_name: '', last_name: SCHOOL }));
    const addJob = copier('work_reports', "status = 'done'");
    const addVisit = copier('visits', "status = 'done'");
    const [addComment, addUpload, addImage, addFile] = [
      'comments',
      'uploads',
      'images',
      'customer_files',
    ].map((table) => copier(table));
    const upload = () => {
      const path = hash().slice(0, 32);
      addUpload!(() => ({ path, sha256: hash(), size_bytes: dice.between(100_000, 900_000) }));
      return path;
    };

    for (let left = 2000 * scale - 1; left >= 0; left--) {
      const day = addDays(today, -Math.ceil((left * SCHOOL_DAYS) / (2000 * scale)));
      const isToday = left === 0;
      const work_report_id = addJob(() => ({
        customer_id,
        date_work_carried_out: day,
        date_work_end: day,
        ...(isToday && { status: 'booked', invoice_number: '' }),
      }));
      addVisit(() => ({
        work_report_id,
        date_start: day,
        date_end: day,
        ...(isToday && { user_id, status: 'booked' }),
      }));
      const at = Date.parse(day);
      addComment!(() => ({ work_report_id, written_at: at }));
      addImage!(() => ({ work_report_id, path: upload(), added_at: at }));
      if (left % 2 === 0) addFile!(() => ({ customer_id, path: upload(), added_at: at }));
    }
  },
};

/** The demo firm, grown out of shape. Use `await using`. */
export function serveShapes(shapes: Shape[], scale: number) {
  return serveFirm(DEMO_SIZE, (dataDir) => {
    const db = connect(databaseFile(dataDir));
    const builder = builderOn(db);
    db.$client.transaction(() => shapes.forEach((shape) => shape.build(builder, scale)))();
    db.$client.close();
  });
}
