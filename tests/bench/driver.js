// Plays scripted games against either server. Reads its orders as JSON, and writes what it measured.
// A move counts as made when the last of its table's sockets has it, and a table waits for that.

const { readFileSync } = require("node:fs");
const { setTimeout: sleep } = require("node:timers/promises");
const protocols = require("./protocols.js");

const PATIENCE = 60_000;
const CONNECTING_AT_ONCE = 10;
const MOST_WARMING_MOVES = 30;
const { protocol, site, tables, seconds, pids } = JSON.parse(readFileSync(0));

class Table {
  constructor(script) {
    Object.assign(this, { script, seats: [], versions: [], made: 0 });
  }

  async connect() {
    for (const seat of this.script.cookies.keys()) {
      this.versions.push(-1);
      const heard = (version) => {
        this.versions[seat] = version;
        if (this.version >= this.awaited) this.arrived();
      };
      this.seats.push(protocols[protocol](site, this.script, seat, heard));
      this.seats[seat].socket.on("close", (code) => {
        throw new Error(`A socket of ${this.script.path} closed with ${code}`);
      });
      await this.reach(0);
    }
  }

  get version() {
    return Math.min(...this.versions);
  }

  reach(version) {
    this.awaited = version;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${this.script.path} never reached ${version}`)), PATIENCE);
      this.arrived = () => resolve(clearTimeout(timer));
    });
  }

  async move() {
    const step = this.script.moves[this.made++];
    const start = performance.now();
    this.seats[step.seat].send(this.version, step);
    await this.reach(this.version + 1);
    return performance.now() - start;
  }

  async hurry(count) {
    while (this.made < Math.min(count, this.script.moves.length)) await this.move();
  }

  // Each move falls at its own moment in its second, so that tables collide as often as real ones would.
  async pace(start) {
    const times = [];
    for (const [second, step] of this.script.moves.slice(this.made, this.made + seconds).entries()) {
      const wait = start + (second + step.moment) * 1000 - performance.now();
      if (wait > 0) await sleep(wait);
      times.push(await this.move());
    }
    return times;
  }
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

function serverMilliseconds() {
  const ticks = (pid) => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
  return 10 * sum(pids.flatMap(ticks).map(Number));
}

async function main() {
  const all = tables.map((script) => new Table(script));
  const unconnected = all.values();
  const connectSome = async () => {
    for (const table of unconnected) await table.connect();
  };
  await Promise.all(Array.from({ length: CONNECTING_AT_ONCE }, connectSome));
  const playing = all.filter((table) => table.script.moves.length);
  const made = () => sum(playing.map((table) => table.made));

  // This warms the server up, and leaves the tables at different points of a round.
  await Promise.all(playing.map((table, index) => table.hurry(index % MOST_WARMING_MOVES)));
  const soon = performance.now() + 1000;
  const times = (await Promise.all(playing.map((table) => table.pace(soon)))).flat();

  const before = { moves: made(), clock: performance.now(), cpu: serverMilliseconds() };
  await Promise.all(playing.map((table) => table.hurry(Infinity)));
  const moves = made() - before.moves;
  return {
    times,
    moves: made(),
    rate: (1000 * moves) / (performance.now() - before.clock),
    cpu: (serverMilliseconds() - before.cpu) / moves,
    versions: all.map((table) => table.version),
  };
}

main().then((results) => process.stdout.write(JSON.stringify(results), () => process.exit()));
