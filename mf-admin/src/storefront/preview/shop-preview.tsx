import { FRAMED_VIEW } from "poshak/internal/federation/release-path";
import { Button } from "poshak/shared/ui/button";
import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { type Device, frameStyle } from "./devices";
import { framedAddress, shopPage } from "./frame-address";
import styles from "./preview.module.css";
import { PreviewTools } from "./preview-tools";
import { useSize } from "./use-size";
import { openInFrame, watchFrame } from "./watch-frame";

/** The real shop in a frame, as it is in one view: the draft, or a version. */
export function ShopPreview({ view }: { view: string }): ReactElement {
  const stage = useRef<HTMLDivElement>(null);
  const frame = useRef<HTMLIFrameElement>(null);
  const room = useSize(stage);
  const [device, setDevice] = useState<Device>(innerWidth < 768 ? "phone" : "desktop");
  const [first] = useState(() => shopPage(new URL(location.href).searchParams.get("path") ?? ""));
  const [page, setPage] = useState(first);
  const [isLost, setLost] = useState(false);

  useEffect(() => {
    if (!frame.current) return;
    return watchFrame(frame.current, view, (moved) => {
      setLost(moved === undefined);
      if (moved === undefined) return;
      setPage(moved);
      rememberPage(moved);
    });
  }, [view]);

  function open(address: string): void {
    if (frame.current) openInFrame(frame.current, address, view);
  }

  return (
    <>
      <PreviewTools device={device} page={page} onDevice={setDevice} onOpen={open} />
      <div ref={stage} className={styles.stage}>
        <iframe
          ref={frame}
          title="Your shop"
          src={framedAddress(first, view)}
          {...{ [`data-${FRAMED_VIEW}`]: view }}
          className={styles.frame}
          style={frameStyle(device, room)}
        />
        {isLost && (
          <Notice tone="warning" role="alert" className={styles.notice}>
            That page could not be shown here.{" "}
            <Button variant="secondary" size="small" onClick={() => open(page)}>
              Back to the preview
            </Button>
          </Notice>
        )}
      </div>
    </>
  );
}

/** For a reload. It goes round the router, which would take it for a move of the back office. */
function rememberPage(page: string): void {
  const url = new URL(location.href);
  url.searchParams.set("path", page);
  history.replaceState(history.state, "", url);
}
