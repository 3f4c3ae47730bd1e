import { outputOf } from "../poshak";
import { type Answer, readSheet } from "./client";
import type { OpenShop } from "./open-pinned";
import type { Answers } from "./recording";

/** A question is `GET /path`, or a `poshak …` command that prints a sheet. */
export async function ask(open: OpenShop, questions: string[]): Promise<Answers> {
  const answers: Answers = {};
  for (const question of questions) answers[question] = await answer(open, question);
  return answers;
}

/** Sends every keyed request again. */
export async function repeat({ client, pinned }: OpenShop): Promise<Answers> {
  const answers: Answers = {};
  for (const [name, request] of Object.entries(pinned.keyedRequests)) {
    answers[name] = await client.send(request);
  }
  return answers;
}

async function answer({ shop, client }: OpenShop, question: string): Promise<Answer> {
  const [first, ...words] = question.split(" ");
  if (first === "GET") return client.send({ method: "GET", path: words.join(" ") });
  return { status: 0, body: readSheet(await outputOf(shop.poshak(words))) };
}
