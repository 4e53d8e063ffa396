import { RotateCw } from 'lucide-react';
import { Component, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { EmptyState } from '../ui/empty-state.tsx';

interface Props {
  /** When this changes, the children get another try. */
  resetOn: string;
  children: ReactNode;
}

/** Catches a screen that failed to render, or whose script is gone because Ullage was upgraded. */
export class CrashBoundary extends Component<Props, { crashed: boolean }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override componentDidUpdate({ resetOn }: Props) {
    if (this.state.crashed && resetOn !== this.props.resetOn) this.setState({ crashed: false });
  }

  override render() {
    if (!this.state.crashed) return this.props.children;
    const reload = <Button onClick={() => location.reload()}>Reload</Button>;
    return (
      <EmptyState icon={RotateCw} title="This screen could not be shown" action={reload}>
        Your drafts are kept. Reload to carry on.
      </EmptyState>
    );
  }
}
