import { Component } from 'react';
import type { ReactNode } from 'react';
import { WhenLoaded } from './lazy.ts';

/** Holds a lazily loaded extra. If its script cannot be fetched, the page carries on without it. */
export class Optional extends Component<{ children: ReactNode }, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    return this.state.failed ? null : <WhenLoaded>{this.props.children}</WhenLoaded>;
  }
}
