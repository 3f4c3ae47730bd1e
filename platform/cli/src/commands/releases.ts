import {
  healthSchema,
  issuedTokenSchema,
  keptSchema,
  statusSchema,
  tokenNameSchema,
} from "@poshak/gateway/deploy/contract";
import { type Command, InvalidArgumentError, Option } from "commander";
import { addAutoPromoteOptions } from "../releases/auto-promote";
import { callShop } from "../releases/call-shop";
import { change, deployBuilds } from "../releases/deploy-builds";
import { describeErrors, describeKept, describeStatus } from "../releases/describe";
import { parseReleaseId } from "../releases/find-releases";
import { addAssignment, runSettings } from "../releases/part-settings";

/** These reach a running shop at `SHOP_URL`, with `DEPLOY_TOKEN`. */
export function addReleaseCommands(program: Command): void {
  const deploy = program
    .command("deploy")
    .description("upload builds, gate them, and make them live together")
    .argument(
      "[dir...]",
      "a build folder such as dist, or a kept release as NAME@ID; --preview without one shows the live shop",
    )
    .option("--canary <percent>", "go live for this share of visitors only", parsePercent)
    .option(
      "--verify [command]",
      "go live only if QA's journeys, or this command, pass in a preview",
    )
    .addOption(new Option("--preview", "print a preview link and stop").conflicts("canary"))
    .option("--set <name=value>", "change one of the remote's settings with it", addAssignment)
    .option("--commit <commit>", "record this commit with it (default: the folder's, from git)")
    .option("-m, --message <text>", "record a line about it")
    .action(deployBuilds);
  addAutoPromoteOptions(deploy);

  program
    .command("promote")
    .description("make a part's canary live for everyone")
    .argument("<name>", "the shell or a remote")
    .action((part: string) => change("/promotions", { part }));

  program
    .command("rollback")
    .description("end a part's canary, return it to the release before, or undo its removal")
    .argument("<name>", "the shell or a remote")
    .action((part: string) => change("/rollbacks", { part }));

  program
    .command("remove")
    .description("take remotes out of the shop; rollback brings one back")
    .argument("<name...>", "a remote")
    .action((parts: string[]) => change("/removals", { parts }));

  program
    .command("releases")
    .description("list what is live, with its errors and history")
    .argument(
      "[name]",
      "list this part's kept releases instead, or as NAME@ID, one release's errors",
    )
    .option("--json", "print JSON")
    .action(listReleases);

  program
    .command("settings")
    .description("list a remote's public settings in this shop, or change them")
    .argument("<name>", "a remote")
    .argument("[name=value...]", "the values to set", addAssignment)
    .option("--reset <name...>", "return these to their defaults")
    .option("--json", "print JSON")
    .action(runSettings);

  addTokenCommands(program.command("token").description("manage deploy tokens for single parts"));
}

async function listReleases(part: string | undefined, { json }: { json?: boolean }): Promise<void> {
  const print = <Reply>(reply: Reply, describe: (reply: Reply) => string): void =>
    console.log(json ? JSON.stringify(reply, null, 2) : describe(reply));
  const id = parseReleaseId(part ?? "");
  if (part === undefined) {
    print(await callShop({ method: "GET", path: "/status" }, statusSchema), describeStatus);
  } else if (id) {
    const path = `/health?${new URLSearchParams({ ...id })}`;
    const health = await callShop({ method: "GET", path }, healthSchema);
    print(health, (reply) => describeErrors(id.part, reply));
  } else {
    const path = `/kept?${new URLSearchParams({ part })}`;
    print(await callShop({ method: "GET", path }, keptSchema), describeKept);
  }
}

function addTokenCommands(token: Command): void {
  token
    .command("add")
    .description("print a new token that ships one part only")
    .argument("<part>", "the shell or a remote")
    .option("--name <name>", "its name in the history (default: the part's)")
    .action(async (part: string, { name = part }: { name?: string }) => {
      const body = { name, part };
      console.log(
        (await callShop({ method: "POST", path: "/tokens", body }, issuedTokenSchema)).token,
      );
    });

  token
    .command("remove")
    .description("revoke a token")
    .argument("<name>", "as `poshak releases` lists it")
    .action(async (name: string) => {
      const path = `/tokens/${encodeURIComponent(name)}`;
      await callShop({ method: "DELETE", path }, tokenNameSchema);
      console.log(`The token ${name} no longer works.`);
    });
}

function parsePercent(text: string): number {
  const percent = Number(/^(\d+)%?$/.exec(text)?.[1]);
  if (percent >= 1 && percent <= 100) return percent;
  throw new InvalidArgumentError("Give a whole number from 1 to 100.");
}
