import { createdSchema } from "@poshak/admin-contracts/groups";
import { adminCall } from "./admin-call";
import { useAdding } from "./use-adding";

/** Saves a form over a row that a `PUT` replaces whole. Without an id, it adds the row. */
export function useSaveRow(path: string, id?: number): (body: object) => Promise<unknown> {
  const adding = useAdding<object, { id: number }>();
  return (body) => {
    const replace = (row: { id: number }): Promise<unknown> =>
      adminCall({ method: "PUT", path: `${path}/${row.id}`, body });
    if (id !== undefined) return replace({ id });
    return adding(body, {
      add: (sent, headers) =>
        adminCall({ method: "POST", path, body: sent, headers }, createdSchema),
      correct: replace,
    });
  };
}
