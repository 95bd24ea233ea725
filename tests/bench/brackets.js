// Writes tests/fixtures/double-elimination.json: who meets in brackets-manager, by seed, from 3 to 33 players.
// After `make peers`: NODE_PATH=build/peers/node_modules node tests/bench/brackets.js
const { BracketsManager } = require("brackets-manager");
const { InMemoryDatabase } = require("brackets-memory-db");

const READY = 2;

async function play(players) {
    const storage = new InMemoryDatabase();
    const manager = new BracketsManager(storage);
    const size = 2 ** Math.ceil(Math.log2(players));
    const seeding = Array.from({ length: size }, (_, at) => (at < players ? String(at + 1) : null));
    const settings = { grandFinal: "double" };
    await manager.create.stage({ name: "check", tournamentId: 0, type: "double_elimination", seeding, settings });
    const meetings = [];
    const losses = new Map();
    for (let left = players; left > 1; ) {
        const match = (await storage.select("match")).find((own) => own.status === READY);
        const [low, high] = [match.opponent1.id + 1, match.opponent2.id + 1].sort((one, other) => one - other);
        meetings.push(`${low}-${high}`);
        const times = meetings.filter((own) => own === meetings.at(-1)).length;
        const loser = (low * 7 + high * 5 + players + times) % 3 === 0 ? low : high;
        const winner = match.opponent1.id + 1 === loser ? "opponent2" : "opponent1";
        await manager.update.match({ id: match.id, [winner]: { result: "win" } });
        losses.set(loser, (losses.get(loser) ?? 0) + 1);
        left -= losses.get(loser) === 2 ? 1 : 0;
    }
    const podium = (await manager.get.finalStandings(0)).slice(0, 3).map((own) => Number(own.name));
    return `"${players}": ${JSON.stringify({ podium, meetings: meetings.join(" ") })}`;
}

Promise.all(Array.from({ length: 31 }, (_, at) => play(at + 3))).then((lines) => {
    console.log(`{\n${lines.join(",\n")}\n}`);
});
