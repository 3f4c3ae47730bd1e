import { Pause, Play } from "lucide-react";
import { savesData } from "poshak/shared/page/saves-data";
import { IconButton } from "poshak/shared/ui/icon-button";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { useMessages } from "../messages/use-messages";
import styles from "./looping-video.module.css";

interface LoopingVideoProps {
  src: string;
  className: string | undefined;
}

/** Transparent over the poster until it plays, and not downloaded before then. */
export function LoopingVideo({ src, className }: LoopingVideoProps): ReactElement | null {
  const { hero } = useMessages();
  const video = useRef<HTMLVideoElement>(null);
  const [playing, setPlaying] = useState(false);
  const [failed, setFailed] = useState(false);

  useEffect(() => {
    if (mayAutoplay()) play(video.current);
  }, []);

  if (failed) return null;
  return (
    <>
      <video
        ref={video}
        src={src}
        muted
        loop
        playsInline
        preload="none"
        className={className}
        onPlay={() => setPlaying(true)}
        onPause={() => setPlaying(false)}
        onError={() => setFailed(true)}
      />
      <IconButton
        data-early
        label={playing ? hero.pause : hero.play}
        variant="raised"
        className={styles.control}
        onClick={() => (playing ? video.current?.pause() : play(video.current))}
      >
        {playing ? <Pause size={16} /> : <Play size={16} />}
      </IconButton>
    </>
  );
}

function mayAutoplay(): boolean {
  return !savesData() && !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** A browser that is saving power refuses, which leaves the poster and the Play button. */
function play(video: HTMLVideoElement | null): void {
  video?.play().catch(() => {});
}
