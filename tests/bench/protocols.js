// All that differs between the two servers, for the driver: how a seat connects, sends, and learns of a version.
// `heard` is told each version that arrives. Both sides have every message parsed, as a browser would.

const WebSocket = require("ws");

function volant(site, table, seat, heard) {
  const socket = new WebSocket(site.replace("http", "ws") + table.path, {
    origin: site,
    headers: { Cookie: table.cookies[seat] },
  });
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    if (message.refusal) throw new Error(`${table.path} refused a move: ${message.refusal}`);
    if (message.type === "frame") heard(message.version);
  });
  // The heartbeat of `static/js/socket.js`, which is most of what an idle socket costs.
  socket.on("open", () => setInterval(() => socket.send("ping"), 5000));
  const send = (version, { turn, move }) => socket.send(JSON.stringify({ id: `m${version}`, turn, move }));
  return { socket, send };
}

// Socket.IO's framing: 0 opens, 2 and 3 are ping and pong, 40 joins a namespace, and 42 is an event.
function peer(site, table, seat, heard) {
  const socket = new WebSocket(`${site.replace("http", "ws")}/socket.io/?EIO=4&transport=websocket`);
  const playerID = String(seat);
  const emit = (...event) => socket.send(`42/cards,${JSON.stringify(event)}`);
  socket.on("message", (data) => {
    const text = String(data);
    if (text.startsWith("42")) {
      const [event, , value] = JSON.parse(text.slice("42/cards,".length));
      if (event === "sync") heard(value.state._stateID);
      if (event === "update") heard(value._stateID);
    } else if (text.startsWith("40")) emit("sync", table.path, playerID, undefined, table.cookies.length);
    else if (text.startsWith("0")) socket.send("40/cards,");
    else if (text === "2") socket.send("3");
  });
  const send = (version, { turn, move }) =>
    emit("update", { type: "MAKE_MOVE", payload: { type: "act", args: [turn, move], playerID } }, version, table.path, playerID);
  return { socket, send };
}

module.exports = { volant, peer };
