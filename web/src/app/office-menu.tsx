import { ActionIcon, Drawer, Group, Text } from '@mantine/core';
import type { ElementProps } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconMenu2 } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { Logo } from '../ui/logo.tsx';
import { MenuLinks } from './menu-links.tsx';
import type { MenuState } from './menu-state.ts';

function MenuButton(props: ElementProps<'button', 'color'>): ReactNode {
  return (
    <ActionIcon variant="subtle" color="gray" size={44} aria-label="Menu" {...props}>
      <IconMenu2 />
    </ActionIcon>
  );
}

function MenuDrawer(): ReactNode {
  const [isOpen, { open, close }] = useDisclosure();
  return (
    <>
      <MenuButton aria-haspopup="dialog" onClick={open} />
      <Drawer
        opened={isOpen}
        onClose={close}
        size={250}
        padding="xs"
        title={
          <Group gap="xs" component="span" pl={6}>
            <Logo size={28} />
            <Text span fw={700}>
              Pilotlight
            </Text>
          </Group>
        }
        styles={{
          content: { display: 'flex', flexDirection: 'column', paddingTop: 'env(safe-area-inset-top)' },
          body: { flex: 1, display: 'flex' },
        }}
      >
        <MenuLinks onChoose={close} />
      </Drawer>
    </>
  );
}

/** The menu button. It folds the menu that is beside the page, or opens one over a page with no room for that. */
export function OfficeMenu({ menu }: { menu: MenuState }): ReactNode {
  return menu.fitsBeside ? (
    <MenuButton aria-expanded={!menu.isFolded} onClick={menu.toggle} />
  ) : (
    <MenuDrawer />
  );
}
