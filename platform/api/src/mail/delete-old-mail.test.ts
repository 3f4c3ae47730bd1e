import { expect, test } from "vitest";
import { startApi } from "../../test/start-api";
import { queueAgain, queueMail } from "./queue-mail";

const DAY = 24 * 60 * 60_000;

test("mail is deleted 90 days after it was last queued, however much there is", async () => {
  const { db, clock, jobs } = await startApi();
  const write = (trx, subject) =>
    queueMail(trx, null, { locale: "en", subject, heading: subject, blocks: [] }, clock.now);
  const subjectsAfter = async (days) => {
    clock.now += days * DAY;
    await jobs.run("delete-old-mail");
    const mails = await db.selectFrom("mails").select("subject").orderBy("id").execute();
    return mails.map(({ subject }) => subject);
  };
  await db.transaction().execute(async (trx) => {
    for (const subject of ["Sent again", ...Array(600).fill("Old")]) await write(trx, subject);
  });

  expect(await subjectsAfter(90)).toHaveLength(601);
  await queueAgain(db, 1, clock.now);
  await write(db, "New");
  expect(await subjectsAfter(1)).toEqual(["Sent again", "New"]);
  expect(await subjectsAfter(90)).toEqual([]);
});
