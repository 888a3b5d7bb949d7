// What a reverse proxy tells us, and what it needs to be told.
import type { IncomingMessage } from "node:http";
import { isIPv4, isIPv6 } from "node:net";
import type { Plugin } from "graphql-yoga";

const IPV6_GROUPS = 8;
/** The last 32 bits are an IPv4 caller's: on a socket that takes both kinds, or through NAT64. */
const IPV4_PREFIXES = ["0:0:0:0:0:ffff", "64:ff9b:0:0:0:0"];

function groupsOf(ipv6: string): string[] {
  // A URL spells an address in one way only: in lower case, with no dots and no leading zeros.
  const halves = new URL(`http://[${ipv6.split("%")[0]}]`).hostname.slice(1, -1).split("::");
  const [head = [], tail = []] = halves.map((half) => (half === "" ? [] : half.split(":")));
  return [...head, ...Array<string>(IPV6_GROUPS - head.length - tail.length).fill("0"), ...tail];
}

/** An IPv4 address, or the /64 of an IPv6 one, since a single machine may use all of that. Any port is left out. */
function networkOf(text = ""): string | undefined {
  const address = isIPv6(text) ? text : text.replace(/:\d+$/, "").replace(/^\[(.*)\]$/, "$1");
  if (isIPv4(address)) return address;
  if (!isIPv6(address)) return undefined;
  const groups = groupsOf(address);
  if (!IPV4_PREFIXES.includes(groups.slice(0, 6).join(":"))) return `${groups.slice(0, 4).join(":")}::/64`;
  const numbers = groups.slice(6).map((group) => Number.parseInt(group, 16));
  return numbers.flatMap((number) => [number >> 8, number & 0xff]).join(".");
}

function entriesOf(header: string | string[] | undefined): string[] {
  return `${header ?? ""}`.split(",").map((entry) => entry.trim());
}

/** Whom a request without a key counts against. */
export function callerNetwork({ headers, socket }: IncomingMessage, trustProxy: boolean): string | undefined {
  // Only the last entry was written by our own proxy; a caller can forge the rest.
  const forwarded = trustProxy ? networkOf(entriesOf(headers["x-forwarded-for"]).at(-1)) : undefined;
  return forwarded ?? networkOf(socket.remoteAddress);
}

/** Each proxy may add an entry, and the first is what the caller used. To forge it spoils only the forger's links. */
export function cameByHttps({ headers, socket }: IncomingMessage, trustProxy: boolean): boolean {
  if ("encrypted" in socket) return true;
  return trustProxy && entriesOf(headers["x-forwarded-proto"])[0]?.toLowerCase() === "https";
}

/** What nginx, a cache or an application's compression must be told of an answer. */
export const proxyHeaders: Plugin = {
  onResponse({ request, response: { headers } }) {
    if (/^(text\/event-stream|multipart\/mixed)/.test(headers.get("content-type") ?? "")) {
      // They would hold a subscription's messages back until a buffer is full.
      headers.set("x-accel-buffering", "no");
      headers.set("cache-control", "no-cache, no-store, no-transform");
    } else if (request.method === "GET" || request.method === "HEAD") {
      // A query's URL is the same for every viewer and at every version.
      headers.set("cache-control", "no-store");
    }
  },
};
