import { issuedTokenSchema, statusSchema, tokenNameSchema } from "@poshak/gateway/deploy/contract";
import { type Command, InvalidArgumentError, Option } from "commander";
import { callShop } from "../releases/call-shop";
import { change, deployBuilds } from "../releases/deploy-builds";
import { describeStatus } from "../releases/describe";

/** These reach a running shop at `SHOP_URL`, with `DEPLOY_TOKEN`. */
export function addReleaseCommands(program: Command): void {
  program
    .command("deploy")
    .description("upload builds, gate them, and make them live together")
    .argument("[dir...]", "a build folder, such as dist; --preview without one shows the live shop")
    .option("--canary <percent>", "go live for this share of visitors only", parsePercent)
    .option("--verify <command>", "go live only if this passes, with BASE_URL set to a preview")
    .addOption(new Option("--preview", "print a preview link and stop").conflicts("canary"))
    .action(deployBuilds);

  program
    .command("promote")
    .description("make a part's canary live for everyone")
    .argument("<name>", "the shell or a remote")
    .action((part: string) => change("/promotions", { part }));

  program
    .command("rollback")
    .description("end a part's canary, or return it to the release before")
    .argument("<name>", "the shell or a remote")
    .action((part: string) => change("/rollbacks", { part }));

  program
    .command("releases")
    .description("list what is live, with its errors and history")
    .option("--json", "print JSON")
    .action(async ({ json }: { json?: boolean }) => {
      const status = await callShop({ method: "GET", path: "/status" }, statusSchema);
      console.log(json ? JSON.stringify(status, null, 2) : describeStatus(status));
    });

  addTokenCommands(program.command("token").description("manage deploy tokens for single parts"));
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
