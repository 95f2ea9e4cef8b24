import { access, readFile } from 'node:fs/promises';
import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { Problem } from '../../platform/problem.ts';
import { safeName } from '../../platform/safe-name.ts';
import { uploadFile } from '../../store/uploads.ts';
import type { CertifiedHome } from './homes-certificates.ts';

/** The valid certificates, read one at a time as the caller is ready. Their numbers keep the names distinct. */
export async function zipOfCertificates(dataDir: string, homes: CertifiedHome[]): Promise<Readable> {
  const files = homes.flatMap(({ address, certificate, certificateState }) =>
    certificate && certificateState === 'valid'
      ? { ...certificate, address, file: uploadFile(dataDir, certificate.path) }
      : [],
  );
  if (files.length === 0) throw new Problem('not-found', 'None of these homes has a valid certificate.');
  // Once the zip has begun, a fault can only cut it short.
  for (const { file, number, address } of files) {
    await access(file).catch(() => {
      throw new Problem('not-found', `${number}, for ${address}, is missing from the server's disk.`);
    });
  }

  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  zip.on('error', (error: Error) => output.destroy(error));
  for (const { file, address, number, date } of files) {
    zip.addReadStreamLazy(
      `${safeName(address, 'Home')} - ${number} - ${date}.pdf`,
      { compress: false },
      (give) => {
        readFile(file).then(
          (bytes) => give(null, Readable.from(bytes)),
          (error: Error) => output.destroy(error),
        );
      },
    );
  }
  zip.end();
  return output;
}
