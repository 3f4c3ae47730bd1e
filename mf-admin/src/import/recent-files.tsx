import { type ImportJob, isUnderWay } from "@poshak/admin-contracts/import-jobs";
import { formatDateTime } from "poshak/shared/text/date";
import { type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { counted } from "../kit/counted";
import { Muted, Panel } from "../kit/layout";
import { usePolling } from "../kit/use-polling";
import { fetchJobs, jobPath } from "./calls";
import styles from "./import.module.css";
import { savedSoFar } from "./saved-so-far";

const POLL_MS = 2_000;

/** A file that never arrived whole, or was refused, has nothing to come back to. */
const OUTCOMES: Partial<Record<ImportJob["state"], (job: ImportJob) => string>> = {
  checking: () => "Being checked",
  unchecked: () => "The check stopped",
  checked: () => "Checked, but not imported",
  running: (job) => `Being imported: ${savedSoFar(job)}`,
  stopped: (job) => `Stopped after ${savedSoFar(job)}`,
  done: ({ total }) => `${counted(total, "product")} imported`,
};

/** Everyone's files, so that a closed tab or a colleague's import can be found. */
export function RecentFiles({ jobs }: { jobs: ImportJob[] }): ReactNode {
  const [latest, setLatest] = useState(jobs);
  usePolling(async () => {
    if (latest.some(isUnderWay)) setLatest(await fetchJobs());
  }, POLL_MS);
  const shown = latest.filter(({ state }) => state in OUTCOMES);
  if (shown.length === 0) return null;
  return (
    <Panel title="Recent files">
      <ul className={styles.differences}>
        {shown.map((job) => (
          <li key={job.id}>
            <div>
              <Link to={jobPath(job.id)} className={styles.fileLink}>
                {job.fileName}
              </Link>
              <Muted>{`${job.actor} · ${formatDateTime(job.updatedAt, "en")}`}</Muted>
            </div>
            <p>{OUTCOMES[job.state]?.(job)}</p>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
