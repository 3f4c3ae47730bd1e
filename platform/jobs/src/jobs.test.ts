import { beforeEach, expect, test, vi } from "vitest";
import { Jobs } from "./jobs";

beforeEach(() => {
  vi.useFakeTimers();
  return () => vi.useRealTimers();
});

function startJob(work) {
  const logged: string[] = [];
  const jobs = new Jobs({ error: ({ job, err }) => logged.push(`${job}: ${err}`) });
  jobs.add({ name: "sweep", everyMs: 1000, work });
  jobs.start();
  return { jobs, logged };
}

/** Each run lasts until the test ends it. */
function startSlowJob() {
  const runs: (() => void)[] = [];
  return { runs, ...startJob(() => new Promise<void>((end) => runs.push(end))) };
}

test("a job runs at each turn until the runner stops", async () => {
  const work = vi.fn();
  const { jobs } = startJob(work);
  await vi.advanceTimersByTimeAsync(3500);
  await jobs.stop();
  await vi.advanceTimersByTimeAsync(3000);
  expect(work).toHaveBeenCalledTimes(3);
});

test("starting ends only when the jobs that belong to it have run", async () => {
  const ran: string[] = [];
  const jobs = new Jobs({ error: () => {} });
  const slowly = () => new Promise((end) => setTimeout(end, 10)).then(() => ran.push("first"));
  jobs.add({ name: "first", everyMs: 1000, atStart: true, work: slowly });
  jobs.add({ name: "later", everyMs: 1000, work: () => ran.push("later") });
  const started = jobs.start().then(() => ran.push("started"));
  await vi.advanceTimersByTimeAsync(10);
  await started;
  expect(ran).toEqual(["first", "started"]);
});

test("the turns that a slow run covers are skipped, not made up for", async () => {
  const { runs } = startSlowJob();
  await vi.advanceTimersByTimeAsync(5000);
  runs[0]!();
  await vi.advanceTimersByTimeAsync(999);
  expect(runs).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(runs).toHaveLength(2);
});

test("a run that is asked for follows the one under way, and stopping waits for both", async () => {
  const { jobs, runs } = startSlowJob();
  await vi.advanceTimersByTimeAsync(1000);
  jobs.run("sweep");
  const stopped = vi.fn();
  jobs.stop().then(stopped);
  await vi.advanceTimersByTimeAsync(0);
  expect(runs).toHaveLength(1);

  runs[0]!();
  await vi.advanceTimersByTimeAsync(0);
  expect(stopped).not.toHaveBeenCalled();

  runs[1]!();
  await vi.advanceTimersByTimeAsync(0);
  expect(stopped).toHaveBeenCalled();
});

test("a failure is logged when it is new, and the job is tried again", async () => {
  const outcomes = ["down", "down", "full", undefined, "full"];
  const { logged } = startJob(() => {
    const failure = outcomes.shift();
    if (failure) throw new Error(failure);
  });
  await vi.advanceTimersByTimeAsync(5000);
  expect(logged).toEqual(["sweep: Error: down", "sweep: Error: full", "sweep: Error: full"]);
});

test("a name that is unknown, or used twice, is refused", async () => {
  const { jobs } = startJob(vi.fn());
  await expect(jobs.run("mop")).rejects.toThrow('no job named "mop"');
  expect(() => jobs.add({ name: "sweep", everyMs: 1, work() {} })).toThrow("two jobs");
});
