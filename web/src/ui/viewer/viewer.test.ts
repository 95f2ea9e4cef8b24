// @vitest-environment happy-dom
import { MantineProvider } from '@mantine/core';
import { cleanup, fireEvent, render, screen, waitFor, within } from '@testing-library/react';
import { createElement } from 'react';
import { afterEach, expect, test, vi } from 'vitest';
import { Overlays } from '../overlays.tsx';
import { Viewer } from './viewer.tsx';

const PATIENTLY = { timeout: 60_000 };

afterEach(() => {
  cleanup();
  vi.unstubAllGlobals();
});

async function showFile(warning?: string) {
  const share = vi.fn<Navigator['share']>().mockResolvedValue();
  vi.stubGlobal('navigator', { userAgent: navigator.userAgent, share, canShare: () => true });
  const upload = { path: '', fileName: 'notes.txt', mediaType: 'text/plain', sha256: 'a', sizeBytes: 5 };
  const load = async () => new Blob(['notes']);
  const viewer = createElement(Viewer, { title: 'Notes', warning, upload, load, onClose() {} });
  render(createElement(MantineProvider, { env: 'test' }, viewer, createElement(Overlays)));
  const button = screen.getByRole<HTMLButtonElement>('button', { name: 'Share' });
  await waitFor(() => expect(button.disabled).toBe(false), PATIENTLY);
  return { share, tapShare: () => fireEvent.click(button) };
}

test('a file is shared alone, since iOS would send a title as a second item', async () => {
  const { share, tapShare } = await showFile();
  tapShare();
  expect(share.mock.calls).toEqual([[{ files: [expect.objectContaining({ name: 'notes.txt' })] }]]);
});

test('a file with a warning is shared only once that is confirmed', async () => {
  const { share, tapShare } = await showFile('This is void.');
  const reply = async (name: string) => {
    tapShare();
    expect(share).not.toHaveBeenCalled();
    const question = await screen.findByRole('dialog', { name: 'Share this anyway?' }, PATIENTLY);
    expect(question.textContent).toContain('This is void.');
    fireEvent.click(within(question).getByRole('button', { name }));
    await waitFor(() => expect(question.isConnected).toBe(false), PATIENTLY);
  };
  await reply('Cancel');
  await reply('Share anyway');
  expect(share).toHaveBeenCalledOnce();
});
