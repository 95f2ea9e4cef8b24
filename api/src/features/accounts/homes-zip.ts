import { access } from 'node:fs/promises';
import { Problem } from '../../platform/problem.ts';
import { safeName } from '../../platform/safe-name.ts';
import { uploadFile } from '../../store/uploads.ts';
import type { ZipEntry } from '../files/send-zip.ts';
import type { CertifiedHome } from './homes-certificates.ts';

/** The valid certificates. Their numbers keep the names distinct. */
export async function zipOfCertificates(dataDir: string, homes: CertifiedHome[]): Promise<ZipEntry[]> {
  const files = homes.flatMap(({ address, certificate, certificateState }) =>
    certificate && certificateState === 'valid'
      ? { ...certificate, address, file: uploadFile(dataDir, certificate.path) }
      : [],
  );
  if (files.length === 0) throw new Problem('not-found', 'None of these homes has a valid certificate.');
  for (const { file, number, address } of files) {
    await access(file).catch(() => {
      throw new Problem('not-found', `${number}, for ${address}, is missing from the server's disk.`);
    });
  }
  return files.map(({ file, address, number, date }) => ({
    name: `${safeName(address, 'Home')} - ${number} - ${date}.pdf`,
    file,
  }));
}
