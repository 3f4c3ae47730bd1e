import { Notice } from "poshak/shared/ui/notice";
import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from "react";
import styles from "./scan.module.css";

/** The browser's own reader, which TypeScript does not describe. */
declare const BarcodeDetector: new (options: {
  formats: string[];
}) => { detect(video: HTMLVideoElement): Promise<{ rawValue: string }[]> };

const LOOK_EVERY_MS = 150;

/** A code that stays in view is read once. It counts again after this long out of view. */
const FORGET_AFTER_MS = 3000;

/** Chrome on Android has the reader, over HTTPS. */
export function hasCamera(): boolean {
  return "BarcodeDetector" in window && "mediaDevices" in navigator;
}

interface CameraProps {
  /** While a dialog is open, what comes into view is not meant. */
  isPaused: boolean;
  onCode(code: string): void;
}

/** Reads barcodes for as long as it is rendered. */
export function Camera({ isPaused, onCode }: CameraProps): ReactElement {
  const video = useRef<HTMLVideoElement>(null);
  const lastSeen = useRef(new Map<string, number>());
  const [hasFailed, setFailed] = useState(false);

  const see = useEffectEvent((code: string) => {
    const isNew = performance.now() - (lastSeen.current.get(code) ?? -Infinity) > FORGET_AFTER_MS;
    lastSeen.current.set(code, performance.now());
    if (isNew && !isPaused) onCode(code);
  });

  useEffect(() => {
    const leaving = new AbortController();
    if (video.current) {
      watch(video.current, leaving.signal, see).catch(() => setFailed(!leaving.signal.aborted));
    }
    return () => leaving.abort();
  }, []);

  if (hasFailed) {
    return (
      <Notice tone="warning" role="alert">
        The camera could not be used. Allow it in the browser's settings for this site, or type the
        code.
      </Notice>
    );
  }
  return <video ref={video} muted playsInline aria-label="Camera" className={styles.camera} />;
}

async function watch(
  video: HTMLVideoElement,
  signal: AbortSignal,
  see: (code: string) => void,
): Promise<void> {
  const detector = new BarcodeDetector({ formats: ["code_128"] });
  const wanted = { facingMode: "environment", width: { ideal: 1280 } };
  const stream = await navigator.mediaDevices.getUserMedia({ video: wanted });
  try {
    video.srcObject = stream;
    await video.play();
    while (!signal.aborted) {
      // With two labels in view, nobody can say which is meant.
      const [only, another] = await detector.detect(video);
      if (only && !another && !signal.aborted) see(only.rawValue);
      await new Promise((resolve) => setTimeout(resolve, LOOK_EVERY_MS));
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
