// A club's own site, with Sandtable mounted at /wargames:
//   npx tsx examples/embedded.ts [PORT] [DATABASE]
import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import express from "express";
import { createHandler, type Notice, type Player } from "sandtable/server";

const [port = "3000", db = "club.db"] = process.argv.slice(2);
const sessions = new Map<string, Player>();
const inboxes = new Map<string, Notice[]>();

function memberOf({ headers }: IncomingMessage): Player | undefined {
  return sessions.get(/(?:^|; )session=([\w-]+)/.exec(headers.cookie ?? "")?.[1] ?? "");
}

const sandtable = await createHandler({
  path: "/wargames",
  db,
  player: memberOf,
  // A real club would send mail.
  onNotice(notice) {
    const id = notice.player?.id;
    if (id) inboxes.set(id, [notice, ...(inboxes.get(id) ?? [])].slice(0, 20));
  },
});

const app = express();
app.use(express.json(), express.urlencoded());
app.use(sandtable.handle);

app.get("/", (_, response) => {
  response.send(`<!doctype html><title>The club</title>
    <form method="post" action="/login"><label>Name <input name="name" required></label> <button>Log in</button></form>
    <p><a href="/wargames/graphql">Play</a>, or read <a href="/inbox">your inbox</a>.`);
});

// A real club would ask for a password.
app.post("/login", (request, response) => {
  const name = String(request.body?.name || "Guest").slice(0, 40);
  const session = randomUUID();
  sessions.set(session, { id: name.toLowerCase(), name });
  response.cookie("session", session, { httpOnly: true, sameSite: "lax" }).redirect("/");
});

app.get("/inbox", (request, response) => {
  const member = memberOf(request);
  if (member) response.json(inboxes.get(member.id) ?? []);
  else response.sendStatus(401);
});

const server = app.listen(Number(port), "127.0.0.1", (error) => {
  if (error) throw error;
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
});
sandtable.attach(server);

// With both closed, nothing is left to keep the process alive.
for (const signal of ["SIGINT", "SIGTERM"]) {
  process.once(signal, async () => {
    await sandtable.close();
    server.close();
  });
}
