import { usePage } from "poshak/shared/runtime/page-context";
import { ErrorState } from "poshak/shared/ui/error-state";
import { Spinner } from "poshak/shared/ui/spinner";
import { type ReactNode, useEffect } from "react";
import { markLive } from "../early/live-areas";
import { signal } from "../early/signals";
import { useMessages } from "../messages/use-messages";
import type { Area } from "../screen/screen";
import styles from "./area-fallbacks.module.css";
import { useAreaHost } from "./area-host";
import { RetryNotice } from "./retry-notice";

const isPage = ({ folder }: Area): boolean => folder.startsWith("pages/");

export function AreaPlaceholder({ area }: { area: Area }): ReactNode {
  const { host: text } = useMessages();
  const html = useAreaHost().serverHtml(area);
  return html ? (
    <ServerHtml html={html} />
  ) : (
    <Spinner className={styles.reserved} label={text.loading} />
  );
}

/** What the server drew stays readable, with a notice. With nothing to keep, the area says so. */
export function AreaFailure({ area }: { area: Area }): ReactNode {
  const { host: text } = useMessages();
  const { shop, reload } = usePage();
  const html = useAreaHost().serverHtml(area);
  const retry = (): Promise<void> => reload();
  useEffect(() => {
    markLive("failure");
    signal("area-failed");
  }, []);

  if (html) {
    return (
      <>
        <RetryNotice text={text.staleNotice} onRetry={retry} />
        <ServerHtml html={html} />
      </>
    );
  }
  return (
    <div className={styles.reserved} data-area="failure" data-part="shell">
      {isPage(area) && <title>{`${text.failedTitle} | ${shop.name}`}</title>}
      <ErrorState
        heading={isPage(area) ? "h1" : "h2"}
        title={text.failedTitle}
        text={text.failedText}
        retryLabel={text.retry}
        onRetry={retry}
      />
    </div>
  );
}

export function ServerHtml({ html }: { html: string }): ReactNode {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: this page's own markup, put back as it was
  return <div dangerouslySetInnerHTML={{ __html: html }} />;
}
