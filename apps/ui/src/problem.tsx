import { Component, type ReactNode } from 'react';

export function Problem({ text }: { text?: string }): ReactNode {
  return (
    text && (
      <div role="alert" className="alert alert-danger py-2 my-2 plain">
        {text}
      </div>
    )
  );
}

/** A peer's malformed schema or card must not blank the page. */
export class Contained extends Component<{ children: ReactNode }, { error?: Error }> {
  state: { error?: Error } = {};

  static getDerivedStateFromError(error: Error): { error: Error } {
    return { error };
  }

  render(): ReactNode {
    return this.state.error ? (
      <Problem text={`This cannot be shown: ${this.state.error.message}`} />
    ) : (
      this.props.children
    );
  }
}
