import { PackageSearch } from "lucide-react";
import { usePage } from "poshak/shared/runtime/page-context";
import { EmptyState } from "poshak/shared/ui/empty-state";
import { ErrorState } from "poshak/shared/ui/error-state";
import type { ReactElement, ReactNode } from "react";
import { useMessages } from "../messages/use-messages";

interface MissingOrderProps {
  /** The shop could not be asked, as against not knowing the order. */
  failed: boolean;
  heading?: "h1" | "h2";
  children?: ReactNode;
}

export function MissingOrder({ failed, ...state }: MissingOrderProps): ReactElement {
  const t = useMessages();
  const { reload } = usePage();
  return failed ? (
    <ErrorState
      heading={state.heading}
      title={t.failed}
      text={t.failedText}
      retryLabel={t.retry}
      onRetry={reload}
    />
  ) : (
    <EmptyState
      role="alert"
      icon={<PackageSearch />}
      title={t.notFound}
      text={t.notFoundText}
      {...state}
    />
  );
}
