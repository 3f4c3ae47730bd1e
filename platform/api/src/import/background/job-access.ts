import type { Staff } from "@poshak/admin-contracts/staff";
import type { FastifyRequest } from "fastify";
import type { ShopData } from "../../kernel/context";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { findRow, type JobRow } from "./job-rows";

/** An owner's file is closed to other staff whole, since its errors and reports may quote any cell. */
export function mayOpen(row: JobRow, { role }: Pick<Staff, "role">): boolean {
  return role === "owner" || row.withCosts === 0;
}

export function assertMayOpen(row: JobRow, staff: Pick<Staff, "role">): void {
  if (mayOpen(row, staff)) return;
  const message = "This file may hold cost prices, so only an owner can open it.";
  throw new Refusal("owner-only", message, { status: 403 });
}

const ABOUT_A_JOB = /\/(imports|import-jobs)\/:id/;

/** A hook that closes every route about one job, so that a new one is closed too. */
export function guardJobs(shop: ShopData): (request: FastifyRequest) => Promise<void> {
  return async ({ routeOptions, params, staff }) => {
    if (!ABOUT_A_JOB.test(routeOptions.url ?? "")) return;
    assertMayOpen(await findRow(shop, (params as { id: number }).id), staff);
  };
}

/** For a file that has turned out to have no column of costs. */
export async function openToStaff(db: Database, id: number): Promise<void> {
  await db.updateTable("imports").set({ withCosts: 0 }).where("id", "=", id).execute();
}
