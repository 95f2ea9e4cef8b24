import { Title } from '@mantine/core';
import { useId } from 'react';
import type { ReactNode } from 'react';
import classes from './slim-card.module.css';

/** A card of one line: its title, and a button that unfolds it. Anything else goes beneath. */
export function SlimCard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <section aria-labelledby={id} className={classes.card}>
      <Title order={2} fz="md" id={id}>
        {title}
      </Title>
      {children}
    </section>
  );
}
