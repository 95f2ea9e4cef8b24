import { layOut } from '@pilotlight/sync-protocol/paperwork/layout';
import type { Pictures } from '@pilotlight/sync-protocol/paperwork/pdf';
import type { DocumentRecord } from '@pilotlight/sync-protocol/records/document';
import type { Firm } from '@pilotlight/sync-protocol/records/firm';
import type { JobImage, Upload } from '@pilotlight/sync-protocol/records/upload';
import pdfMake from 'pdfmake';
import italics from 'pdfmake/fonts/Roboto/Roboto-Italic.ttf?url';
import bold from 'pdfmake/fonts/Roboto/Roboto-Medium.ttf?url';
import normal from 'pdfmake/fonts/Roboto/Roboto-Regular.ttf?url';
import { loadUpload } from '../../../../data/bytes.ts';
import { messageOf } from '../../../../ui/notify.ts';
import { shrinkPhoto } from '../../../../ui/shrink-photo.ts';

/** A photo prints 9 cm wide, and this keeps a sheet of them small enough to email. */
const PRINTED_PX = 1000;

// pdfmake fetches a font that is named by a whole address, and offline the service worker answers.
const fonts = Object.entries({ normal, bold, italics }).map(([style, path]) => [
  style,
  new URL(path, location.href).href,
]);
pdfMake.setFonts({ Roboto: Object.fromEntries(fonts) });

interface Printing {
  /** Null for a draft. */
  uid: string | null;
  record: DocumentRecord;
  logo: Upload | null;
  images: JobImage[];
  holidayRegion?: Firm['holidayRegion'];
}

/** Drawing it afresh stands it upright, and gives pdfmake a plain JPEG whatever the office uploaded. */
async function printable(upload: Upload): Promise<string> {
  const file = new File([await loadUpload(upload)], upload.fileName, { type: upload.mediaType });
  const bytes = new Uint8Array(await shrinkPhoto(file, PRINTED_PX));
  return `data:image/jpeg;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''))}`;
}

async function picturesFor({ record: { details }, logo, images }: Printing): Promise<Pictures> {
  const chosen = details.kind === 'job-sheet' ? details.photos.map(({ uid }) => uid) : [];
  const photos: Pictures['photos'] = {};
  // One at a time, because a phone has little memory for decoded photos.
  for (const image of images.filter(({ uid }) => chosen.includes(uid))) {
    photos[image.uid] = await printable(image).catch((error: unknown) => {
      throw new Error(
        `Untick the photo "${image.description || image.fileName}" to issue now. ${messageOf(error)}`,
      );
    });
  }
  // A logo that has yet to reach the phone is no reason to hold up a safety record.
  return { photos, logo: logo ? await printable(logo).catch(() => undefined) : undefined };
}

export async function printDocument(printing: Printing): Promise<ArrayBuffer> {
  const { uid, record, holidayRegion } = printing;
  const layout = layOut(uid, record, { ...(await picturesFor(printing)), holidayRegion });
  return new Uint8Array(await pdfMake.createPdf(layout).getBuffer()).buffer;
}
