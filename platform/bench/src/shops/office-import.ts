import { setTimeout } from "node:timers/promises";
import {
  countPieces,
  type ImportJob,
  isUnderWay,
  PIECE_BYTES,
} from "@poshak/admin-contracts/import-jobs";
import type { LocalShop } from "@poshak/e2e/local-shop";

const JOBS = "import-jobs";
const POLL_MS = 500;

/** Makes the back office's calls: the upload, the check, the preview, the import and its report. */
export async function importFromOffice(
  shop: LocalShop,
  staff: Record<string, string>,
  file: Buffer,
): Promise<ImportJob> {
  async function call(method: string, path: string, body?: object): Promise<Response> {
    const isJson = body && !(body instanceof FormData);
    const reply = await fetch(`${shop.url}/api/v1/admin/${path}`, {
      method,
      headers: { ...staff, ...(isJson && { "content-type": "application/json" }) },
      body: isJson ? JSON.stringify(body) : body,
    });
    if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${await reply.text()}`);
    return reply;
  }
  async function follow(started: Promise<Response>, end: string): Promise<ImportJob> {
    let job = (await (await started).json()) as ImportJob;
    while (isUnderWay(job)) {
      await setTimeout(POLL_MS);
      job = (await (await call("GET", `${JOBS}/${job.id}`)).json()) as ImportJob;
    }
    if (job.state !== end) throw new Error(`The file ended as ${JSON.stringify(job)}.`);
    return job;
  }

  const announced = call("POST", JOBS, { fileName: "catalogue", bytes: file.length });
  const { id } = await follow(announced, "uploading");
  for (let index = 0; index < countPieces(file.length); index++) {
    const piece = file.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES);
    const form = new FormData();
    form.set("file", new Blob([new Uint8Array(piece)]));
    await call("PUT", `${JOBS}/${id}/pieces/${index}`, form);
  }
  await follow(call("POST", `${JOBS}/${id}/check`), "checked");
  await (await call("GET", `${JOBS}/${id}/preview`)).arrayBuffer();
  const job = await follow(call("POST", `${JOBS}/${id}/start`, {}), "done");
  await (await call("GET", `imports/${id}/report`)).arrayBuffer();
  return job;
}
