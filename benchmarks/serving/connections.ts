// Clients that cost far less than any server here, so that the server sets the pace.
import { once } from "node:events";
import { connect } from "node:net";
import WebSocket from "ws";
import type { Operation } from "../../tests/harness/client.js";

/** It carries one operation at a time, and gives the text of the answer. */
export interface Connection {
  send(operation: Operation): Promise<string>;
  close(): void;
}

export type Connect = (url: string) => Promise<Connection>;

/** The answer that is awaited. One with errors fails, so that a refusal is never counted as work. */
class Answer {
  private resolve: (text: string) => void = () => undefined;
  private reject: (error: Error) => void = () => undefined;

  next(): Promise<string> {
    return new Promise((resolve, reject) => Object.assign(this, { resolve, reject }));
  }

  readonly fail = (cause: unknown): void => this.reject(new Error(`No answer: ${cause}`));

  give(text: string): void {
    if (text.includes('"data":{') && !text.includes('"errors":')) this.resolve(text);
    else this.fail(text);
  }
}

/** HTTP/1.1 with keep-alive. It reads only answers that state their length. */
export const overHttp: Connect = async (url) => {
  const { hostname, port, host, pathname, search } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true }).setEncoding("latin1");
  await once(socket, "connect");
  const answer = new Answer();
  let received = "";
  socket.on("error", answer.fail).on("close", answer.fail);
  socket.on("data", (text) => {
    received += text;
    const start = received.indexOf("\r\n\r\n") + 4;
    if (start < 4 || received.length - start < Number(/content-length: (\d+)/i.exec(received)?.[1])) return;
    answer.give(received.slice(start));
    received = "";
  });
  return {
    send({ query, variables, token }) {
      const body = JSON.stringify({ query, variables });
      const bearer = token ? `authorization: Bearer ${token}\r\n` : "";
      socket.write(
        `POST ${pathname}${search} HTTP/1.1\r\nhost: ${host}\r\n${bearer}content-type: application/json\r\ncontent-length: ${Buffer.byteLength(body)}\r\n\r\n${body}`,
      );
      return answer.next();
    },
    close: () => socket.destroy(),
  };
};

export const overWebSocket: Connect = async (url) => {
  const socket = new WebSocket(url.replace("http", "ws"), "graphql-transport-ws");
  await once(socket, "open");
  socket.send('{"type":"connection_init"}');
  await once(socket, "message");
  const answer = new Answer();
  let sent = 0;
  socket.on("error", answer.fail).on("close", answer.fail);
  socket.on("message", (message) => {
    const text = String(message);
    if (!text.endsWith('"type":"complete"}')) answer.give(text);
  });
  return {
    send({ query, variables, token }) {
      const payload = { query, variables, extensions: token && { authorization: `Bearer ${token}` } };
      socket.send(JSON.stringify({ id: `${sent++}`, type: "subscribe", payload }));
      return answer.next();
    },
    close: () => socket.terminate(),
  };
};

/** Runs `use` on each of `count` connections at once, and closes them. */
export async function onConnections<Result>(
  open: () => Promise<Connection>,
  count: number,
  use: (connection: Connection, index: number) => Promise<Result>,
): Promise<Result[]> {
  const connections = await Promise.all(Array.from({ length: count }, open));
  try {
    return await Promise.all(connections.map(use));
  } finally {
    for (const connection of connections) connection.close();
  }
}
