import { ActionIcon, Box, Text, VisuallyHidden } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconChevronLeft, IconChevronRight, IconFileAlert } from '@tabler/icons-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { Empty, Loading } from '../states.tsx';
import type { DrawnPage, Pdf } from './pdf.ts';
import { Zoomable } from './zoomable.tsx';
import classes from './viewer.module.css';

/** Loaded here, so that a browser which cannot run it still has the viewer's Share and Download. */
const library = (): Promise<typeof import('./pdf.ts')> => import('./pdf.ts');

const FILE_FAULTS: Record<string, string> = {
  PasswordException: 'It needs a password.',
  InvalidPDFException: 'The file is damaged.',
};

function usePdfPage(blob: Blob, number: number): { count?: number; page?: DrawnPage; fault?: Error } {
  const [pdf, setPdf] = useState<Pdf>();
  const [page, setPage] = useState<DrawnPage>();
  const [fault, setFault] = useState<Error>();

  useEffect(() => {
    const loading = Promise.all([library(), blob.arrayBuffer()]).then(([{ openPdf }, data]) => openPdf(data));
    loading.then((task) => task.promise).then(setPdf, setFault);
    return () => void loading.then((task) => task.destroy()).catch(() => {});
  }, [blob]);

  useEffect(() => {
    let wanted = true;
    if (pdf)
      library()
        .then(({ drawPage }) => drawPage(pdf, number))
        .then(
          (drawn) => wanted && setPage(drawn),
          (error: Error) => wanted && setFault(error),
        );
    return () => void (wanted = false);
  }, [pdf, number]);

  return { count: pdf?.numPages, page, fault };
}

/** Android's Chrome cannot show a PDF by itself, so the pages are drawn here. */
export function PdfPages({ blob }: { blob: Blob }): ReactNode {
  const [number, setNumber] = useState(1);
  const { count = 1, page, fault } = usePdfPage(blob, number);
  const turn = (by: number): void => setNumber(Math.min(Math.max(number + by, 1), count));
  useHotkeys([
    ['ArrowLeft', () => turn(-1)],
    ['ArrowRight', () => turn(1)],
  ]);

  if (fault)
    return (
      <Box className={classes.stage} px="md" mb={12}>
        <Empty icon={IconFileAlert} title="This PDF cannot be shown">
          {FILE_FAULTS[fault.name] ??
            `The viewer failed in this browser, which may need updating (${fault.message}).`}{' '}
          Share or download the file to try another app.
        </Empty>
      </Box>
    );

  const show = (holder: HTMLElement | null): void => {
    page?.canvas.classList.add(classes.fit ?? '');
    if (page) holder?.replaceChildren(page.canvas);
  };
  const tools = (
    <>
      <ActionIcon
        variant="default"
        size={44}
        aria-label="Previous page"
        disabled={number === 1}
        onClick={() => turn(-1)}
      >
        <IconChevronLeft />
      </ActionIcon>
      <Text size="sm" ta="center" miw={110} aria-live="polite">
        {page && `Page ${number} of ${count}`}
      </Text>
      <ActionIcon
        variant="default"
        size={44}
        aria-label="Next page"
        disabled={number === count}
        onClick={() => turn(1)}
      >
        <IconChevronRight />
      </ActionIcon>
    </>
  );

  return (
    <Zoomable tools={tools}>
      {page ? <div ref={show} style={{ display: 'contents' }} /> : <Loading />}
      <VisuallyHidden>{page?.text}</VisuallyHidden>
    </Zoomable>
  );
}
