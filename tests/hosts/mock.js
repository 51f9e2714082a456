import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/**
 * A model API on loopback. `answer` gets each request for a model, and gives the tool call to make, or nothing to end
 * the turn. Some hosts retry without end, so `signal` aborts after `maxRequests`. It also aborts if the mock fails.
 */
export async function startMock(protocol, answer, maxRequests) {
  const controller = new AbortController();
  let count = 0;

  async function handle(incoming, response) {
    const id = ++count;
    if (id > maxRequests) throw new Error(`The host made more than ${maxRequests} requests.`);
    const body = await text(incoming);
    if (!protocol.path.test(incoming.url)) return response.writeHead(404).end("{}");
    const request = { ...protocol.read(JSON.parse(body), incoming.url), text: body };
    const events = protocol.reply(await answer(request), { id, model: request.model });
    response.writeHead(200, { "content-type": "text/event-stream" });
    for (const event of events) {
      if (event.type) response.write(`event: ${event.type}\n`);
      response.write(`data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`);
    }
    response.end();
  }

  const server = createServer((incoming, response) => {
    handle(incoming, response).catch((error) => {
      // A host may hang up on a request that it no longer needs.
      if (error.code !== "ECONNRESET") controller.abort(error);
      response.destroy();
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    signal: controller.signal,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
