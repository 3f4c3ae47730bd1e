import { type RefObject, useEffect, useRef, useState } from "react";
import type Swiper from "swiper";
import type { Position } from "./start-swiper";

interface SwiperHandle {
  viewport: RefObject<HTMLDivElement | null>;
  position: Position;
  /** Waits for Swiper if it is still on its way, so that no tap is lost. */
  command(act: (swiper: Swiper) => void): void;
}

/** Fetches Swiper after hydration. If it never arrives, the slides still scroll by themselves. */
export function useSwiper(count: number, isPlaying: boolean): SwiperHandle {
  const viewport = useRef<HTMLDivElement>(null);
  const starting = useRef<Promise<Swiper | undefined>>(undefined);
  const [position, setPosition] = useState<Position>({ current: 0, stops: count });

  useEffect(() => {
    const started = import("./start-swiper").then(
      ({ startSwiper }) =>
        viewport.current ? startSwiper(viewport.current, count, setPosition) : undefined,
      () => undefined,
    );
    starting.current = started;
    return () => void started.then((swiper) => swiper?.destroy());
  }, [count]);

  useEffect(() => {
    starting.current?.then((swiper) => swiper?.autoplay?.[isPlaying ? "start" : "stop"]());
  }, [isPlaying]);

  function command(act: (swiper: Swiper) => void): void {
    starting.current?.then((swiper) => swiper && !swiper.destroyed && act(swiper));
  }
  return { viewport, position, command };
}
