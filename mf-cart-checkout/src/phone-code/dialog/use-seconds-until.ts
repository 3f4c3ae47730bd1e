import { useEffect, useState } from "react";

/** Reads the clock at each tick, since timers stand still while the SMS app is in front. */
export function useSecondsUntil(time: number): number {
  const [, tick] = useState(0);
  const seconds = Math.max(0, Math.ceil((time - Date.now()) / 1000));
  const isCounting = seconds > 0;
  useEffect(() => {
    const timer = isCounting ? setInterval(() => tick(Date.now()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [isCounting]);
  return seconds;
}
