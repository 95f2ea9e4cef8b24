import { Box, Text } from '@mantine/core';
import { useHotkeys } from '@mantine/hooks';
import { IconFileAlert, IconFileSearch } from '@tabler/icons-react';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Empty, Loading } from '../states.tsx';
import { FindBar } from './find-bar.tsx';
import { Pager } from './pager.tsx';
import { Tool, Tools } from './tools.tsx';
import { usePdf } from './use-pdf.ts';
import layers from './pdf-layers.module.css';
import classes from './viewer.module.css';

const ZOOM_STEP = 1.5;

const FILE_FAULTS: Record<string, string> = {
  PasswordException: 'It needs a password.',
  InvalidPDFException: 'The file is damaged.',
};

export interface FindBarState {
  isFinding: boolean;
  setFinding: (isFinding: boolean) => void;
}

/** Android's Chrome cannot show a PDF by itself, so the pages are drawn here. */
export function PdfPages({ blob, isFinding, setFinding }: { blob: Blob } & FindBarState): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const { page, pages, finding, failedPage, fault, controls } = usePdf(blob, holder);
  const [mistake, setMistake] = useState<string>();
  const [lastPage, setLastPage] = useState(page);
  if (page !== lastPage) {
    setLastPage(page);
    setMistake(undefined);
  }
  const notice =
    mistake ?? (failedPage === page && 'This page cannot be drawn. Try the file in another app.');

  const startFinding = (): void => {
    // iOS raises its keyboard only for a field that is focused during the tap.
    flushSync(() => setFinding(true));
    field.current?.focus();
    field.current?.select();
  };
  const stopFinding = (): void => {
    controls?.find('');
    setFinding(false);
    holder.current?.focus();
  };
  const turn = (by: number) => (event: KeyboardEvent) => {
    const { current: stage } = holder;
    const pansInstead = stage && event.target === stage && stage.scrollWidth > stage.clientWidth;
    if (!pansInstead) controls?.goTo(page + by);
  };
  useHotkeys([
    ['ArrowLeft', turn(-1), { preventDefault: false }],
    ['ArrowRight', turn(1), { preventDefault: false }],
  ]);
  useHotkeys(controls ? [['mod+F', startFinding]] : [], []);
  useHotkeys(isFinding ? [['Escape', stopFinding]] : [], []);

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

  return (
    <>
      <div className={classes.stage}>
        {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it scrolls, so a keyboard must reach it */}
        <div ref={holder} className={layers.holder} role="document" aria-label="Pages" tabIndex={0}>
          <div className="pdfViewer" />
        </div>
        {!controls && <Loading />}
        {notice && (
          <Text role="alert" size="sm" className={classes.notice}>
            {notice}
          </Text>
        )}
      </div>
      {isFinding && controls && (
        <FindBar field={field} finding={finding} onFind={controls.find} onClose={stopFinding} />
      )}
      <Tools
        onZoomIn={() => controls?.zoomBy(ZOOM_STEP)}
        onZoomOut={() => controls?.zoomBy(1 / ZOOM_STEP)}
        last={
          controls && pages > 1 && <Tool label="Find text" icon={IconFileSearch} onClick={startFinding} />
        }
      >
        {controls && pages > 1 && (
          <Pager page={page} pages={pages} onPage={controls.goTo} onFault={setMistake} />
        )}
      </Tools>
    </>
  );
}
