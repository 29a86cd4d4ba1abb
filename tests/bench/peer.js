// The peer: `node peer.js PORT FOLDER` serves a six-seat card game with hidden hands from boardgame.io.
// It takes the same moves as Volant and keeps less: no characters, no catalogue, no undo history.

const { INVALID_MOVE } = require("boardgame.io/core");
const { FlatFile, Server } = require("boardgame.io/server");

const [port, dir] = process.argv.slice(2);
const DECK = [..."CHSD"].flatMap((suit) => "2 3 4 5 6 7 8 9 10 J Q K A".split(" ").map((rank) => rank + suit));

function setup({ ctx, random }) {
  const stack = random.Shuffle(DECK);
  const seats = Array.from({ length: ctx.numPlayers }, () => ({ course: "", life: [], passed: false }));
  return { turn: "", seats, plays: [], hands: seats.map(() => stack.splice(0, 5)), stack };
}

function playerView({ G: { hands, stack, ...open }, playerID }) {
  return { ...open, hand: hands[playerID], cards: hands.map((hand) => hand.length), stack: stack.length };
}

function act({ G, playerID }, turn, move) {
  if (turn !== G.turn) {
    for (const seat of G.seats) if (seat.course) seat.life.push(seat.course);
    Object.assign(G, { turn, plays: [] });
  }
  if (move.do === "pass") {
    G.seats[playerID].passed = true;
    return;
  }
  if (move.do === "play") {
    if (!G.hands[playerID].length) return INVALID_MOVE;
    G.plays.push({ card: G.hands[playerID].pop(), seat: playerID, story: move.story });
  } else G.seats[playerID].course = move.template ?? "";
  for (const seat of G.seats) seat.passed = false;
}

const game = {
  name: "cards",
  setup,
  playerView,
  moves: { act },
  turn: { activePlayers: { all: "playing" } },
  disableUndo: true,
};

Server({ games: [game], db: new FlatFile({ dir }), origins: [] }).run({
  // Given a bare number, it would listen on every interface.
  port: { host: "127.0.0.1", port: Number(port) },
});
