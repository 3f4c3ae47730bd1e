import { previewSchema, statusSchema } from "@poshak/gateway/deploy/contract";
import type { ReleaseId } from "@poshak/gateway/release";
import type { Column } from "poshak/internal/qa/plan";
import { callShop, ShopRefusal } from "../releases/call-shop";

export interface Matrix {
  columns: Column[];
  /** The combinations that the gate refuses because of the candidates, each with its causes. */
  conflicts: string[];
}

/**
 * The candidates beside each release that another part may next give a shopper: the one that a
 * rollback returns to, and its canary. One part differs at a time, so the columns stay few.
 */
export async function planMatrix(candidates: ReleaseId[]): Promise<Matrix> {
  const { parts } = await callShop({ method: "GET", path: "/status" }, statusSchema);
  const others = parts
    .filter(({ name }) => !candidates.some(({ part }) => part === name))
    .flatMap(({ name: part, previous, canary }) => [
      ...(previous ? [{ part, release: previous, role: "previous" }] : []),
      ...(canary ? [{ part, release: canary.release, role: "canary" }] : []),
    ]);

  const matrix: Matrix = { columns: [], conflicts: [] };
  for (const { role, ...other } of others) {
    const name = `${role} ${other.part} (${other.release})`;
    const link = await linkOrRefusal([...candidates, other]);
    if (typeof link === "string") matrix.columns.push({ name, link, swapped: other.part });
    else if (typeof (await linkOrRefusal([other])) === "string") {
      matrix.conflicts.push(`With the ${name}: ${link.message}`);
    } else console.log(`The ${name} is left out, since the gate refuses it in any case.`);
  }
  return matrix;
}

async function linkOrRefusal(releases: ReleaseId[]): Promise<string | ShopRefusal> {
  try {
    const body = { releases };
    return (await callShop({ method: "POST", path: "/previews", body }, previewSchema)).url;
  } catch (error) {
    if (error instanceof ShopRefusal && error.code === "gate") return error;
    throw error;
  }
}
