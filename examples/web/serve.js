// Serves the page and the API on one port, so that open pages find the API again after a restart.
// Edit a file and reload: esbuild rebuilds on demand.
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { context } from "esbuild";
import { createHandler } from "sandtable/server";

const command = new Command("npm run example:web --")
  .option("--host <address>", "this machine's address, as the players' browsers know it", "127.0.0.1")
  .option("--port <n>", "the port; 0 picks a free one", "8080")
  .option("--db <file>", "where the games are kept", "sandtable.db")
  .option("--allow-anyone", "needed with a --host that other machines can reach")
  .option("--server <url>", "the /graphql address of a server that is already running")
  .parse();
const { host, port, db, allowAnyone, server } = command.opts();

const local = /^(127(\.\d+){3}|localhost|::1)$/.test(host);
if (!local && !allowAnyone && !server)
  command.error(
    `Other machines can reach ${host}: add --allow-anyone to let them create games and start runs.`,
  );
const sandtable = server
  ? undefined
  : await createHandler({ path: "/", db, local, allowAnyone, allowHost: [host] }).catch((error) =>
      command.error(error.message),
    );

const bundler = await context({
  entryPoints: [fileURLToPath(new URL("main.ts", import.meta.url))],
  bundle: true,
  format: "esm",
  sourcemap: "inline",
  write: false,
  define: { API_URL: JSON.stringify(server ?? "/graphql") },
});
const read = (name) => readFile(new URL(name, import.meta.url));
const FILES = new Map([
  ["/", ["text/html", () => read("index.html")]],
  ["/style.css", ["text/css", () => read("style.css")]],
  ["/main.js", ["text/javascript", async () => (await bundler.rebuild()).outputFiles[0].contents]],
]);

const http = createServer((request, response) => {
  const [type, content] = FILES.get(request.url.replace(/(index\.html)?(\?.*)?$/, "")) ?? [];
  if (!content) return sandtable ? sandtable.handle(request, response) : response.writeHead(404).end();
  return content().then(
    (body) => response.writeHead(200, { "content-type": `${type}; charset=utf-8` }).end(body),
    () => response.writeHead(500).end(),
  );
});
await once(http.listen(Number(port), host), "listening").catch((error) =>
  command.error(`Cannot serve the page: ${error.message}. Try another --port.`),
);
const page = `http://${host.includes(":") ? `[${host}]` : host}:${http.address().port}/`;
console.log(`Open ${page} (the API is at ${server ?? `${page}graphql`})`);

for (const signal of ["SIGINT", "SIGTERM"])
  process.on(signal, async () => {
    http.close();
    await sandtable?.close();
    process.exit();
  });
