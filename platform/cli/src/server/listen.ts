import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import type { Settings } from "../settings";

/** Starts listening, and resolves to an address that a browser on this machine can open. */
export async function listen(app: FastifyInstance, { HOST, PORT }: Settings): Promise<string> {
  await app.ready();
  try {
    await app.listen({ host: HOST, port: PORT });
  } catch (cause) {
    const { code, message } = cause as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new Error(`PORT ${PORT} is already in use.`, { cause });
    throw new Error(`Cannot listen on HOST ${HOST}, PORT ${PORT}: ${message}`, { cause });
  }
  const { address, port, family } = app.server.address() as AddressInfo;
  if (address === "0.0.0.0" || address === "::") return `http://localhost:${port}`;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}
