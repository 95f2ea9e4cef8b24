import { isSigned, SIGNATURE_BOX } from '../records/document.ts';
import type { DocumentRecord, Signature } from '../records/document.ts';
import { formatDay } from '../rules/days.ts';
import { COLOURS, fact, grid, lines, together, words } from './blocks.ts';
import type { Block, Line } from './pdf.ts';

const SCALE = 0.24;

function drawn({ strokes, typed }: Signature): Block {
  if (typed) {
    const note = words('Signed by typing their name', { fontSize: 7.5, color: COLOURS.quiet });
    return { stack: [words(typed, { fontSize: 16, italics: true }), note], margin: [0, 14, 0, 14] };
  }
  const line = (points: number[][], lineColor: string): Line => ({
    type: 'polyline',
    points: points.map(([x = 0, y = 0]) => ({ x: x * SCALE, y: y * SCALE })),
    lineWidth: 1,
    lineColor,
    lineCap: 'round',
    lineJoin: 'round',
  });
  // Unseen, it gives every signature the same height.
  const strut = line(
    [
      [0, 0],
      [0, SIGNATURE_BOX.height],
    ],
    'white',
  );
  // A lone point draws nothing, so the dot of an i is a line to itself.
  const inked = strokes.map((stroke) =>
    line(stroke.length === 1 ? [...stroke, ...stroke] : stroke, COLOURS.ink),
  );
  return { canvas: [strut, ...inked] };
}

function signedBy(role: string, name: string, signature: Signature): Block[] {
  return [fact(role, name, { bold: true }), ...(isSigned(signature) ? [drawn(signature)] : [])];
}

/** Who signed, under the statement that they put their names to. */
export function signatures(record: DocumentRecord, statement: string, customerRole: string): Block {
  const { firm, engineer, customerSignature, whyUnsigned } = record;
  const registration = lines(
    firm.gasSafeNumber && `Gas Safe registration number ${firm.gasSafeNumber}`,
    engineer.gasSafeCardNumber && `Gas Safe ID card number ${engineer.gasSafeCardNumber}`,
  );
  const customer = isSigned(customerSignature)
    ? [...signedBy(customerRole, record.signerName, customerSignature), words(formatDay(record.date))]
    : [fact(customerRole, whyUnsigned ? `Not signed: ${whyUnsigned}` : 'Not signed')];
  const engineers = [...signedBy('Engineer', engineer.name, record.engineerSignature), words(registration)];
  return together(
    words(statement, { margin: [0, 0, 0, 6] }),
    grid([1, 1], [[{ stack: engineers }, { stack: customer }]]),
  );
}
