import type { ReactNode } from 'react';
import { TransformComponent, TransformWrapper } from 'react-zoom-pan-pinch';
import { Tools } from './tools.tsx';
import classes from './viewer.module.css';

const FILL = { width: '100%', height: '100%' };

/** Pinch, double-tap, wheel or buttons. */
export function Zoomable({ children }: { children: ReactNode }): ReactNode {
  return (
    <TransformWrapper maxScale={8} doubleClick={{ mode: 'toggle', step: 1.5 }}>
      {({ zoomIn, zoomOut }) => (
        <>
          <div className={classes.stage}>
            <TransformComponent
              wrapperStyle={FILL}
              contentStyle={{ ...FILL, alignItems: 'center', justifyContent: 'center', flexWrap: 'nowrap' }}
            >
              {children}
            </TransformComponent>
          </div>
          <Tools onZoomIn={() => void zoomIn()} onZoomOut={() => void zoomOut()} />
        </>
      )}
    </TransformWrapper>
  );
}
