import { adminCall } from "../kit/admin-call";
import { moved } from "../kit/move-buttons";
import { useAction } from "../kit/use-action";

/** Saves each move at once. A tap is ignored while the list on screen is about to be replaced. */
export function useReorder(
  path: string,
  rows: { id: number }[],
): (from: number, to: number) => void {
  const { run, busy } = useAction();
  return (from, to) => {
    const ids = moved(rows, from, to).map((row) => row.id);
    if (!busy) run(() => adminCall({ method: "PUT", path, body: { ids } }));
  };
}
