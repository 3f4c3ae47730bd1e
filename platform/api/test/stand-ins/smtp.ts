import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { type ParsedMail, simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";

const PASSWORD = "p@ss/word";

export type ReceivedMail = ParsedMail & { recipients: string[]; greeting: string };

const refusal = (responseCode: number, text: string) =>
  Object.assign(new Error(text), { responseCode });

/** A real SMTP server on 127.0.0.1 that wants a password, and misbehaves while `fault` is set. */
export async function startSmtp() {
  const stalls: ((giveUp: () => void) => void)[] = [];
  const server = new SMTPServer({
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onConnect: (_session, done) => done(smtp.fault === "down" ? refusal(421, "Closed") : undefined),
    onAuth: ({ password }, _session, done) =>
      password === PASSWORD && smtp.fault !== "password"
        ? done(null, { user: "shop" })
        : done(refusal(535, "Wrong password")),
    onRcptTo({ address }, _session, done) {
      if (smtp.fault === "relay") return done(refusal(550, "Relay denied"));
      done(address.startsWith("nobody@") ? refusal(550, "5.1.1 No such mailbox") : undefined);
    },
    async onData(stream, { envelope, hostNameAppearsAs: greeting }, done) {
      const mail = await simpleParser(stream);
      if (smtp.fault === "busy") return done(refusal(451, "Try later"));
      smtp.received.push({
        ...mail,
        greeting,
        recipients: envelope.rcptTo.map(({ address }) => address),
      });
      const onStall = stalls.shift();
      if (onStall) onStall(() => done(refusal(421, "Timed out")));
      else done();
    },
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.server.address() as AddressInfo;

  const smtp = {
    settings: {
      SMTP_URL: `smtp://shop:${encodeURIComponent(PASSWORD)}@127.0.0.1:${port}`,
      MAIL_FROM: "orders@shop.example",
    },
    fault: undefined as "down" | "password" | "relay" | "busy" | undefined,
    received: [] as ReceivedMail[],
    to: (address: string): ReceivedMail[] =>
      smtp.received.filter(({ recipients }) => recipients.includes(address)),
    /** Takes the next mail and does not answer. Gives the way to end that with a failure. */
    stallOnce: () => new Promise<() => void>((resolve) => stalls.push(resolve)),
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
  return smtp;
}
