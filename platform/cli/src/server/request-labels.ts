import type { Served } from "@poshak/gateway/options";
import type { FastifyReply, FastifyRequest } from "fastify";

declare module "fastify" {
  interface FastifyRequest {
    /** Set by the gateway for a page or a release's file. */
    served: Served | null;
  }
}

/** Each has few possible values, and none comes from what a visitor typed. */
export interface RequestLabels {
  method: string;
  route: string;
  /** The shell or the remote that owns the page or the file. Empty for the API. */
  remote: string;
  status: number;
}

export function labelsOf(request: FastifyRequest, reply: FastifyReply): RequestLabels {
  return {
    method: request.method,
    route: request.served?.route ?? request.routeOptions.url ?? "",
    remote: request.served?.part ?? "",
    status: reply.statusCode,
  };
}
