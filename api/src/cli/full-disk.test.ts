import path from 'node:path';
import { expect, test } from 'vitest';
import { formOf } from '../../test/caller.ts';
import { programOn } from '../../test/program.ts';
import { scratchFolder } from '../../test/scratch-folder.ts';
import { canMakeDisk, smallDisk } from '../../test/small-disk.ts';
import { backupsIn } from '../transfer/backup/layout.ts';

async function demoOnSmallDisk() {
  const disk = await smallDisk(100);
  const program = await programOn({ dataDir: path.join(disk.folder, 'data'), within: disk.within });
  await program.run('demo-data', '--customers', '0');
  return { disk, program };
}

test.runIf(canMakeDisk)('on a full disk files can be deleted, one after another, to make room', async () => {
  const { disk, program } = await demoOnSmallDisk();
  const { admin } = await program.serve();
  const addCustomer = () => admin.post('/api/customer', { lastName: 'Ashworth' });
  const { id } = await addCustomer();
  const addFile = (bytes: number) =>
    admin.post(
      `/api/CustomerFiles?customer_id=${id}`,
      formOf({ image: new File([Buffer.alloc(bytes)], 'a') }),
    );
  const files = [await addFile(10), await addFile(10), await addFile(2e6)];

  for (const file of files) {
    disk.fill();
    expect(await admin.get('/api/disk')).toEqual({ freeBytes: 0 });
    await expect(addCustomer()).rejects.toThrow('507');
    await admin.delete(`/api/CustomerFiles?id=${file.id}`);
  }
  await addCustomer();
  expect((await admin.get(`/api/CustomerFiles?customer_id=${id}`))[0]).toEqual([]);
});

test.runIf(canMakeDisk)(
  'on a full disk check fails, a backup to another disk is made and shown, and the server starts',
  async () => {
    const { disk, program } = await demoOnSmallDisk();
    const folder = scratchFolder();
    expect(await program.run('check')).toEqual({
      status: 0,
      output: expect.stringContaining('Make room soon'),
    });
    await program.run('serve');

    disk.fill();
    const { status, output } = await program.run('check');
    expect([status, output.match(/^mend.*/gm)]).toEqual([1, [expect.stringContaining('The disk is full')]]);
    expect(await program.run('backup', folder)).toEqual({
      status: 0,
      output: expect.stringContaining(`Backed up to ${folder}`),
    });
    expect(await backupsIn(folder)).toHaveLength(1);
    disk.fill();
    const { admin } = await program.serve();
    expect(await admin.get('/api/backup/status')).toMatchObject({ last: { folder }, fault: null });
  },
);

test.runIf(canMakeDisk)(
  'on a full disk Forget says that it is unfinished, and a start with room finishes it',
  async () => {
    const { disk, program } = await demoOnSmallDisk();
    const server = await program.serve();
    const { id } = await server.admin.post('/api/customer', { lastName: 'Ashworth' });
    await server.admin.post(`/api/CustomerFiles?customer_id=${id}`, formOf({ image: new File(['a'], 'a') }));
    const url = `/api/customer/${id}/forget`;
    disk.fill();
    await expect(server.admin.post(url, {})).rejects.toThrow(/507.*not yet wiped/);
    expect(await server.admin.get(url)).toMatchObject({ isWiping: true });

    await server.stop('SIGKILL');
    disk.empty();
    expect(await (await program.serve()).admin.get(url)).toMatchObject({ isWiping: false });
  },
);
