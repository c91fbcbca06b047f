import { Component, type ReactNode } from "react";

interface UnreadableProps {
  fallback: ReactNode;
  children: ReactNode;
}

/** A program can spoil its own trace, and that must not take the editor down with the steps. */
export class IfUnreadable extends Component<UnreadableProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}
