import { CloudOff } from "lucide-react";
import { type ReactElement, useTransition } from "react";
import { Button } from "./button";
import { EmptyState, type EmptyStateProps } from "./empty-state";

interface ErrorStateProps extends Omit<EmptyStateProps, "icon" | "role" | "children"> {
  retryLabel: string;
  /** The button is busy until a returned promise settles. It must not reject. */
  onRetry(): unknown;
}

export function ErrorState({ retryLabel, onRetry, ...state }: ErrorStateProps): ReactElement {
  const [retrying, startRetry] = useTransition();
  const retry = (): void => {
    const attempt = onRetry();
    startRetry(async () => void (await attempt));
  };
  return (
    <EmptyState role="alert" icon={<CloudOff />} {...state}>
      <Button variant="secondary" busy={retrying} onClick={retry} data-early>
        {retryLabel}
      </Button>
    </EmptyState>
  );
}
