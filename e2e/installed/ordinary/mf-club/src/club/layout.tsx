import { bus } from "poshak/shared/runtime/bus";
import { session } from "poshak/shared/runtime/session";
import { useEffect, useState } from "react";
import { generatePath, Link, Outlet, useMatch } from "react-router-dom";
import { merge, NEVER, scan, startWith } from "rxjs";
import { skip, takeUntil } from "rxjs/operators";

declare const CLUB_NAME: string;

// The bus's observable is first piped through operators, and then given to one.
const logouts = bus.on("logged-out");
const told = logouts.pipe(
  scan((count) => count + 1, 0),
  takeUntil(merge(logouts, NEVER).pipe(skip(2))),
  startWith(0),
);

export function Layout() {
  const [stamps, setStamps] = useState(0);
  const [heard, setHeard] = useState<number>();
  const reward = useMatch("/club/:tier/rewards/:id");
  useEffect(() => {
    const subscription = told.subscribe(setHeard);
    return () => subscription.unsubscribe();
  }, []);
  return (
    <>
      <h1>{reward ? `${CLUB_NAME}: ${reward.params.id}` : CLUB_NAME}</h1>
      <Link to={generatePath("rewards/:id", { id: "tea" })}>Tea</Link>
      <button type="button" onClick={() => setStamps(stamps + 1)}>
        Stamp
      </button>
      <button type="button" onClick={() => session.logout()}>
        Leave
      </button>
      <p>{`Logouts heard: ${heard}`}</p>
      <Outlet context={stamps} />
    </>
  );
}
